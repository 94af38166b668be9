/** The exit of a lot of cars. A puzzle has no field for it: its goal shows the red car alone, at one end of its lane. */

import type { Board } from "../../engine/types";
import { shapeBlock } from "../grid/block-drawing";
import { cellsWith, hasOpenGoal, starOf } from "../grid/blocks";
import { lineOf } from "../grid/spans";
import { ANY, at, type Cell, EMPTY, isPiece, sameCell, sameSquares, sizeOf, WALL } from "../grid/squares";

export const EDGES = ["right", "left", "bottom", "top"] as const;
export type Edge = (typeof EDGES)[number];

export interface Exit {
  readonly edge: Edge;
  /** The row that leads to the left or right edge, or the column that leads to the top or bottom. */
  readonly lane: number;
}

const isAtSide = (edge: Edge): boolean => edge === "left" || edge === "right";

/** The cells that lead to an exit, the nearest first. */
export function laneTo(board: Board, { edge, lane }: Exit): Cell[] {
  const { rows, columns } = sizeOf(board.start);
  const cells = isAtSide(edge) ? lineOf([lane, 0], [lane, columns - 1]) : lineOf([0, lane], [rows - 1, lane]);
  return edge === "left" || edge === "top" ? cells : cells.reverse();
}

function liesAlong(board: Board, label: string, exit: Exit): boolean {
  const cells = cellsWith(board.start, label);
  return cells.length > 1 && cells.every((cell) => cell[isAtSide(exit.edge) ? 0 : 1] === exit.lane);
}

/** The place on this edge that is level with a car. */
export function exitFor(board: Board, label: string, edge: Edge): Exit {
  const [row = 0, column = 0] = cellsWith(board.start, label)[0] ?? [];
  return { edge, lane: isAtSide(edge) ? row : column };
}

/** Makes a car the one to leave by an exit. It gives nothing if the car is in another lane, or a wall stands where it must end. */
export function withExit(board: Board, label: string, exit: Exit): Board | undefined {
  const home = laneTo(board, exit).slice(0, cellsWith(board.start, label).length);
  if (!liesAlong(board, label, exit) || home.some((cell) => at(board.start, cell) === WALL)) return undefined;
  const goal = board.start.map((line, row) =>
    line.map((square, column) => {
      if (home.some((cell) => sameCell(cell, [row, column]))) return label;
      return square === WALL ? WALL : ANY;
    }),
  );
  const lot = { ...board, goal };
  return hasOpenGoal(lot) ? lot : undefined;
}

/** A board has an exit if all its pieces are cars, and its goal asks only that one of them reach an edge. */
export function exitOf(board: Board): Exit | undefined {
  const red = starOf(board);
  if (!red || board.movement !== "car" || board.exceptions.length > 0) return undefined;
  return EDGES.map((edge) => exitFor(board, red, edge)).find((exit) =>
    sameSquares(withExit(board, red, exit)?.goal ?? [], board.goal),
  );
}

/** Parks a car in an exit's lane, as far from the exit as there is room. */
function parkedFor(board: Board, label: string, exit: Exit): Board | undefined {
  const lane = laneTo(board, exit);
  const { length } = cellsWith(board.start, label);
  const isFree = (cell: Cell): boolean => [EMPTY, label].includes(at(board.start, cell));
  for (let gap = lane.length - length; gap > 0; gap--) {
    const cells = lane.slice(gap, gap + length);
    if (cells.every(isFree)) return shapeBlock(board, label, cells);
  }
  return undefined;
}

/**
 * Moves the exit. The red car comes along if the new lane has room for it. Otherwise the car in that lane
 * that is farthest from the exit becomes the red one. It gives nothing if no car could have a way to go.
 */
export function moveExit(board: Board, exit: Exit): Board | undefined {
  const red = starOf(board);
  if (!red) return undefined;
  const lane = laneTo(board, exit).map((cell) => at(board.start, cell));
  const hasWayToGo = (label: string): boolean => liesAlong(board, label, exit) && label !== lane[0];
  if (hasWayToGo(red)) return withExit(board, red, exit);
  const parked = parkedFor(board, red, exit);
  if (parked) return withExit(parked, red, exit);
  const farthest = lane.filter(isPiece).filter(hasWayToGo).at(-1);
  return farthest === undefined ? undefined : withExit(board, farthest, exit);
}

/** Every place round the board where an exit could be. */
export function exitsRound(board: Board): Exit[] {
  const { rows, columns } = sizeOf(board.start);
  return EDGES.flatMap((edge) =>
    Array.from({ length: isAtSide(edge) ? rows : columns }, (_, lane) => ({ edge, lane })),
  );
}

/** Where an exit is, in fractions of cells. A cell's centre is a whole number. */
export function placeOfExit(board: Board, { edge, lane }: Exit): Cell {
  const { rows, columns } = sizeOf(board.start);
  const places: Record<Edge, Cell> = {
    right: [lane, columns - 0.5],
    left: [lane, -0.5],
    bottom: [rows - 0.5, lane],
    top: [-0.5, lane],
  };
  return places[edge];
}
