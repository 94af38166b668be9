import type { SearchAlgorithm } from "../../../engine/catalogue";
import { kindOf } from "../../../engine/kinds";
import type { Board, Frame, HeuristicName, Visit } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { cellNamed, type Squares } from "../../../kinds/grid/squares";
import { placeEnd } from "../../../kinds/maze/drawing";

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

/** The best open positions before this step. Before the first, that is the start. */
export function rivalsOf({ frame }: SearchStep): Frame["rivals"] {
  return frame.current ? frame.rivals : frame.frontier;
}

/** On a large maze a position is given by the name of the piece's cell. */
export function squaresOf(board: Board, { position }: Pick<Visit, "position">): Squares {
  if (kindOf(board) === "large-maze") return placeEnd(board, "start", cellNamed(board.start, position)).start;
  return position.split("/").map((row) => row.split(" "));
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
