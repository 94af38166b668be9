/** The edits of Draw mode. Each returns a new board and leaves its argument alone. */

import { core } from "../../engine/core";
import { sizeLimits } from "../../engine/kinds";
import type { Board, Movement } from "../../engine/types";
import { removeBlock, vacancy } from "./block-drawing";
import { hasBlocks } from "./blocks";
import { costAt, withCost, withCosts } from "./costs";
import {
  ANY,
  at,
  type Cell,
  cellsOf,
  countOf,
  EMPTY,
  isPiece,
  labelsOf,
  type Side,
  WALL,
  withSquare,
} from "./squares";

export function tileNumbers(): string[] {
  return Array.from({ length: sizeLimits().boardCells }, (_, index) => `${index + 1}`);
}

/** The brush that places whichever number is missing next. No label can be spelt this way. */
export const NEXT_TILE = "+";
/** The brush that gives cells a cost. */
export const TERRAIN = "~";
/** The brush that adds cells to a block. */
export const EXTEND = "&";

/** A block that loses a cell goes altogether. */
function vacated(board: Board, side: Side, cell: Cell): Board {
  const square = at(board[side], cell);
  return hasBlocks(board) && isPiece(square) ? removeBlock(board, side, square) : board;
}

function put(board: Board, side: Side, cell: Cell, square: string): Board {
  const cleared = vacated(board, side, cell);
  return { ...cleared, [side]: withSquare(cleared[side], cell, square) };
}

/** Start and goal share their walls, so building or removing one changes both. Only the goal can have a `?`. */
export function paint(board: Board, side: Side, cell: Cell, square: string): Board {
  if (at(board[side], cell) === square || (square === ANY && side === "start")) return board;
  const other = side === "start" ? "goal" : "start";
  const painted = put(board, side, cell, square);
  if (square !== WALL && at(board[side], cell) !== WALL) return painted;
  return withCost(put(painted, other, cell, square === WALL ? WALL : vacancy(board, other)), cell, 1);
}

/**
 * Puts on an empty cell the lowest number that only the other grid has, or else the lowest that this one lacks.
 * Tiles slide, so the first on a bare board sets the movement.
 */
export function placeNextTile(board: Board, side: Side, cell: Cell): Board {
  if (![EMPTY, ANY].includes(at(board[side], cell))) return board;
  const labels = labelsOf(board);
  const missing = tileNumbers().filter((number) => countOf(board[side], number) === 0);
  const tile = missing.find((number) => labels.includes(number)) ?? missing[0] ?? EMPTY;
  return paint(labels.length === 0 ? { ...board, movement: "step" } : board, side, cell, tile);
}

export function sizeFits(rows: number, columns: number): boolean {
  return Math.min(rows, columns) >= 1 && core.fitsBoard(rows, columns);
}

/** Keeps the top left corner. */
export function resize(board: Board, rows: number, columns: number): Board {
  const lost = cellsOf(board.start).filter(([row, column]) => row >= rows || column >= columns);
  const whole = lost.reduce((rest, cell) => vacated(vacated(rest, "start", cell), "goal", cell), board);
  const sized = (side: Side): string[][] => {
    const added = vacancy(board, side);
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => whole[side][row]?.[column] ?? added),
    );
  };
  return withCosts({ ...whole, start: sized("start"), goal: sized("goal") }, (cell) => costAt(board, cell));
}

export function clear(board: Board): Board {
  const blank = (side: Side): string[][] => board.start.map((line) => line.map(() => vacancy(board, side)));
  return {
    ...board,
    title: "",
    exceptions: [],
    start: blank("start"),
    goal: blank("goal"),
    costs: undefined,
  };
}

/** Makes the cells that the goal has no piece on all `?`, or all empty. */
export function openGoal(board: Board, isOpen: boolean): Board {
  const [before, after] = isOpen ? [EMPTY, ANY] : [ANY, EMPTY];
  return {
    ...board,
    goal: board.goal.map((line) => line.map((square) => (square === before ? after : square))),
  };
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
