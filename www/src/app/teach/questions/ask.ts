import type { SearchAlgorithm, Sourced, Strategy } from "../../../engine/catalogue";
import { propertiesOf } from "../../../engine/catalogue";
import type { AnyBoard, HeuristicName } from "../../../engine/types";
import { namesRows } from "../../../features/trace/table";
import { hasGrid } from "../../../kinds/index";

/**
 * What a teacher can ask about a board, on paper or as homework. An ask says only what is wanted. Its right answer is
 * never stored: `key.ts` works it out from a board.
 */

/** The searches whose rules can be told to a student in a few sentences. */
export const ASKED_SEARCHES = ["bfs", "dfs", "iddfs", "ucs", "best-first", "astar", "idastar"] as const;
export type AskedSearch = (typeof ASKED_SEARCHES)[number];

/** The order in which a search takes states, or its whole trace table. */
export interface SearchAsk<A extends SearchAlgorithm = AskedSearch> {
  readonly kind: "order" | "table";
  readonly search: Strategy<A>;
  /** The student stops here if the search has not ended. */
  readonly steps: number;
}

/** Whether a heuristic is admissible, and whether it is consistent. */
export interface AuditAsk extends Sourced {
  readonly kind: "audit";
  readonly heuristic: HeuristicName;
}

export type Ask<A extends SearchAlgorithm = AskedSearch> =
  { readonly kind: "solve" } | SearchAsk<A> | AuditAsk;

/** Nobody can work out by hand what a pattern table holds. */
export const NOT_BY_HAND: HeuristicName = "patterns";

/** No question goes on for more steps than this. */
export const MOST_STEPS = 200;

/**
 * A search that ends within `whole` steps is asked for whole, and of a longer one the `first` few steps.
 * A state that must be drawn takes a student far longer than one with a name.
 */
const STEPS = { named: { whole: MOST_STEPS, first: 20 }, drawn: { whole: 40, first: 10 } };

export function stepLimits(board: AnyBoard): (typeof STEPS)["named"] {
  return STEPS[namesRows(board) ? "named" : "drawn"];
}

export function isSearchAsk<Given extends Ask<SearchAlgorithm>>(
  ask: Given,
): ask is Extract<Given, { steps: number }> {
  return "search" in ask;
}

/** The heuristic that an ask depends on, if any, with its code if it is the teacher's own. */
export function estimateOf(ask: Ask<SearchAlgorithm>): Pick<Strategy, "heuristic" | "code"> {
  if (ask.kind === "solve") return {};
  return ask.kind === "audit" ? ask : ask.search;
}

/** Whether a trace writes out its frontier. A maze's is too long for that, and a search that deepens has a bound instead. */
export function listsFrontier(board: AnyBoard, { algorithm }: Strategy): boolean {
  return !hasGrid(board) && !propertiesOf(algorithm).deepens;
}
