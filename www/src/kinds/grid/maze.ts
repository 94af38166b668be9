/** A maze is a board with one piece, of one cell. Only a maze may be large. */

import { kindOf } from "../../engine/kinds";
import { remembered } from "../../engine/remembered";
import type { Board, Movement } from "../../engine/types";
import { type Cell, isPiece, labelsOf, movementOf, type Side, type Squares, sizeOf } from "./squares";

export const LONGEST_SIDE_COARSE = 64;

export function longerSide({ start }: Board): number {
  const { rows, columns } = sizeOf(start);
  return Math.max(rows, columns);
}

/** Whether a maze's cells are drawn only a few pixels wide, so that whatever fits inside one cannot be seen. */
export function isFine(board: Board): boolean {
  return longerSide(board) > LONGEST_SIDE_COARSE;
}

export function mazeMovement(board: Board): Movement {
  return movementOf(board, labelsOf(board)[0] ?? "");
}

/** Where the first piece stands. An open goal may show none. */
export const placeIn = remembered((squares: Squares): Cell | undefined => {
  for (const [row, line] of squares.entries()) {
    const column = line.findIndex(isPiece);
    if (column >= 0) return [row, column];
  }
  return undefined;
});

/** Whether it is a maze whose goal is one cell, and so can be shown on the same grid as its start. */
export function hasFlag(board: Board): boolean {
  return kindOf(board) !== "board" && placeIn(board.goal) !== undefined;
}

/** How many times as fast as on a small board a piece moves. */
export function walkingPace(board: Board): number {
  return kindOf(board) === "large-maze" ? Math.max(longerSide(board) / 6, 1) : 1;
}

/** How many times as fast as on a small board a maze's search is played, so that any fills in about the same time. */
export function floodPace(board: Board): number {
  const { rows, columns } = sizeOf(board.start);
  return kindOf(board) !== "board" ? Math.max((rows * columns) / 12, 1) : 1;
}

/** The grids that a picture of a puzzle needs. */
export function gridsOf(board: Board): readonly Side[] {
  return hasFlag(board) ? ["start"] : ["start", "goal"];
}
