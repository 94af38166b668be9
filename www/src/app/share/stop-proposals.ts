/** Good places for a talk to stop: the first steps, which show how it works, a few on the way, and the end. */

import { run } from "../../engine/client";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import type { Options } from "../../engine/types";
import { frameAt, LOOK_AHEAD } from "../../features/search/tracing";
import { kindOf } from "../../kinds";
import { Line } from "../../kinds/line";
import type { Solution } from "../export/pictures";

/** So few steps are all worth showing. */
const FEW = 12;
const OPENING = [0, 1, 2, 3];
const ON_THE_WAY = [1 / 4, 1 / 2, 3 / 4];

function everyStep(length: number): number[] {
  return [...Array(length).keys(), THE_END];
}

/** A long solution stops after some of its landmarks, such as pushes, evenly spaced. */
export function solutionStops(solution: Solution): number[] {
  const { board, moves } = solution;
  if (moves.length <= FEW) return everyStep(moves.length);
  const landmarks = kindOf(board).landmarksOf(new Line(solution, moves));
  const steps = landmarks.length > ON_THE_WAY.length ? landmarks : [...moves.keys()];
  const gap = Math.ceil(steps.length / FEW);
  return [...steps.filter((step, index) => index % gap === 0 && step < moves.length), THE_END];
}

/** The end of the layer or the pass that a step belongs to, if that is near, and otherwise the step. */
async function roundedUp(search: Search, step: number, furthest: number, control: Control): Promise<number> {
  const { frames } = await run("trace", { ...search, step, count: 1, finish: true }, control);
  const end = frames.at(-1)?.step ?? step;
  return end < furthest ? end : step;
}

interface Search {
  readonly puzzle: string;
  readonly options: Options;
}

/** Searches that go together also stop wherever one of them ends. Those too long to run through at once have no last stop. */
export async function searchStops(
  puzzle: string,
  strategies: readonly Options[],
  control: Control,
): Promise<number[]> {
  const ends = await Promise.all(strategies.map((options) => frameAt(puzzle, options, LOOK_AHEAD, control)));
  const length = Math.max(0, ...ends.map(({ step }) => step));
  const last = ends.every(({ answer }) => answer) ? THE_END : length;
  if (length <= FEW) return everyStep(length);
  const [options] = strategies;
  const middle = ON_THE_WAY.map((part) => Math.ceil(part * length));
  if (strategies.length > 1 || !options || last !== THE_END)
    return [
      ...OPENING,
      ...(strategies.length > 1 ? ends.map(({ step }) => step) : middle).filter((step) => step < length),
      last,
    ];
  const rounded = middle.map((step, index) =>
    roundedUp({ puzzle, options }, step, middle[index + 1] ?? length, control),
  );
  return [...OPENING, ...(await Promise.all(rounded)), last];
}
