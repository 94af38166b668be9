import type { SearchAlgorithm } from "../../../engine/catalogue";
import type { Board, Frame, HeuristicName, Visit } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { kindOf } from "../../../kinds";
import type { Squares } from "../../../kinds/grid/squares";

/** One step of one search, and what is needed to picture it. */
export interface SearchStep {
  readonly board: Board;
  readonly algorithm: SearchAlgorithm;
  readonly heuristic: HeuristicName | undefined;
  readonly weight: number;
  readonly treeSearch?: boolean;
  readonly noReopen?: boolean;
  readonly frame: Frame;
  /** The latest frame known. Pictures take their scale from it, so they hold still while the search is stepped. */
  readonly furthest: Frame;
  readonly lang: Lang;
}

/** Whether the answer was plain before the first position was taken, which leaves a search nothing to picture. */
export function wasNeedless({ frame }: SearchStep): boolean {
  return frame.answer !== null && frame.step === 0;
}

export function squaresOf(board: Board, { position }: Pick<Visit, "position">): Squares {
  return kindOf(board).squaresAt(board, position);
}

/** A weighted f need not be whole. */
export function rounded(value: number | null | undefined): string {
  return `${+(value ?? 0).toFixed(3)}`;
}

/** What the search ranks a position by: "2 + 3 = 5", with the weight if there is one. */
export function sumOf({ g, h, f }: Visit, { weight, algorithm }: SearchStep, spelt = `${h}`): string {
  switch (algorithm) {
    case "best-first":
      return `h = ${h}`;
    case "astar":
    case "idastar":
      return `${g} + ${weight === 1 ? spelt : `${weight}×${h}`} = ${rounded(f)}`;
    case "bfs":
    case "dfs":
    case "bidirectional":
    case "iddfs":
    case "ucs":
      return `g = ${g}`;
  }
}
