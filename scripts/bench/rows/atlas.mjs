// Times Knight Spirit boards once the atlas exists, against the time that building it took.
//
// One `Solver` takes a board of depth 39, which gives the cold time, and then up to 10 boards of every depth.
// Each board's time is its median of 5 runs, and the slowest board counts.

import { boardsAt, DEEPEST, plainBfs } from "../boards.mjs";
import { atLeast, expectShortest, median, time, totalTime } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "any board once the atlas exists, native";
const RUNS = 5;

export default async function measure() {
  const depths = [DEEPEST, ...plainBfs.depths.keys()];
  const samples = depths.map((depth, index) => boardsAt(depth, index === 0 ? 1 : 10));
  const lengths = depths.flatMap((depth, index) => samples[index]?.map(() => depth) ?? []);
  const runs = Array.from({ length: RUNS }, () => native("one-solver", samples.flat()));
  for (const solves of runs) expectShortest(solves, lengths);

  // The first board builds the atlas.
  const [cold = Number.NaN, ...warm] = lengths.map((_, board) =>
    median(runs.map((solves) => totalTime(solves.slice(board, board + 1)))),
  );
  const slowest = Math.max(...warm);
  const detail = `slowest of ${warm.length} boards: ${time(slowest)}; cold: ${time(cold)}`;
  return [atLeast(cold / slowest, 1000, "x faster", detail)];
}
