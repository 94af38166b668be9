// Solves the first 100 hard levels of Boxoban, each by a new native `Solver` with 2 s.
//
// Then one page, warmed on another level, solves each with `Fewest.solve`. The slowest counts.
//
// FEWEST_BOXOBAN names the file of levels, and the row is skipped without it. Each line is a JSON object that
// holds `puzzle` and, if it is known, `length`.

import { inColdPage, solveAll } from "../browser.mjs";
import { atLeast, atMost, expectShortest, median, time } from "../figures.mjs";
import { provedLengths, readLevels } from "../levels.mjs";
import { native } from "../native.mjs";

export const title = "hard Boxoban levels, native and in Chromium";
/** A level that is not in the file, which starts the engine. */
const WARM_UP = "rules: sokoban\nlevel: ########/#@-----#/#-$$$$-#/#------#/#-....-#/########";

export default async function measure() {
  const levels = readLevels("FEWEST_BOXOBAN", "boxoban-hard.jsonl");
  if (levels.length === 0) return [];
  const puzzles = levels.map(({ puzzle }) => puzzle);
  const solves = native("fresh-solvers", puzzles, ["2"]);
  const proved = provedLengths(solves, levels).filter((length) => length !== undefined);
  const slowest = Math.max(...solves.map((solve) => solve.milliseconds));
  const count = atLeast(proved.length, levels.length, " proved", `native; the slowest: ${time(slowest)}`);
  // The page has no time limit, so it is not given levels that might never end.
  if (!count.met) return [count];

  const inPage = await inColdPage((page) => solveAll(page, [WARM_UP]).then(() => solveAll(page, puzzles)));
  expectShortest(inPage, proved);
  const times = inPage.map((solve) => solve.milliseconds);
  return [
    count,
    atMost(Math.max(...times), 100, " ms", `the slowest in Chromium; median ${time(median(times))}`),
  ];
}
