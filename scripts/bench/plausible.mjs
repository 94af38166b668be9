// The boards of the kinds that people draw, with the bounds that a plain program found for each.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";

/** @type {{ puzzle: string, lower: number, upper: number | null }[]} */
export const cases = readFileSync(join(root, "tests/cases/plausible.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export const puzzles = cases.map(({ puzzle }) => puzzle);
