/** The edits of a lot of cars, which is drawn on one grid. It keeps its red car and its exit through all of them. */

import type { Board } from "../../engine/types";
import { starOf } from "../grid/blocks";
import type { Refusal } from "../grid/draw-words";
import type { Side } from "../grid/squares";
import { ANY, at, type Cell, EMPTY, WALL } from "../grid/squares";
import { type Stroke, strokeFrom } from "../grid/strokes";
import { exitFor, exitOf, withExit } from "./exit";

/** Accepts an edit of the start, with the exit moved level with the red car. An edit that would lose either is dropped. */
export function keepingExit(before: Board, after: Board): Board {
  const red = starOf(before);
  const exit = exitOf(before);
  return (red && exit && withExit(after, red, exitFor(after, red, exit.edge))) || before;
}

/** Why a brush cannot be used on a cell, if it cannot. */
export function lotRefusal(board: Board, cell: Cell, brush: string): Refusal | undefined {
  const red = starOf(board);
  if ((brush === WALL || brush === EMPTY) && at(board.start, cell) === red) return "redCarStays";
  return brush === WALL && at(board.goal, cell) === red ? "exitStaysClear" : undefined;
}

export function lotStroke(board: Board, first: Cell, brush: string): Stroke {
  const stroke = strokeFrom(board, "start", first, brush);
  return {
    ...stroke,
    refusal: lotRefusal(board, first, brush) ?? stroke.refusal,
    reach: (now, cell) => keepingExit(now, stroke.reach(now, cell)),
  };
}

export function clearLot(board: Board): Board {
  const red = starOf(board);
  const cleared = (side: Side, filling: string): string[][] =>
    board[side].map((line) => line.map((square) => (square === red ? square : filling)));
  return { ...board, title: "", start: cleared("start", EMPTY), goal: cleared("goal", ANY) };
}
