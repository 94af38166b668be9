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
