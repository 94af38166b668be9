/** Stored moves are played again before they are believed. Both functions throw a `Fault` for an illegal move. */

import type { Progress } from "../../core/state";
import { core } from "../../engine/core";
import type { Reached } from "../../engine/types";
import type { Move } from "../../kinds/grid/squares";
import { Line } from "../../kinds/line";

export function replay(board: string, moves: readonly Move[] = []): Reached {
  return new Line(core.describe(board), moves).after(moves.length);
}

export function replayProgress(board: string, { best, games = {} }: Progress): void {
  for (const { moves } of Object.values(games)) replay(board, moves);
  replay(board, best);
}
