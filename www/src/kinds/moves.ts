/** What moves are called, and what they cost, in a puzzle of any kind. */

import type { AnyBoard } from "../engine/types";
import { answerWordsOn } from "../i18n/answer";
import type { Lang } from "../i18n/table";
import { hasGrid, kindOf } from ".";
import type { Move } from "./grid/squares";

export function costOf(board: AnyBoard, moves: readonly Move[]): number {
  return kindOf(board).costOf(board, moves);
}

export function nameOfMove(board: AnyBoard, { from, to }: Move): string {
  const kind = kindOf(board);
  return `${kind.placeName(board, from)}–${kind.placeName(board, to)}`;
}

/** As in "Move 2 of 7: a1–b3". On a graph, a move is an edge. `step` counts from 1. */
export function describeMove(board: AnyBoard, move: Move, step: number, count: number, lang: Lang): string {
  const { made, followed } = answerWordsOn(board, lang);
  return (hasGrid(board) ? made : followed)(step, count, nameOfMove(board, move));
}
