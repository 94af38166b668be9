import type { Board } from "../engine/types";
import type { Line } from "../model/line";
import {
  at,
  type Cell,
  cellsOf,
  isPiece,
  type Move,
  movementOf,
  type Squares,
  sameCell,
} from "../model/squares";

export interface Piece {
  readonly id: number;
  readonly label: string;
  readonly cell: Cell;
}

/** A number or sign in a cell's corner, clear of the piece. Its kind is a class that gives its colour. */
export interface Badge {
  readonly text: string;
  readonly kind?: string;
  /** For a cell that is empty. */
  readonly centred?: boolean;
}

/** Something said about a cell. */
export interface Mark {
  readonly cell: Cell;
  /** The class of a highlight under the piece. */
  readonly kind?: string;
  readonly badge?: Badge;
  /** The same in words, for a screen reader. */
  readonly remark?: string;
}

export interface Arrow extends Move {
  readonly kind?: string;
}

/** What is drawn only while `cell` is under the pointer or has the focus. */
export interface Reveal {
  readonly cell: Cell;
  readonly marks: readonly Mark[];
  readonly route?: Arrow;
}

/** A piece in the air: its cell may be fractional, and `lift` runs from 0 to 1. */
export interface Flight {
  readonly id: number;
  readonly cell: Cell;
  readonly lift: number;
}

/** Everything that one picture of a board shows. */
export interface Scene {
  readonly board: Board;
  /** What stands where, for screen readers. */
  readonly squares: Squares;
  readonly pieces: readonly Piece[];
  readonly flight?: Flight | undefined;
  readonly marks?: readonly Mark[];
  readonly arrows?: readonly Arrow[];
  /** Trips of several moves, where `arrows` are single moves. */
  readonly routes?: readonly Arrow[];
  readonly reveals?: readonly Reveal[];
  /** The labels that decide how pieces look, if not the board's own. */
  readonly labels?: readonly string[];
  /** Whether to show the goal through the position: pieces at home are ticked, and vacant homes are outlined. */
  readonly homes?: boolean;
  readonly coordinates?: boolean;
}

function piecesOf(squares: Squares): Piece[] {
  return cellsOf(squares)
    .map((cell, id) => ({ id, cell, label: at(squares, cell) }))
    .filter(({ label }) => isPiece(label));
}

export function still(board: Board, squares: Squares): Scene {
  return { board, squares, pieces: piecesOf(squares) };
}

/** The part of a move's time in which the piece travels; the rest is a pause. */
const TRAVEL = 0.78;

function flightOf(board: Board, { id, label }: Piece, { from, to }: Move, phase: number): Flight {
  const part = Math.min(phase / TRAVEL, 1);
  const eased = part * part * (3 - 2 * part);
  const lift = movementOf(board, label) === "knight" ? Math.sin(Math.PI * eased) : 0;
  const between = (axis: 0 | 1): number => from[axis] + (to[axis] - from[axis]) * eased;
  return { id, lift, cell: [between(0) - lift * 0.4, between(1)] };
}

/** A line of moves at any instant, with the move that is under way, or was made last, marked. */
export function moment(board: Board, line: Line, time: number): Scene {
  const made = Math.floor(time);
  // In a fixed order, so that each piece is drawn by the same element at every step.
  const pieces = [...line.after(made).pieces].sort((one, other) => one.id - other.id);
  const move = line.moves[Math.ceil(time) - 1];
  const mover = time > made ? pieces.find(({ cell }) => sameCell(cell, move?.from)) : undefined;
  return {
    board,
    pieces,
    squares: line.after(Math.ceil(time)).squares,
    flight: mover && move && flightOf(board, mover, move, time - made),
    marks: move ? [move.from, move.to].map((cell) => ({ cell, kind: "last" })) : [],
    arrows: move ? [{ ...move, kind: "trail" }] : [],
    homes: true,
    coordinates: true,
  };
}
