/** What moves cost. Each costs the number of the cell where it ends, or 1 on a board without costs. */

import type { Board } from "../../engine/types";
import { type Cell, type Move, sameCell, withSquare } from "./squares";

/** A puzzle of any kind, of which only one thing is asked: whether it has costs. */
export type Costed = { readonly costs?: unknown };

type Terrain = Pick<Board, "costs">;

export const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export function costAt({ costs }: Terrain, [row, column]: Cell): number {
  return costs?.[row]?.[column] ?? 1;
}

export function costOverCells(board: Terrain, moves: readonly Move[]): number {
  return board.costs ? moves.reduce((sum, { to }) => sum + costAt(board, to), 0) : moves.length;
}

export function sameCosts(one: Terrain, other: Terrain): boolean {
  return one.costs === other.costs || `${one.costs}` === `${other.costs}`;
}

/** Gives each cell a cost. A board on which all are 1 has no costs, and so can have every fast path. */
export function withCosts(board: Board, costFor: (cell: Cell) => number): Board {
  const costs = board.start.map((line, row) => line.map((_, column) => costFor([row, column])));
  return { ...board, costs: costs.some((line) => line.some((cost) => cost > 1)) ? costs : undefined };
}

export function withCost(board: Board, cell: Cell, cost: number): Board {
  if (costAt(board, cell) === cost) return board;
  if (board.costs && cost > 1) return { ...board, costs: withSquare(board.costs, cell, cost) };
  return withCosts(board, (other) => (sameCell(other, cell) ? cost : costAt(board, other)));
}
