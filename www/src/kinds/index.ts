/** The kinds of puzzle, by the names that the core gives them. `tsc` names any that is missing here. */

import { kindNameOf } from "../engine/kinds";
import type { Board, PuzzleKind } from "../engine/types";
import { boardKind } from "./board/kind";
import type { Kind } from "./kind";
import { largeMazeKind, smallMazeKind } from "./maze/kind";

const KINDS: Readonly<Record<PuzzleKind, Kind>> = {
  board: boardKind,
  "small-maze": smallMazeKind,
  "large-maze": largeMazeKind,
};

export function kindOf(board: Board): Kind {
  return KINDS[kindNameOf(board)];
}
