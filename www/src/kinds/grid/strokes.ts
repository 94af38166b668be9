/** What a press on a grid does, and goes on doing at each cell that it is dragged to. */

import type { Board } from "../../engine/types";
import {
  beginBlock,
  blockBeside,
  dropBlock,
  freshBlockLabel,
  growBlock,
  moveBlock,
  shapeBlock,
  vacancy,
} from "./block-drawing";
import { cellsWith, firstCell, hasBlocks } from "./blocks";
import { costAt, withCost } from "./costs";
import type { Refusal } from "./draw-words";
import { EXTEND, NEXT_TILE, paint, placeNextTile, TERRAIN } from "./drawing";
import { lineOf, rectangleOf, staircase } from "./spans";
import {
  ANY,
  at,
  type Cell,
  EMPTY,
  isPiece,
  movementOf,
  offsetOf,
  type Side,
  sameCell,
  shifted,
  WALL,
} from "./squares";

export interface Stroke {
  /** The board once the stroke has come to a cell. It is given its first cell too, and may be given any twice. */
  readonly reach: (board: Board, cell: Cell) => Board;
  /** The block that it has taken hold of. */
  readonly held?: string;
  /** Why it does nothing on its first cell, where the reader would expect it to. */
  readonly refusal?: Refusal | undefined;
}

const IDLE: Stroke = { reach: (board) => board };

/** `brush` is a label, `WALL`, `EMPTY`, `ANY`, `NEXT_TILE`, `EXTEND`, or `TERRAIN` of this `cost`. */
export function strokeFrom(board: Board, side: Side, cell: Cell, brush: string, cost = 1): Stroke {
  const square = at(board[side], cell);
  if (brush === TERRAIN) return spreading(costAt(board, cell) === cost ? 1 : cost);
  if (brush === EMPTY && square === EMPTY && costAt(board, cell) > 1) return spreading(1);
  if (brush === ANY && side === "start") return { ...IDLE, refusal: "anyOnStart" };
  if (brush === EXTEND) return side === "start" ? extending(board, cell) : IDLE;
  if (!hasBlocks(board) || !isPiece(brush)) return painting(board, side, square, brush);
  if (isPiece(square)) return carrying(board, side, cell);
  const stroke = placing(board, side, cell, brush);
  return stroke.reach(board, cell) === board ? { ...stroke, refusal: "noRoom" } : stroke;
}

/** Begins a block on the start, or puts the block in hand on the goal. */
function placing(board: Board, side: Side, cell: Cell, inHand: string): Stroke {
  if (side === "goal") return { reach: (now, to) => markHome(now, inHand, to) };
  const label = at(board.start, cell) === EMPTY && freshBlockLabel(board);
  if (!label) return IDLE;
  return movementOf(board, label) === "car" ? drawingCar(label, cell) : drawingBlock(label, cell);
}

/** What typing a label on a cell does. */
export function withLabel(board: Board, side: Side, cell: Cell, label: string): Board {
  if (!hasBlocks(board)) return paint(board, side, cell, label);
  return side === "goal" ? markHome(board, label, cell) : growBlock(board, label, cell);
}

/** What rubbing out a cell leaves. Where an open goal had a piece, it does not then ask for an empty cell. */
export function rubbedOut(board: Board, side: Side, square: string): string {
  return square === ANY || square === EMPTY ? EMPTY : vacancy(board, side);
}

function markHome(board: Board, label: string, cell: Cell): Board {
  return cellsWith(board.start, label).length > 0 ? dropBlock(board, "goal", label, cell) : board;
}

/** Painting a cell with what it already holds rubs it out. */
function painting(board: Board, side: Side, square: string, brush: string): Stroke {
  const rubs = brush === EMPTY || (brush === NEXT_TILE ? isPiece(square) : square === brush);
  const colour = rubs ? rubbedOut(board, side, square) : brush;
  return {
    reach: (now, cell) =>
      colour === NEXT_TILE ? placeNextTile(now, side, cell) : paint(now, side, cell, colour),
  };
}

function spreading(cost: number): Stroke {
  return { reach: (board, cell) => (at(board.start, cell) === WALL ? board : withCost(board, cell, cost)) };
}

function carrying(board: Board, side: Side, cell: Cell): Stroke {
  const held = at(board[side], cell);
  const grip = offsetOf({ from: cell, to: firstCell(board, board[side], cell) });
  return { held, reach: (now, to) => moveBlock(now, side, held, shifted(to, grip)) ?? now };
}

function drawingCar(label: string, first: Cell): Stroke {
  return {
    reach: (board, cell) =>
      sameCell(cell, first) ? beginBlock(board, label, first) : shapeBlock(board, label, lineOf(first, cell)),
  };
}

/** Only the two ends of the drag count, so a crooked path makes the same rectangle as a straight one. */
function drawingBlock(label: string, first: Cell): Stroke {
  return { reach: (board, cell) => shapeBlock(board, label, rectangleOf(first, cell)) };
}

/** Adds the cells on its path to the block that it begins on or beside. Away from any block, it begins a new one. */
function extending(board: Board, first: Cell): Stroke {
  const square = at(board.start, first);
  const label = isPiece(square) ? square : (blockBeside(board, first) ?? freshBlockLabel(board));
  if (!label) return IDLE;
  let last = first;
  return {
    reach: (now, cell) => {
      const cells = staircase(last, cell);
      last = cell;
      return cells.reduce((grown, next) => growBlock(grown, label, next), now);
    },
  };
}
