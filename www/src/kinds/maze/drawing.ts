/** The edits of a maze, which is drawn on one grid. It keeps exactly one piece through all of them. */

import type { Board } from "../../engine/types";
import { vacancy } from "../grid/block-drawing";
import { costAt, withCost, withCosts } from "../grid/costs";
import { paint, resize, TERRAIN } from "../grid/drawing";
import { placeIn } from "../grid/maze";
import { staircase } from "../grid/spans";
import { at, type Cell, clampCell, EMPTY, labelsOf, type Side, sameCell, WALL } from "../grid/squares";
import type { Stroke } from "../grid/strokes";

/** The brushes that place the ends are named after their grids. */
export type MazeBrush = Side | typeof WALL | typeof TERRAIN | typeof EMPTY;

/** A wall, or floor of this cost. */
type Ground = number | typeof WALL;

const SIDES = ["start", "goal"] as const;

export function endOn(board: Board, cell: Cell): Side | undefined {
  return SIDES.find((side) => sameCell(cell, placeIn(board[side])));
}

/** Moves the piece of one grid. It takes the place of any wall there. */
export function placeEnd(board: Board, side: Side, cell: Cell): Board {
  const before = placeIn(board[side]);
  const lifted = before ? paint(board, side, before, vacancy(board, side)) : board;
  return paint(lifted, side, cell, labelsOf(board)[0] ?? EMPTY);
}

/** Makes a cell a wall or, with a cost, floor. No wall is built on an end. */
export function lay(board: Board, cell: Cell, ground: Ground): Board {
  if (ground === WALL) return endOn(board, cell) ? board : paint(board, "start", cell, WALL);
  const floor = at(board.start, cell) === WALL ? paint(board, "start", cell, EMPTY) : board;
  return withCost(floor, cell, ground);
}

/** What a stroke lays. Painting a cell with what it already is rubs it out. */
function groundFor(board: Board, first: Cell, brush: MazeBrush, cost: number): Ground {
  const isWall = at(board.start, first) === WALL;
  if (brush === WALL && !isWall) return WALL;
  const spreads = brush === TERRAIN && (isWall || costAt(board, first) !== cost);
  return spreads ? cost : 1;
}

/** A press on an end drags it, whatever the brush. */
export function mazeStroke(board: Board, first: Cell, brush: MazeBrush, cost: number): Stroke {
  const end = endOn(board, first) ?? SIDES.find((side) => side === brush);
  if (end) return { reach: (now, cell) => (at(now.start, cell) === WALL ? now : placeEnd(now, end, cell)) };
  const ground = groundFor(board, first, brush, cost);
  let last = first;
  return {
    reach: (now, cell) => {
      const cells = staircase(last, cell);
      last = cell;
      return cells.reduce((laid, next) => lay(laid, next, ground), now);
    },
  };
}

/** An end that would be cut off moves to the new edge. */
export function resizeMaze(board: Board, rows: number, columns: number): Board {
  const { start: sized } = resize(board, rows, columns);
  const kept = SIDES.reduce((moved, side) => {
    const cell = placeIn(moved[side]);
    return cell ? placeEnd(moved, side, clampCell(sized, cell)) : moved;
  }, board);
  return resize(kept, rows, columns);
}

/** Lays all the ground anew, and leaves the ends where they are. */
export function withGround(board: Board, groundAt: (cell: Cell) => Ground): Board {
  const isWall = (cell: Cell): boolean => groundAt(cell) === WALL && !endOn(board, cell);
  const grid = (side: Side): string[][] => {
    const floor = vacancy(board, side);
    return board[side].map((line, row) =>
      line.map((square, column) => {
        if (isWall([row, column])) return WALL;
        return square === WALL ? floor : square;
      }),
    );
  };
  const walled = { ...board, title: "", start: grid("start"), goal: grid("goal") };
  return withCosts(walled, (cell) => {
    const ground = groundAt(cell);
    return ground === WALL ? 1 : ground;
  });
}

export function clearGround(board: Board): Board {
  return withGround(board, () => 1);
}
