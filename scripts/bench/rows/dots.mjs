// Solves the corners and food layouts of Berkeley's Pacman project natively.
//
// Each has a new `Solver` and 2 s, and its time includes parsing. Each length is checked against the file's
// length or bounds. OR-Tools is not run: its lengths are the file's upper bounds.
//
// FEWEST_DOTS names the file of layouts, and the row is skipped without it. Each line is a JSON object that
// holds `puzzle`, whose first line is its title, and either `length` or `lower` and `upper`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../shell.mjs";
import { atLeast, atMost, expectShortest, time, totalTime } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "Berkeley's mazes of dots, native, 2 s each";
const FILE = resolve(root, process.env.FEWEST_DOTS || "../shared/outside/berkeley/dots.jsonl");
const SECONDS = 2;
/** The steps of the solutions that OR-Tools found in 150 s. */
const PEER_STEPS = { mediumSearch: 154, bigSearch: 286 };

/** @typedef {{ puzzle: string, length?: number, lower?: number, upper?: number }} Layout */

/** @param {import("../figures.mjs").Solve | undefined} solve */
const stepsOf = (solve) => solve?.answer.length ?? solve?.answer.best?.length ?? Number.POSITIVE_INFINITY;

export default async function measure() {
  if (!existsSync(FILE)) {
    console.log("  skipped: set FEWEST_DOTS to the file of layouts");
    return [];
  }
  const lines = readFileSync(FILE, "utf8").trim().split("\n");
  /** @type {Layout[]} */
  const layouts = lines.map((line) => JSON.parse(line));
  const puzzles = layouts.map(({ puzzle }) => puzzle);
  /** @param {string} name */
  const indexOf = (name) => puzzles.findIndex((puzzle) => puzzle.startsWith(`title: ${name}\n`));

  const solves = native("fresh-solvers", puzzles, [`${SECONDS}`]);
  for (const [index, { puzzle, length, lower, upper }] of layouts.entries()) {
    const steps = stepsOf(solves[index]);
    assert.ok(steps >= (length ?? lower ?? 0), puzzle);
    if (solves[index]?.answer.optimal) assert.ok(steps <= (length ?? upper ?? steps), puzzle);
  }
  const solved = solves.filter((solve) => Number.isFinite(stepsOf(solve)));
  const proved = solves.filter(({ answer }) => answer.optimal);

  const tricky = layouts[indexOf("trickySearch")];
  assert.ok(tricky?.length, "The file has no trickySearch with a length.");
  const named = native("named", [tricky.puzzle], ["astar", "spanning-tree"]);
  expectShortest(named, [tricky.length]);
  const expanded = named[0]?.answer.stats.expanded ?? Number.NaN;

  return [
    atLeast(solved.length, layouts.length, " layouts", "with a solution"),
    atLeast(proved.length, 13, " layouts", `proved shortest, in ${time(totalTime(proved))} together`),
    ...Object.entries(PEER_STEPS).map(([name, steps]) => {
      const solve = solves[indexOf(name)];
      return atMost(
        stepsOf(solve),
        steps,
        " steps",
        `${name}, in ${time(solve?.milliseconds ?? Number.NaN)}`,
      );
    }),
    atMost(expanded, 499, " expanded", "A* with spanning-tree on trickySearch"),
  ];
}
