/** Questions about a search. Every answer is read from the search's own frames. */

import { run } from "../../engine/client";
import type { Control } from "../../engine/task";
import type { Answer, Frame, Options, SearchNode } from "../../engine/types";

export const EXERCISES = ["next", "h", "cut", "fewest"] as const;
export type Exercise = (typeof EXERCISES)[number];

export const CUT_ANSWERS = { keep: 0, cut: 1 };

const MOST_OPTIONS = 4;
/** How many steps are fetched at a time while a question is looked for. */
const STRIDE = 64;

export interface Question {
  /** The step that settles it. */
  readonly frame: Frame;
  /** The position that it is about; for `next`, the one that is taken. */
  readonly node: SearchNode;
  /** The waiting positions to choose among, in the exercise `next`. */
  readonly options: readonly SearchNode[];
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

/** A fixed shuffle, so that a shared link asks everyone the same, and the winner's place gives nothing away. */
function mixed(nodes: readonly SearchNode[], step: number): SearchNode[] {
  const rank = ({ id }: SearchNode): number => Math.imul((id + 1) * (id + 3) + step * 7, 0x9e3779b1) >>> 0;
  return [...nodes].sort((one, other) => rank(one) - rank(other));
}

function ask(exercise: Exercise, before: Frame, frame: Frame): Question | undefined {
  const node = frame.current;
  if (!node || frame.step === before.step) return undefined;
  if (exercise === "h") return { frame, node, options: [], answer: node.h };
  // The start is within every bound, and one waiting position is no choice.
  if (exercise === "cut") {
    const answer = frame.action === "cut" ? CUT_ANSWERS.cut : CUT_ANSWERS.keep;
    return node.g > 0 ? { frame, node, options: [], answer } : undefined;
  }
  const options = mixed(before.frontier.slice(0, MOST_OPTIONS), frame.step);
  return options.length > 1 ? { frame, node, options, answer: node.id } : undefined;
}

/** The first question that these consecutive frames hold about a step after `step`. */
function firstQuestion(exercise: Exercise, frames: readonly Frame[], step: number): Question | undefined {
  const questions = frames.map((frame, index) => {
    const before = frames[index - 1];
    return before && frame.step > step ? ask(exercise, before, frame) : undefined;
  });
  return questions.find(Boolean);
}

/** A corridor offers no choice for as long as it lasts, so the next question may be far off. */
export async function sequelOf(
  exercise: Exercise,
  search: { puzzle: string; options: Options },
  step: number,
  control: Control,
): Promise<Sequel> {
  for (let last = step + STRIDE; ; last += STRIDE) {
    const { frames } = await run(
      "trace",
      { ...search, step: last, count: STRIDE + 1, finish: false },
      control,
    );
    const question = firstQuestion(exercise, frames, step);
    if (question) return { question };
    const end = frames.at(-1)?.answer;
    if (end) return { end };
  }
}
