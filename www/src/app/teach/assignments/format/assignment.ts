/** Assignments, format 1. Every later release must open one, and mark it the same. docs/assignments.md describes it. */

import * as v from "valibot";
import { catalogue } from "../../../../engine/catalogue";
import { INTERPRETERS, type InterpreterName } from "../../../../engine/sandbox/interpreter";
import { randomId } from "../../../../engine/seed";
import type { HeuristicName } from "../../../../engine/types";
import { exactly } from "../../../../i18n/table";
import type { Ask } from "../../questions/ask";
import { ASKED_SEARCHES, MOST_STEPS } from "../../questions/ask";

export const MOST_VERSIONS = 500;
export const MOST_QUESTIONS = 30;
export const MOST_MARKS = 1000;
export const MOST_TIERS = 5;

const storedMarks = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_MARKS));

const positiveCount = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

const heuristicName = v.custom<HeuristicName>((name) =>
  catalogue().heuristics.some(([known]) => known === name),
);

const search = v.object({
  algorithm: v.picklist(ASKED_SEARCHES),
  heuristic: v.exactOptional(heuristicName),
  ties: v.exactOptional(v.string()),
  treeSearch: v.exactOptional(v.boolean()),
  noReopen: v.exactOptional(v.boolean()),
  earlyGoal: v.exactOptional(v.boolean()),
});

/** A function earns a tier's marks if A* expands at most its `nodes`. */
export interface Tier {
  readonly nodes: number;
  readonly marks: number;
}

/** The student writes a heuristic, which must have this property. */
export interface HeuristicAsk {
  readonly kind: "heuristic";
  readonly property: "admissible" | "consistent";
  readonly allowsEstimate: boolean;
  readonly tiers: readonly Tier[];
}

export type AssignedAsk = Ask | HeuristicAsk;

const storedAsk: v.GenericSchema<AssignedAsk> = v.variant("kind", [
  v.object({ kind: v.literal("solve") }),
  v.object({
    kind: v.picklist(["order", "table"]),
    search,
    steps: v.pipe(positiveCount, v.maxValue(MOST_STEPS)),
  }),
  v.object({ kind: v.literal("audit"), heuristic: heuristicName }),
  v.object({
    kind: v.literal("heuristic"),
    property: v.picklist(["admissible", "consistent"]),
    allowsEstimate: v.boolean(),
    tiers: v.pipe(
      v.array(v.object({ nodes: positiveCount, marks: storedMarks })),
      v.minLength(1),
      v.maxLength(MOST_TIERS),
    ),
  }),
]);

export interface Question {
  /** Answers are filed under this id. A question gets a new one when its boards or its ask change. */
  readonly id: string;
  /** The title of the puzzle that the boards were made from. */
  readonly title: string;
  readonly marks: number;
  readonly ask: AssignedAsk;
  /** The versions, as puzzle text. A student's ID picks one. */
  readonly boards: readonly string[];
}

export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly instructions: string;
  /** Whether a student can have an answer checked before handing it in. */
  readonly checksAnswers: boolean;
  readonly questions: readonly Question[];
}

/** What is stored of a question, apart from its boards. */
export const questionFields = { id: v.string(), title: v.string(), marks: storedMarks, ask: storedAsk };

export const storedAssignment: v.GenericSchema<Assignment> = v.object({
  id: v.string(),
  title: v.string(),
  instructions: v.string(),
  checksAnswers: v.boolean(),
  questions: v.pipe(
    v.array(
      v.object({
        ...questionFields,
        boards: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_VERSIONS)),
      }),
    ),
    v.maxLength(MOST_QUESTIONS),
  ),
});

export function newAssignment(): Assignment {
  return { id: randomId(), title: "", instructions: "", checksAnswers: false, questions: [] };
}

export function totalOf(items: readonly { readonly marks: number }[]): number {
  return exactly(items.reduce((sum, { marks }) => sum + marks, 0));
}

/** A student may write a heuristic in either language. */
export function interpretersFor({ questions }: Assignment): readonly InterpreterName[] {
  return questions.some(({ ask }) => ask.kind === "heuristic") ? INTERPRETERS : [];
}
