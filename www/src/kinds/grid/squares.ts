import { columnNames, rowNames } from "../../engine/kinds";
import { remembered } from "../../engine/remembered";
import type { Board, Movement } from "../../engine/types";

export const EMPTY = ".";
export const WALL = "#";
/** In a goal, a cell that may hold anything or nothing. */
export const ANY = "?";

/** `[row, column]`, from 0 at the top left. */
export type Cell = readonly [row: number, column: number];
/** One grid of a board: a label, `EMPTY`, `WALL` or `ANY` in each cell. */
export type Squares = readonly (readonly string[])[];
export type Side = "start" | "goal";

export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

export function sizeOf(squares: Squares): { rows: number; columns: number } {
  return { rows: squares.length, columns: squares[0]?.length ?? 0 };
}

export function at(squares: Squares, [row, column]: Cell): string {
  return squares[row]?.[column] ?? EMPTY;
}

export function isPiece(square: string): boolean {
  return square !== EMPTY && square !== WALL && square !== ANY;
}

export function sameCell(one: Cell, other: Cell | undefined): boolean {
  return one[0] === other?.[0] && one[1] === other[1];
}

export function shifted([row, column]: Cell, [down, right]: Cell): Cell {
  return [row + down, column + right];
}

/** The rows and columns from one cell to another. */
export function offsetOf({ from, to }: Move): Cell {
  return [to[0] - from[0], to[1] - from[1]];
}

/** The nearest place on the board. */
export function clampCell(squares: Squares, [row, column]: Cell): Cell {
  const { rows, columns } = sizeOf(squares);
  return [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(column, 0), columns - 1)];
}

/** Every cell, in reading order. */
export function cellsOf(squares: Squares): Cell[] {
  return squares.flatMap((line, row) => line.map((_, column): Cell => [row, column]));
}

/** The other rows are shared with `squares`, since a large maze has too many cells to copy at each change. */
export function withSquare<Square>(squares: readonly Square[][], cell: Cell, square: Square): Square[][] {
  return squares.map((line, row) =>
    row === cell[0] ? line.map((old, column) => (column === cell[1] ? square : old)) : line,
  );
}

export function countOf(squares: Squares, label: string): number {
  return squares.flat().filter((square) => square === label).length;
}

/** The labels once each, numbers in order of size. */
export function sortedLabels(squares: Iterable<string>): string[] {
  const padded = (label: string): string => label.padStart(3);
  return [...new Set(squares)].filter(isPiece).sort((one, other) => (padded(one) < padded(other) ? -1 : 1));
}

export const labelsOf = remembered((board: Board): readonly string[] =>
  sortedLabels([...board.start, ...board.goal].flatMap((line) => line.filter(isPiece))),
);

export function movementOf(board: Board, label: string): Movement {
  return board.exceptions.find(([name]) => name === label)?.[1] ?? board.movement;
}

export function sameSquares(one: Squares, other: Squares): boolean {
  return (
    one.length === other.length &&
    one.every((line, row) => line === other[row] || line.join() === other[row]?.join())
  );
}

export function sameGrids(one: Board, other: Board): boolean {
  return sameSquares(one.start, other.start) && sameSquares(one.goal, other.goal);
}

/** The cell of a name that `cellName` gave. Any other name gives a cell that is off the grid. */
export function cellNamed(squares: Squares, name: string): Cell {
  const column = columnNames().findIndex(
    (start) => name.startsWith(start) && rowNames().includes(name.slice(start.length)),
  );
  const fromBottom = rowNames().indexOf(name.slice(columnNames()[column]?.length));
  return [squares.length - 1 - fromBottom, column];
}

/** The cell with this number, counting in reading order. */
export function cellNumbered(squares: Squares, place: number): Cell {
  const { columns } = sizeOf(squares);
  return [Math.floor(place / columns), place % columns];
}

/** Chess coordinates: a1 is the bottom left. */
export function cellName(squares: Squares, [row, column]: Cell): string {
  return `${columnNames()[column]}${rowNames()[squares.length - 1 - row]}`;
}

export function moveName(squares: Squares, { from, to }: Move): string {
  return `${cellName(squares, from)}–${cellName(squares, to)}`;
}

/** A position as a search spells it: rows between slashes, with spaces between the cells unless each is one character. */
export function squaresIn(position: string): string[][] {
  // Spreading keeps a character such as 𠮷 whole, where `split("")` would give its two halves.
  return position.split("/").map((line) => (position.includes(" ") ? line.split(" ") : [...line]));
}
