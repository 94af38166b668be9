// Collections of Sokoban levels that are not part of this repository.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../shell.mjs";

/** @typedef {{ puzzle: string, length?: number }} Level */

/**
 * The levels of the file that a setting names, or else of `file` in ../shared/outside. Without that file there are none.
 * @type {(setting: string, file: string) => Level[]}
 */
export function readLevels(setting, file) {
  const path = resolve(root, process.env[setting] || `../shared/outside/${file}`);
  if (!existsSync(path)) {
    console.log(`  skipped: set ${setting} to the file of levels`);
    return [];
  }
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * The length that each solve proved, if any. It must be the level's own, where that is known.
 * @type {(solves: import("./figures.mjs").Solve[], levels: Level[]) => (number | undefined)[]}
 */
export const provedLengths = (solves, levels) =>
  solves.map(({ answer }, index) => {
    if (!answer.optimal) return undefined;
    assert.equal(answer.length, levels[index]?.length ?? answer.length, levels[index]?.puzzle);
    return answer.length;
  });
