import { solveBriefly } from "../../../core/answer/brief-solve";
import type { SearchAlgorithm } from "../../../engine/catalogue";
import { run } from "../../../engine/client";
import { SHARED_SEED } from "../../../engine/seed";
import type { Control } from "../../../engine/task";
import type { Answer, Audit } from "../../../engine/types";
import type { TraceTable } from "../../../features/trace/rows";
import { tableOf, WHOLE_FRONTIER } from "../../../features/trace/rows";
import type { Puzzle } from "../../../kinds/line";
import type { Ask, AuditAsk, SearchAsk } from "./ask";
import { listsFrontier } from "./ask";

/** The right answer to each kind of question. It is always worked out afresh, from the board and the ask alone. */

export interface SolveKey {
  readonly kind: "solve";
  readonly answer: Answer;
}

/** A search that has not ended within the steps that were asked for has no answer. */
export interface SearchKey extends SearchAsk<SearchAlgorithm>, TraceTable {}

export interface AuditKey extends AuditAsk {
  readonly audit: Audit;
}

export type Key = SolveKey | SearchKey | AuditKey;

/** The time allowed for a board's proof. */
export const PROOF_SECONDS = 5;

export async function searchKeyOf(
  { text, board }: Puzzle,
  ask: SearchAsk<SearchAlgorithm>,
  control: Control,
): Promise<SearchKey> {
  const listed = ask.kind === "table" && listsFrontier(board, ask.search) ? WHOLE_FRONTIER + 1 : 0;
  // A search finds its frontier empty only in the step after its last.
  const { rows, answer } = await tableOf(text, ask.search, ask.steps + 1, control, listed);
  return { ...ask, rows: rows.slice(0, ask.steps), answer: rows.length > ask.steps ? null : answer };
}

export async function keyOf(
  puzzle: Puzzle,
  ask: Ask<SearchAlgorithm>,
  control: Control,
  seconds = PROOF_SECONDS,
): Promise<Key> {
  if (ask.kind === "solve") return { ...ask, answer: await solveBriefly(puzzle.text, {}, seconds, control) };
  if (ask.kind !== "audit") return searchKeyOf(puzzle, ask, control);
  const request = { puzzle: puzzle.text, heuristic: ask.heuristic, code: ask.code, seed: SHARED_SEED };
  return { ...ask, audit: await run("audit", request, control) };
}
