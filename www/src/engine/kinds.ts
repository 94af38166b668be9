// What the core says of a puzzle's shape: its kind, the limits of its size, and the names of its cells.

import { catalogue } from "./catalogue";
import { core } from "./core";
import type { AnyBoard, Board, Graph, LevelRules, PuzzleKind, SizeLimits } from "./types";

const kinds = new WeakMap<Board, PuzzleKind>();

export function isGraph(board: AnyBoard): board is Graph {
  return "nodes" in board;
}

/** The text of any puzzle. Throws a `Fault` if it is no puzzle, or would not read back as itself. */
export function textOfBoard(board: AnyBoard): string {
  return isGraph(board) ? core.writeGraph(board) : core.write(board);
}

/** The core is asked once for each board. A large grid is not sent to it, since its size alone settles its kind. */
export function kindNameOf(board: Board): PuzzleKind | LevelRules {
  if (board.rules) return board.rules;
  const known = kinds.get(board);
  if (known) return known;
  const isSmall = core.fitsBoard(board.start.length, board.start[0]?.length ?? 0);
  const kind = isSmall ? core.kindOf(board) : "large-maze";
  kinds.set(board, kind);
  return kind;
}

export function sizeLimits(): SizeLimits {
  return catalogue().limits;
}

/** The names of the columns, from the left. */
export function columnNames(): readonly string[] {
  return catalogue().columnNames;
}

/** The names of the rows, from the bottom. */
export function rowNames(): readonly string[] {
  return catalogue().rowNames;
}
