/** The edits of Draw mode. Each returns a new board and leaves its argument alone. */

import type { Board, Movement } from "../engine/types";
import {
  at,
  type Cell,
  countOf,
  EMPTY,
  labelsOf,
  type Side,
  type Squares,
  WALL,
  withSquare,
} from "./squares";

const MAX_SIDE = 16;
const MAX_CELLS = 64;
const NUMBERS = Array.from({ length: MAX_CELLS }, (_, index) => `${index + 1}`);

/** The brush that places whichever number is missing next. No label can be spelt this way. */
export const NEXT_TILE = "+";

/** Start and goal share their walls, so building or removing one changes both. */
export function paint(board: Board, side: Side, cell: Cell, square: string): Board {
  const other = side === "start" ? "goal" : "start";
  const painted = { ...board, [side]: withSquare(board[side], cell, square) };
  if (square !== WALL && at(board[side], cell) !== WALL) return painted;
  return { ...painted, [other]: withSquare(board[other], cell, square === WALL ? WALL : EMPTY) };
}

/**
 * Puts on an empty cell the lowest number that only the other grid has, or else the lowest that this one lacks.
 * Tiles slide, so the first on a bare board sets the movement.
 */
export function placeNextTile(board: Board, side: Side, cell: Cell): Board {
  if (at(board[side], cell) !== EMPTY) return board;
  const labels = labelsOf(board);
  const missing = NUMBERS.filter((number) => countOf(board[side], number) === 0);
  const tile = missing.find((number) => labels.includes(number)) ?? missing[0] ?? EMPTY;
  return paint(labels.length === 0 ? { ...board, movement: "step" } : board, side, cell, tile);
}

export function sizeFits(rows: number, columns: number): boolean {
  return Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= MAX_SIDE && rows * columns <= MAX_CELLS;
}

/** Keeps the top left corner. */
export function resize(board: Board, rows: number, columns: number): Board {
  const sized = (squares: Squares): string[][] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => at(squares, [row, column])),
    );
  return { ...board, start: sized(board.start), goal: sized(board.goal) };
}

export function clear(board: Board): Board {
  const blank = board.start.map((line) => line.map(() => EMPTY));
  return { ...board, title: "", exceptions: [], start: blank, goal: blank };
}

export function swap(board: Board): Board {
  return { ...board, start: board.goal, goal: board.start };
}

export function copyToGoal(board: Board): Board {
  return { ...board, goal: board.start };
}

/** Gives one label its own movement or, with none, that of the rest. */
export function setException(board: Board, label: string, movement: Movement | undefined): Board {
  const exceptions = board.exceptions.filter(([name]) => name !== label);
  return { ...board, exceptions: movement ? [...exceptions, [label, movement]] : exceptions };
}

/** A label to offer next: the next number among tiles, else the next letter. */
export function freshLabel(taken: readonly string[], numbered: boolean): string | undefined {
  const candidates = numbered ? NUMBERS : [..."ACDEFGHJKLMNPQRSTUVXYZBW"];
  return candidates.find((label) => !taken.includes(label));
}
