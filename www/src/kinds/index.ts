/** The kinds of puzzle. `tsc` names any that the core has for a grid, and that is missing here. */

import { core } from "../engine/core";
import { Fault, unplaced } from "../engine/fault";
import { isGraph, kindNameOf } from "../engine/kinds";
import type { AnyBoard, Board, LevelRules, PuzzleKind } from "../engine/types";
import { boardKind } from "./board/kind";
import { graphKind } from "./graph/kind";
import type { GridKind } from "./grid/kind";
import type { Kind } from "./kind";
import { dotsKind, sokobanKind } from "./level/kind";
import { largeMazeKind, smallMazeKind } from "./maze/kind";

const GRID_KINDS: Readonly<Record<PuzzleKind | LevelRules, GridKind>> = {
  board: boardKind,
  "small-maze": smallMazeKind,
  "large-maze": largeMazeKind,
  sokoban: sokobanKind,
  dots: dotsKind,
};

export function gridKindOf(board: Board): GridKind {
  return GRID_KINDS[kindNameOf(board)];
}

/** The kind of a board. Give its methods only boards of that same kind, which the type cannot enforce. */
export function kindOf(board: AnyBoard): Kind {
  return (isGraph(board) ? graphKind : gridKindOf(board)) as unknown as Kind;
}

/** The map, dealing and the reader's own heuristic need a grid. */
export function hasGrid(board: AnyBoard): board is Board {
  return !isGraph(board);
}

/** For work that only a grid has. Throws a `Fault` that says so for any other puzzle. */
export function gridOf(board: AnyBoard): Board {
  if (hasGrid(board)) return board;
  throw new Fault(unplaced("not-on-graphs"));
}

/** The grid that a text describes. Throws a `Fault` if it describes none. */
export function gridIn(text: string): Board {
  return gridOf(core.describe(text).board);
}
