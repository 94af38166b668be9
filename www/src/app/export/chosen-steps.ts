import { stopsUpTo } from "../../core/playhead/stops";
import type { Series } from "../../ui/picture/picture";

/** Which steps of a solution or a search get a slide, or a frame of a GIF. */

export const MOST_SLIDES = 200;
/** A GIF of more steps skips some, evenly. */
const MOST_STRIDES = 60;

type Length = Pick<Series, "last" | "hasEnded">;

function countTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** The stops or, with none, every step. If those are too many, they are the first ones and the end. */
export function slideSteps({ last, hasEnded }: Length, stops: readonly number[] | undefined): number[] {
  if (stops) return stopsUpTo(stops, last);
  if (last < MOST_SLIDES) return countTo(last + 1);
  return hasEnded ? [...countTo(MOST_SLIDES - 1), last] : countTo(MOST_SLIDES);
}

/** The stops or, with none, steps from the first to the last. */
export function filmSteps({ last }: Length, stops: readonly number[] | undefined): number[] {
  if (stops) return stopsUpTo(stops, last);
  const strides = Math.min(last, MOST_STRIDES);
  return countTo(strides + 1).map((frame) => Math.round((frame * last) / (strides || 1)));
}
