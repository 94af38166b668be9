import type { Board, Frame, SearchNode } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Squares } from "../../model/squares";

/** One step of one search, and what is needed to picture it. */
export interface View {
  readonly board: Board;
  readonly algorithm: string;
  readonly heuristic: string;
  readonly weight: number;
  readonly frame: Frame;
  /** The latest frame known. Pictures take their scale from it, so they hold still while the search is stepped. */
  readonly furthest: Frame;
  readonly lang: Lang;
}

export function squaresOf({ position }: Pick<SearchNode, "position">): Squares {
  return position.split("/").map((row) => row.split(" "));
}

export function isInformed(algorithm: string): boolean {
  return ["astar", "idastar", "best-first"].includes(algorithm);
}

export function isDepthFirst(algorithm: string): boolean {
  return ["dfs", "iddfs", "idastar"].includes(algorithm);
}

/** A weighted f need not be whole. */
export function figure(value: number | null | undefined): string {
  return `${+(value ?? 0).toFixed(2)}`;
}

/** "2 + 3 = 5", with the weight if there is one. */
export function sumOf({ g, h, f }: SearchNode, { weight, algorithm }: View, spelt = `${h}`): string {
  if (algorithm === "best-first") return `h = ${h}`;
  return `${g} + ${weight === 1 ? spelt : `${weight}×${h}`} = ${figure(f)}`;
}
