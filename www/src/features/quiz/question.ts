/** Questions about a search. Every answer is read from the search's own frames. */

import { run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Answer, Frame, Options, SearchNode } from "../../engine/types";
import { type Candidate, type Choices, choicesAfter } from "./choices";
import { DepthFirstStack } from "./stack";

export const EXERCISES = ["order", "next", "h", "cut", "fewest"] as const;
export type Exercise = (typeof EXERCISES)[number];

/** The exercises that are one question after another. */
export type Questioning = Exclude<Exercise, "order" | "fewest">;

export const CUT_ANSWERS = { keep: 0, cut: 1 };

/** How many steps are fetched at a time while a question is looked for. */
const STRIDE = 64;

/** Only the exercise `next` has any choices. */
export interface Question extends Choices {
  /** The search as the student finds it. */
  readonly before: Frame;
  /** The step that settles it. */
  readonly frame: Frame;
  /** The position that it is about; for `next`, the one that is taken. */
  readonly node: Candidate;
  /** A node's id, a value of h, or one of `CUT_ANSWERS`. */
  readonly answer: number;
}

/** What follows a step: a question, or the end of the search with none before it. */
export type Sequel =
  { readonly question: Question; readonly end?: never } | { readonly question?: never; readonly end: Answer };

/** A position's place in the order of generation, from 1. The lowest bit of an id is its side. */
export function serialOf({ id }: SearchNode): number {
  return Math.floor(id / 2) + 1;
}

function ask(
  exercise: Questioning,
  before: Frame,
  frame: Frame,
  stack?: DepthFirstStack,
): Question | undefined {
  const node = frame.current;
  if (!node || frame.step === before.step) return undefined;
  const plain = { before, frame, node, options: [], waiting: 0 };
  if (exercise === "h") return { ...plain, answer: node.h };
  // The start is within every bound, and one waiting position is no choice.
  if (exercise === "cut") {
    const answer = frame.action === "cut" ? CUT_ANSWERS.cut : CUT_ANSWERS.keep;
    return node.parent !== null ? { ...plain, answer } : undefined;
  }
  const choices = choicesAfter(before, stack);
  // A frame lists only the first of thousands of children, so a stack may lack the one that is taken.
  const taken = choices.options.find((one) => (stack ? one.position === node.position : one.id === node.id));
  if (!taken || choices.options.length < 2) return undefined;
  return { ...choices, before, frame, node: taken, answer: taken.id };
}

/**
 * A corridor offers no choice for as long as it lasts, so the next question may be far off.
 * DFS is followed from its first step. A caller that keeps `followed` for one search is spared the steps that it has seen.
 */
export async function sequelOf(
  exercise: Questioning,
  search: { puzzle: string; options: Options },
  step: number,
  control: Control,
  followed = new DepthFirstStack(),
): Promise<Sequel> {
  const stack = search.options.algorithm === "dfs" ? followed : undefined;
  if (stack && stack.step > step) stack.clear();
  for (let last = (stack?.step ?? step) + STRIDE; ; last += STRIDE) {
    const { frames } = await run(
      "trace",
      { ...search, step: last, count: STRIDE + 1, finish: false },
      control,
    );
    for (const [index, frame] of frames.entries()) {
      const before = frames[index - 1];
      const question = before && frame.step > step ? ask(exercise, before, frame, stack) : undefined;
      if (question) return { question };
      stack?.follow(frame);
    }
    const end = frames.at(-1)?.answer;
    if (end) return { end };
  }
}
