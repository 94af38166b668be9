import { THE_END } from "../../engine/steps";
import type { TaskState } from "../../engine/task";

/** The steps of a view, which the playhead runs along. */
export interface Track {
  /** Whether each step is a move, which is animated, or a step of a search, which is shown whole. */
  readonly of: "moves" | "search";
  /** How many steps there are, once that is known. */
  readonly length: number | undefined;
  /** The furthest step that is known to exist, while `length` is not known. */
  readonly known?: number;
  /** The step on the screen, where steps take a while to arrive. */
  readonly shown?: number;
  /** How the fetching of the step that was asked for is going. */
  readonly status?: TaskState<unknown>["is"];
  /** How many times as fast as the usual speed the track plays. */
  readonly pace?: number;
  /** Whether the steps are the reader's own moves, which an author's `range` and `loop` do not apply to. */
  readonly isGame?: boolean;
  /** The only steps that the playhead visits, in order. It then counts these from 1, and not the steps themselves. */
  readonly visits?: readonly number[] | undefined;
}

export const RANGE = /^\s*(\d+)\s*[-–]\s*(\d+)?\s*$/;

/** The steps that a range such as "3-8" allows, out of `length`. */
export function rangeOf(range: string | undefined, length: number): [first: number, last: number] {
  const [, one = "0", other = `${length}`] = RANGE.exec(range ?? "") ?? [];
  return [Math.min(+one, +other, length), Math.min(Math.max(+one, +other), length)];
}

/** A step as a host or a link gives it, which may be any number. A step past the end stands for the end. */
export function wholeStep(step: number): number {
  return Math.min(Math.max(Math.trunc(step) || 0, 0), THE_END);
}
