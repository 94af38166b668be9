// The time and memory of a whole `fewest solve`.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, megabytes } from "./figures.mjs";
import { native } from "./native.mjs";

const RUNS = 3;

/**
 * @param {string} program
 * @param {string[]} puzzles
 */
export function solveFile(program, puzzles) {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  const file = join(folder, "boards.txt");
  writeFileSync(file, puzzles.join("\n---\n"));
  const runs = Array.from({ length: RUNS }, () =>
    native("process", undefined, [program, "solve", "--json", file]),
  );
  rmSync(folder, { recursive: true });
  return {
    milliseconds: median(runs.map((run) => run.milliseconds)),
    memory: megabytes(median(runs.map((run) => run.bytes))),
  };
}
