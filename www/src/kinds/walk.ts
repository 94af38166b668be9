/**
 * Positions along a line of moves in a large maze or a graph. It would be too slow for the core to send the whole
 * puzzle after each move, so it sends only the piece's cell. The new grid shares its other rows with the start.
 */

import { core } from "../engine/core";
import { isGraph } from "../engine/kinds";
import type { AnyBoard, Board, Description, Reached } from "../engine/types";
import { isLargeMaze, placeIn } from "./grid/maze";
import { at, type Cell, EMPTY, withSquare } from "./grid/squares";

export function isWalked(board: AnyBoard): boolean {
  return isGraph(board) || isLargeMaze(board);
}

function withPieceOn(maze: Board, cell: Cell): { label: string; squares: string[][] } {
  const first = placeIn(maze.start) ?? cell;
  const label = at(maze.start, first);
  return { label, squares: withSquare(withSquare(maze.start, first, EMPTY), cell, label) };
}

/** A graph has one piece too, and no squares. `moves` are bytes, as the core takes them. Throws a `Fault` if one is illegal. */
export function walk({ text, board }: Pick<Description, "text" | "board">, moves: Uint8Array): Reached {
  const { cell, route, solved } = core.walk(text, moves);
  const { label, squares } = isGraph(board) ? { label: "", squares: [] } : withPieceOn(board, cell);
  let written: string | undefined;
  return {
    route,
    solved,
    pieces: [{ id: 0, label, cell }],
    squares,
    // Playing a solution never asks for the text, which is the one slow part.
    get text(): string {
      written ??= core.textAfter(text, moves);
      return written;
    },
  };
}
