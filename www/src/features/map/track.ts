import type { Track } from "../../core/playhead/track";

/** However long a search is, it plays in about the time that this many steps of a small one take. */
const STEPS_PLAYED = 10;

/** The steps of logged searches. `length` is that of the longest, once all of them have arrived. */
export function logTrack(length: number | undefined, visits?: readonly number[]): Track {
  const count = visits?.length ?? length ?? 0;
  const pace = count > 3 * STEPS_PLAYED ? count / STEPS_PLAYED : 1;
  return { of: "search", length, known: 0, status: length === undefined ? "working" : "done", pace, visits };
}
