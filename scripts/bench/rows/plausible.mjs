// Counts how many of 100 seeded boards, of the kinds that people draw, get a solution and a proof.
//
// Each has a new `Solver` and 2 s. Lengths that are not proved are set against those that a plain beam search
// found.

import assert from "node:assert/strict";
import { atLeast, atMost } from "../figures.mjs";
import { native } from "../native.mjs";
import { cases, puzzles } from "../plausible.mjs";

export const title = "100 boards of the kinds that people draw, native, 2 s each";
const SECONDS = 2;

export default async function measure() {
  const solves = native("fresh-solvers", puzzles, [`${SECONDS}`]);
  let proved = 0;
  let solved = 0;
  const ratios = [];
  for (const [index, { puzzle, lower, upper }] of cases.entries()) {
    const answer = solves[index]?.answer;
    const length = answer?.length ?? answer?.best?.length;
    if (length === undefined) continue;
    solved += 1;
    assert.ok(length >= lower, puzzle);
    if (answer?.optimal) {
      assert.ok(length <= (upper ?? length), puzzle);
      proved += 1;
    } else if (upper !== null) {
      ratios.push(length / upper);
    }
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  return [
    atLeast(solved, 100, " boards", "with a solution"),
    atLeast(proved, 62, " boards", "proved shortest"),
    atMost(mean, 1, "x the length", `of a plain beam's: the geometric mean of ${ratios.length} not proved`),
  ];
}
