import type { SearchAlgorithm, Strategy, Tuning } from "../../../engine/catalogue";
import { shownSearch, TIE_RULES } from "../../../engine/catalogue";
import type { AnyBoard, Board, Frame, Graph, HeuristicName, Ties, Visit } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { exactly } from "../../../i18n/table";
import { gridKindOf, hasGrid } from "../../../kinds";
import type { Squares } from "../../../kinds/grid/squares";

/** One step of one search, and what is needed to picture it. */
export interface SearchStep<B = Board> extends Tuning {
  readonly board: B;
  readonly algorithm: SearchAlgorithm;
  readonly heuristic: HeuristicName | undefined;
  readonly weight: number;
  readonly frame: Frame;
  /** The latest frame known. Pictures take their scale from it, so they hold still while the search is stepped. */
  readonly furthest: Frame;
  readonly lang: Lang;
}

export type AnyStep = SearchStep<AnyBoard>;
export type GraphStep = SearchStep<Graph>;

/** Throws a `Fault` if the strategy names no search. */
export function stepOfSearch<B>(
  board: B,
  strategy: Strategy,
  frame: Frame,
  furthest: Frame,
  lang: Lang,
): SearchStep<B> {
  const { algorithm, heuristic, weight = 1 } = shownSearch(strategy);
  return { ...strategy, board, algorithm, heuristic, weight, frame, furthest, lang };
}

/** Gives a step to whichever of two functions can picture it. */
export function byPicture<T>(
  step: AnyStep,
  onGrid: (step: SearchStep) => T,
  onGraph: (step: GraphStep) => T,
): T {
  const { board } = step;
  return hasGrid(board) ? onGrid({ ...step, board }) : onGraph({ ...step, board });
}

/** The rule for ties that holds. A board has none unless one is named. */
export function tiesOf({ board, ties }: Pick<AnyStep, "board" | "ties">): Ties | undefined {
  return TIE_RULES.find((rule) => rule === ties) ?? (hasGrid(board) ? undefined : "alphabetical");
}

/** Whether the answer was plain before the first position was taken, which leaves a search nothing to picture. */
export function wasNeedless({ frame }: AnyStep): boolean {
  return frame.answer !== null && frame.step === 0;
}

export function squaresOf(board: Board, { position }: Pick<Visit, "position">): Squares {
  return gridKindOf(board).squaresAt(board, position);
}

/** A weighted f need not be whole. */
export function rounded(value: number | null | undefined): string {
  return `${exactly(value ?? 0)}`;
}

/** What the search ranks a position by: "2 + 3 = 5", with the weight if there is one. */
export function sumOf(
  { g, h, f }: Pick<Visit, "g" | "h" | "f">,
  { weight, algorithm }: Pick<AnyStep, "weight" | "algorithm">,
  spelt = `${h}`,
): string {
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
