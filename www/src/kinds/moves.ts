/** What moves are called, and what they cost, in a puzzle of any kind. */

import type { AnyBoard } from "../engine/types";
import { kindOf } from ".";
import type { Move } from "./grid/squares";

export function costOf(board: AnyBoard, moves: readonly Move[]): number {
  return kindOf(board).costOf(board, moves);
}

export function nameOfMove(board: AnyBoard, { from, to }: Move): string {
  const kind = kindOf(board);
  return `${kind.placeName(board, from)}–${kind.placeName(board, to)}`;
}
