// Times the boards of the row `plausible`, from `Fewest.solve` until an answer or a first `upperBound`.
//
// The engine is warmed on two other boards. The time allowed is half that of the row `hardest`.

import { inColdPage } from "../browser.mjs";
import { atLeast, median, time } from "../figures.mjs";
import { hardestCold } from "../hardest.mjs";
import { puzzles } from "../plausible.mjs";

export const title = "the first solution of each of those 100 boards in Chromium, engine warm";
/** Boards of the hardest kinds, with other goals than any of the 100, so that they leave no table to use. */
const WARM_UP = [
  "moves: rook\nstart: AAAA/AAAA/..../BBBB/BBBB\ngoal: BBBB/BBBB/..../AAAA/AAAA",
  "moves: step\nstart: .SRQP/ONMLK/JIHGF/EDCBA\ngoal: ABCDE/FGHIJ/KLMNO/PQRS.",
];

/**
 * Runs in the page. Each time is from the call until an answer, or progress with an upper bound.
 * @param {{ warmUp: string[], puzzles: string[] }} boards
 */
async function timeFirstSolutions({ warmUp, puzzles }) {
  const { Fewest } = /** @type {import("../browser.mjs").Measured} */ (window);
  for (const text of warmUp) await Fewest.solve(text, { timeLimit: 0.5 });
  const times = [];
  for (const text of puzzles) {
    const stop = new AbortController();
    const began = performance.now();
    /** @param {{ upperBound?: number }} progress */
    const onProgress = ({ upperBound }) => upperBound !== undefined && stop.abort();
    const answer = await Fewest.solve(text, { timeLimit: 2, signal: stop.signal, onProgress }).catch(
      () => {},
    );
    const isFound = stop.signal.aborted || answer?.length !== undefined;
    times.push(isFound ? performance.now() - began : Number.POSITIVE_INFINITY);
  }
  return times;
}

export default async function measure() {
  const allowed = (await hardestCold()).milliseconds / 2;
  const times = await inColdPage((page) => page.evaluate(timeFirstSolutions, { warmUp: WARM_UP, puzzles }));
  const inTime = times.filter((milliseconds) => milliseconds <= allowed).length;
  const spread = `the median: ${time(median(times))}; the slowest: ${time(Math.max(...times))}`;
  return [
    atLeast(inTime, 95, " boards", `within ${time(allowed)}, half the hardest knight board's; ${spread}`),
  ];
}
