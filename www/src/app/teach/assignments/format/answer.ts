/**
 * What a student has written for one question. It is kept as typed, and is read only when it is shown or marked.
 * Tapping a picture only writes that text, so an answer has one form however it was given.
 */

import * as v from "valibot";
import { LANGUAGES } from "../../../../engine/code";

const solveAnswer = v.object({
  kind: v.literal("solve"),
  moves: v.string(),
  /** Whether the student says that there is no solution. The moves then do not count. */
  impossible: v.boolean(),
});

const row = v.object({
  /** A state's name or, where states have none, the moves that lead to it from the start. */
  state: v.string(),
  g: v.optional(v.string()),
  h: v.optional(v.string()),
  bound: v.optional(v.string()),
  frontier: v.optional(v.string()),
});

/** An order of named states is typed as one list. Any other search is answered a row at a time. */
const searchAnswer = v.object({
  kind: v.literal("search"),
  order: v.string(),
  rows: v.array(row),
  path: v.string(),
});

/** On a graph, a "no" comes with its counterexample: a node, or the two nodes of an edge. */
const claim = v.object({ holds: v.optional(v.boolean()), counterexample: v.string() });

const auditAnswer = v.object({ kind: v.literal("audit"), admissible: claim, consistent: claim });

const codeAnswer = v.object({
  kind: v.literal("heuristic"),
  language: v.picklist(LANGUAGES),
  source: v.string(),
  /** Work in the other language, which is kept for the student and is not marked. */
  aside: v.optional(v.string()),
});

export const storedAnswer = v.variant("kind", [solveAnswer, searchAnswer, auditAnswer, codeAnswer]);

export type StudentAnswer = v.InferOutput<typeof storedAnswer>;
export type SolveAnswer = v.InferOutput<typeof solveAnswer>;
export type SearchAnswer = v.InferOutput<typeof searchAnswer>;
export type AuditAnswer = v.InferOutput<typeof auditAnswer>;
export type CodeAnswer = v.InferOutput<typeof codeAnswer>;
export type Row = v.InferOutput<typeof row>;

export const CLAIMS = ["admissible", "consistent"] as const;
export type ClaimName = (typeof CLAIMS)[number];

/** Each of these gives an empty answer in place of one that is missing, or is of another kind. */
export function asSolve(answer: StudentAnswer | undefined): SolveAnswer {
  return answer?.kind === "solve" ? answer : { kind: "solve", moves: "", impossible: false };
}

export function asSearch(answer: StudentAnswer | undefined): SearchAnswer {
  return answer?.kind === "search" ? answer : { kind: "search", order: "", rows: [], path: "" };
}

export function asAudit(answer: StudentAnswer | undefined): AuditAnswer {
  if (answer?.kind === "audit") return answer;
  return { kind: "audit", admissible: { counterexample: "" }, consistent: { counterexample: "" } };
}

export function isAnswered(answer: StudentAnswer | undefined): answer is StudentAnswer {
  switch (answer?.kind) {
    case "solve":
      return answer.impossible || answer.moves.trim() !== "";
    case "search":
      return answer.rows.length > 0 || `${answer.order}${answer.path}`.trim() !== "";
    case "audit":
      return CLAIMS.some((name) => answer[name].holds !== undefined);
    case "heuristic":
      return answer.source.trim() !== "";
    default:
      return false;
  }
}
