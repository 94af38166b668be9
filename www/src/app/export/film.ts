import type { Series } from "../../ui/picture/picture";

/** A picture that changes with time. */
export interface Film extends Pick<Series, "pictureAt"> {
  /** The times that get a frame, in order. */
  readonly instants: readonly number[];
  /** The times whose pictures take all the room that any frame does. */
  readonly keyInstants: readonly number[];
  /** A few times whose pictures have all of the film's colours between them. */
  readonly samples: readonly number[];
  /** How long a frame is shown, in milliseconds. */
  delayAt(time: number): number;
}

/** How long a film rests on its first frame and its last. */
export const HOLD_MS = 1600;

/** A film of a few steps leaves time to read each, and one of many takes about this long. */
const WHOLE_MS = 9000;
const SHORTEST_MS = 120;

/** A frame for each of these steps. */
export function filmOf({ pictureAt }: Series, steps: readonly number[]): Film {
  const ends = [steps[0] ?? 0, steps.at(-1) ?? 0];
  const delay = Math.min(Math.max(WHOLE_MS / steps.length, SHORTEST_MS), HOLD_MS);
  return {
    instants: steps,
    keyInstants: steps,
    samples: [...ends, steps[steps.length >> 1] ?? 0],
    pictureAt,
    delayAt: (step) => (ends.includes(step) ? HOLD_MS : delay),
  };
}
