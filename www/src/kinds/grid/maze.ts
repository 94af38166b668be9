/** A maze is a board with one piece, of one cell. Only a maze may be large. */

import { kindNameOf, sizeLimits } from "../../engine/kinds";
import { remembered } from "../../engine/remembered";
import type { Board, Movement } from "../../engine/types";
import { type Cell, isPiece, labelsOf, movementOf, type Squares, sizeOf } from "./squares";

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
  return isMaze(board) && placeIn(board.goal) !== undefined;
}

export function isMaze(board: Board): boolean {
  return kindNameOf(board) === "small-maze" || isLargeMaze(board);
}

/** Whether a maze has more cells than a board can have. */
export function isLargeMaze(board: Board): boolean {
  return kindNameOf(board) === "large-maze";
}

/** Whether a grid has more cells than a board can have, as a large maze and most levels do. */
export function hasManyCells({ start }: Board): boolean {
  const { rows, columns } = sizeOf(start);
  return rows * columns > sizeLimits().boardCells;
}
