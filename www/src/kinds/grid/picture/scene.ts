import type { Board, FloodPicture, Trip } from "../../../engine/types";
import type { Line } from "../../line";
import { cover, firstCell, type Shape, shapeOf } from "../blocks";
import { isFine, isLargeMaze, isMaze, mazeMovement, placeIn } from "../maze";
import {
  at,
  type Cell,
  cellsOf,
  isPiece,
  type Move,
  movementOf,
  offsetOf,
  type Squares,
  sameCell,
  shifted,
} from "../squares";

export interface Piece {
  readonly id: number;
  readonly label: string;
  /** The piece's cell, or a block's first cell. */
  readonly cell: Cell;
}

/** A number or sign in a cell's corner, clear of the piece. Its kind is a class that gives its colour. */
export interface Badge {
  readonly text: string;
  readonly kind?: string;
  /** For a cell that is empty. */
  readonly centred?: boolean;
  /** For a centred badge that has a whole cell to itself. */
  readonly isLarge?: boolean;
}

/** Something said about a cell. */
export interface Mark {
  readonly cell: Cell;
  /** The shape of the block whose first cell this is, if the mark is about the whole block. */
  readonly shape?: Shape;
  /** The class of a highlight under the piece. */
  readonly kind?: string;
  readonly badge?: Badge;
  /** What the mark says, in words for a screen reader. */
  readonly remark?: string;
}

export interface Arrow extends Move {
  readonly kind?: string;
  /** The shape of the piece that moves. */
  readonly shape?: Shape;
}

/** What is drawn only while `cell` is under the pointer or has the focus. */
export interface Reveal {
  readonly cell: Cell;
  readonly marks: readonly Mark[];
  readonly route?: Arrow;
}

/** A route through a maze, drawn as a line. Its kind is a class. */
export interface Trail {
  readonly cells: readonly Cell[];
  readonly kind: "made" | "faint" | "best";
}

/** A piece in the air: its cell may be fractional, and `lift` runs from 0 to 1. */
export interface Flight {
  readonly id: number;
  readonly cell: Cell;
  readonly lift: number;
}

/** A search, as it is painted on the cells of its maze. */
export interface Flood extends Pick<FloodPicture, "marks" | "values"> {
  /** The value that the search goes by. */
  readonly ranks: "g" | "h" | "f";
}

/** Everything that one picture of a board shows. */
export interface Scene {
  readonly board: Board;
  /** What stands where, for screen readers. */
  readonly squares: Squares;
  readonly pieces: readonly Piece[];
  readonly flight?: Flight | undefined;
  /** In a level: the box that the flying player is pushing, and the way that the player looks. */
  readonly pushed?: Flight | undefined;
  readonly facing?: Cell | undefined;
  /** In a level: the dead squares, and the distances that a heuristic adds up. */
  readonly shaded?: readonly Cell[];
  readonly links?: readonly Trip[];
  readonly marks?: readonly Mark[];
  readonly arrows?: readonly Arrow[];
  /** Trips of several moves, where `arrows` are single moves. */
  readonly routes?: readonly Arrow[];
  readonly reveals?: readonly Reveal[];
  readonly trails?: readonly Trail[];
  readonly flood?: Flood;
  /** The labels that decide how pieces look, on a board that is being drawn. */
  readonly labels?: readonly string[];
  /** Whether to show the goal through the position: vacant homes are outlined, and the few pieces that are not home have a dot. */
  readonly homes?: boolean;
  readonly coordinates?: boolean;
}

export function still(board: Board, squares: Squares): Scene {
  const lone = isLargeMaze(board) && placeIn(squares);
  const pieces = (lone ? [lone] : cellsOf(squares))
    .map((cell, id) => ({ id, cell, label: at(squares, cell) }))
    .filter(({ cell, label }) => isPiece(label) && sameCell(cell, firstCell(board, squares, cell)));
  return { board, squares, pieces };
}

/** The shape of the piece on a cell. */
export function shapeOn(board: Board, squares: Squares, cell: Cell): Shape {
  return shapeOf(board, at(squares, cell));
}

/** Marks each cell that a piece covered at any of these places. */
export function lastMove(shape: Shape, places: readonly Cell[]): Mark[] {
  const cells = places.flatMap((first) => cover(shape, first));
  return [...new Map(cells.map((cell) => [`${cell}`, { cell, kind: "last" }])).values()];
}

