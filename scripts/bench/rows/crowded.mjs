// Counts how many of 60 solvable, crowded boards get a solution and a proof, each by a new `Solver` in 2 s.
//
// They are blocks, cars, pieces with costs, crowds with an open goal, large tiles, and rooks with bishops.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../shell.mjs";
import { atLeast } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "60 crowded boards, native, 2 s each";
const SECONDS = 2;

export default async function measure() {
  /** @type {string[]} */
  const puzzles = readFileSync(join(root, "tests/cases/crowded.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).puzzle);
  const answers = native("fresh-solvers", puzzles, [`${SECONDS}`]).map(({ answer }) => answer);
  const solved = answers.filter((answer) => (answer.length ?? answer.best?.length) !== undefined);
  const proved = answers.filter((answer) => answer.optimal);
  return [
    atLeast(solved.length, 57, " boards", "with a solution"),
    atLeast(proved.length, 26, " boards", "proved shortest"),
  ];
}
