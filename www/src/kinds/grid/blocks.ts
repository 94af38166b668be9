/** Which cells of a grid make up one piece, and which pieces the goal is about. */

import { remembered } from "../../engine/remembered";
import type { Board } from "../../engine/types";
import { sameCosts } from "./costs";
import {
  ANY,
  at,
  type Cell,
  cellsOf,
  countOf,
  isPiece,
  labelsOf,
  type Move,
  movementOf,
  offsetOf,
  type Squares,
  sameCell,
  sameSquares,
  shifted,
  sortedLabels,
} from "./squares";

/** A piece's cells in reading order, as offsets from the first. A block's moves are named by that one. */
export type Shape = readonly Cell[];

export const ONE_CELL: Shape = [[0, 0]];

export function hasBlocks(board: Board): boolean {
  return board.pieces === "blocks";
}

const hasAny = remembered((squares: Squares): boolean => squares.some((line) => line.includes(ANY)));

export function hasOpenGoal(board: Board): boolean {
  return hasAny(board.goal);
}

/** The labels that the goal shows. */
export function shownLabels(board: Board): string[] {
  return sortedLabels(board.goal.flat());
}

/** The one block that an open goal is about, if it shows no other. */
export function starOf(board: Board): string | undefined {
  if (!hasBlocks(board) || !hasOpenGoal(board)) return undefined;
  const [label, another] = shownLabels(board);
  return another ? undefined : label;
}

/** The cells that hold a label, in reading order. */
export function cellsWith(squares: Squares, label: string): Cell[] {
  return cellsOf(squares).filter((cell) => at(squares, cell) === label);
}

export function shapeFrom(cells: readonly Cell[]): Shape {
  return cells.map((to) => offsetOf({ from: cells[0] ?? to, to }));
}

export function shapeOf(board: Board, label: string): Shape {
  if (!hasBlocks(board) || !isPiece(label)) return ONE_CELL;
  return shapeFrom(cellsWith(countOf(board.start, label) > 0 ? board.start : board.goal, label));
}

/** The cells that a shape covers from a first cell. */
export function cover(shape: Shape, first: Cell): Cell[] {
  return shape.map((offset) => shifted(first, offset));
}

/** The first cell of the piece on this one. Any other cell is its own. */
export function firstCell(board: Board, squares: Squares, cell: Cell): Cell {
  const label = at(squares, cell);
  return (hasBlocks(board) && isPiece(label) && cellsWith(squares, label)[0]) || cell;
}

export function pieceCount(board: Board, squares: Squares, label: string): number {
  const cells = countOf(squares, label);
  return hasBlocks(board) ? Math.min(cells, 1) : cells;
}

/** Whether two labels move alike and have one shape. */
export function areAlike(board: Board, one: string, other: string): boolean {
  const sameShape = `${shapeOf(board, one)}` === `${shapeOf(board, other)}`;
  return sameShape && movementOf(board, one) === movementOf(board, other);
}

/** A cell that a move newly covers, and that stands for no other move of the same piece. */
export function leadingCell(shape: Shape, move: Move): Cell {
  const [down, right] = offsetOf(move);
  return shifted(move.to, shape.at((down || right) > 0 ? -1 : 0) ?? [0, 0]);
}

/** The move of one piece that a cell stands for: the one that leads with it, or else the shortest that covers it. */
export function moveOnto<M extends Move>(shape: Shape, moves: readonly M[], cell: Cell): M | undefined {
  // A piece that glides in a large maze has thousands of moves, so its simple case is taken first.
  if (shape.length === 1) return moves.find(({ to }) => sameCell(to, cell));
  const length = (move: Move): number => Math.hypot(...offsetOf(move));
  const isOwn = ({ from }: Move): boolean => cover(shape, from).some((own) => sameCell(own, cell));
  const covering = moves.filter(
    (move) => !isOwn(move) && cover(shape, move.to).some((one) => sameCell(one, cell)),
  );
  const leading = covering.find((move) => sameCell(leadingCell(shape, move), cell));
  return leading ?? covering.sort((one, other) => length(one) - length(other))[0];
}

/** Whether two boards differ at most in their starts and titles. */
export function sameRules(one: Board, other: Board): boolean {
  const sameMoves = labelsOf(one).every((label) => movementOf(one, label) === movementOf(other, label));
  return (
    sameMoves &&
    one.rules === other.rules &&
    one.pieces === other.pieces &&
    sameSquares(one.goal, other.goal) &&
    sameCosts(one, other)
  );
}

/** Whether they are sure to have the same positions. Those of an open goal are what its start leads to. */
export function sameSpace(one: Board, other: Board): boolean {
  return sameRules(one, other) && (!hasOpenGoal(one) || sameSquares(one.start, other.start));
}
