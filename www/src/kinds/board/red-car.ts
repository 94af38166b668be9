/** Which car of a lot is the one to free. */

import type { Board } from "../../engine/types";
import { cellsWith, hasBlocks, starOf } from "../grid/blocks";
import { ANY, labelsOf, sizeOf, WALL } from "../grid/squares";

/** The cars that lie along a row, and so could leave by the right edge. None, unless the board is a lot with one to free. */
export function carsToFree(board: Board): string[] {
  const isLot = hasBlocks(board) && board.movement === "car" && board.exceptions.length === 0;
  const liesAlongRow = (label: string): boolean => {
    const [first, second] = cellsWith(board.start, label);
    return first !== undefined && first[0] === second?.[0];
  };
  return isLot && starOf(board) ? labelsOf(board).filter(liesAlongRow) : [];
}

/** The goal shows this car alone, at the right end of its row, or as near to that as a wall allows. */
export function withRedCar(board: Board, label: string): Board {
  const cells = cellsWith(board.start, label);
  const [lane = 0, from = 0] = cells[0] ?? [];
  const wall = board.start[lane]?.indexOf(WALL, from) ?? -1;
  const end = wall < 0 ? sizeOf(board.start).columns : wall;
  const goal = board.start.map((line, row) =>
    line.map((square, column) => {
      if (row === lane && column >= end - cells.length && column < end) return label;
      return square === WALL ? WALL : ANY;
    }),
  );
  return { ...board, goal };
}
