// Measures what it costs a search to be watchable, on the hardest eight-puzzle.
//
// The search as shipped is set against the same source with its observer compiled away. The fastest of 9 runs
// of each counts, and a difference of 10% is taken as noise.

import { atLeast, time } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "a search that nobody watches, against one compiled with no observer, native";
const RUNS = 9;
/** Runs of one program differ by about this much. */
const NOISE = 0.1;

export default async function measure() {
  return ["bfs", "idastar"].map((algorithm) => {
    const runs = Array.from({ length: RUNS }, () => native("observer", [], [algorithm]));
    const ours = Math.min(...runs.map((run) => run.milliseconds));
    const baseline = Math.min(...runs.map((run) => run.baseline));
    const detail = `${algorithm} on the hardest eight-puzzle: ${time(ours)}; with no observer: ${time(baseline)}`;
    return atLeast((100 * baseline) / ours, 100 * (1 - NOISE), "% as fast", detail);
  });
}
