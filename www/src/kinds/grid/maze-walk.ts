/** Positions along a line of moves in a large maze, where a whole grid from the core at each move would be too slow. */

import { core } from "../../engine/core";
import type { Description, Reached } from "../../engine/types";
import { placeIn } from "./maze";
import { at, EMPTY, withSquare } from "./squares";

/** `moves` are bytes, as the core takes them. Throws a `Fault` if one of them is illegal. */
export function walkMaze({ text, board }: Pick<Description, "text" | "board">, moves: Uint8Array): Reached {
  const { cell, route, solved } = core.walk(text, moves);
  const first = placeIn(board.start) ?? cell;
  const label = at(board.start, first);
  let written: string | undefined;
  return {
    route,
    solved,
    pieces: [{ id: 0, label, cell }],
    squares: withSquare(withSquare(board.start, first, EMPTY), cell, label),
    // Playing a solution never asks for the text, which is the one slow part.
    get text(): string {
      written ??= core.textAfter(text, moves);
      return written;
    },
  };
}