/** A move that goes through these places, as an arrow for each straight part. */
export function arrowsAlong(route: readonly Cell[], shape: Shape, kind: string): Arrow[] {
  const way = (index: number): string =>
    `${offsetOf({ from: route[index - 1] ?? [0, 0], to: route[index] ?? [0, 0] })}`;
  const corners = route.filter(
    (_, index) => index === 0 || index === route.length - 1 || way(index) !== way(index + 1),
  );
  return corners.slice(1).map((to, index) => ({ from: corners[index] ?? to, to, shape, kind }));
}

/** Moves through a maze, or among dots, as one line. A glide's ends say too little of its way. */
export function trailOf(board: Board, moves: readonly Move[], kind: Trail["kind"]): Trail[] {
  const [first] = moves;
  const isWalk = board.rules === "dots" || (isMaze(board) && mazeMovement(board) !== "glide");
  if (!first || !isWalk) return [];
  return [{ cells: [first.from, ...moves.map(({ to }) => to)], kind }];
}

/** The part of a move's time in which the piece travels; the rest is a pause. */
const TRAVEL = 0.78;

function flightOf(board: Board, { id, label, cell }: Piece, route: readonly Cell[], phase: number): Flight {
  const part = Math.min(phase / TRAVEL, 1);
  const eased = part * part * (3 - 2 * part);
  const lift = movementOf(board, label) === "knight" ? Math.sin(Math.PI * eased) : 0;
  const along = eased * (route.length - 1);
  const [from = cell, to = from] = route.slice(Math.floor(along));
  const between = (axis: 0 | 1): number => from[axis] + (to[axis] - from[axis]) * (along % 1);
  return { id, lift, cell: [between(0) - lift * 0.4, between(1)] };
}

/** A level's pieces move at an even speed, so that a walk does not stutter. A dot goes as the player comes to it. */
function levelMoment(board: Board, line: Line, time: number): Scene {
  const made = Math.floor(time);
  const pieces = [...line.after(made).pieces].sort((one, other) => one.id - other.id);
  const move = line.moves[Math.ceil(time) - 1];
  const facing = move && offsetOf(move);
  const moving = (from: Cell | undefined): Flight | undefined => {
    const piece = time > made ? pieces.find(({ cell }) => sameCell(cell, from)) : undefined;
    const part = time - made;
    return (
      piece &&
      facing && { id: piece.id, lift: 0, cell: shifted(piece.cell, [facing[0] * part, facing[1] * part]) }
    );
  };
  const { squares } = line.after(Math.round(time));
  const trails = trailOf(board, line.moves.slice(0, made), "faint");
  return {
    board,
    pieces,
    squares,
    facing,
    trails,
    flight: moving(move?.from),
    pushed: moving(move?.to),
    coordinates: true,
  };
}

/** A line of moves at any instant, with the move that is under way, or was made last, marked. */
export function moment(board: Board, line: Line, time: number): Scene {
  if (board.rules) return levelMoment(board, line, time);
  const made = Math.floor(time);
  // In a fixed order, so that each piece is drawn by the same element at every step.
  const pieces = [...line.after(made).pieces].sort((one, other) => one.id - other.id);
  const move = line.moves[Math.ceil(time) - 1];
  const mover = time > made ? pieces.find(({ cell }) => sameCell(cell, move?.from)) : undefined;
  const { squares } = line.after(Math.ceil(time));
  const route = line.route(Math.ceil(time) - 1);
  const shape = move ? shapeOn(board, squares, move.to) : [];
  // In a fine maze, marks and arrows along a glide would be too small to see, so its way is drawn as a line.
  const isFineGlide = isFine(board) && mazeMovement(board) === "glide";
  const trails: Trail[] = isFineGlide
    ? [{ cells: route, kind: "made" }]
    : trailOf(board, isMaze(board) ? line.moves.slice(0, made) : [], "made");
  return {
    board,
    pieces,
    squares,
    trails,
    flight: mover && flightOf(board, mover, route, time - made),
    marks: isFineGlide ? [] : lastMove(shape, route),
    arrows: trails.length > 0 ? [] : arrowsAlong(route, shape, "trail"),
    homes: true,
    coordinates: true,
  };
}
