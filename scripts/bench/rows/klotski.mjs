// Solves 20 layouts of Huarong Dao, each once by fewest.mjs with no atlas, and then by the npm package
// `klotski`.
//
// Both are first warmed three times on another layout.
//
// FEWEST_HUARONG_DAO names the file of layouts, and the row is skipped without it. Each line is a JSON object
// that holds `puzzle` and `cost`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, root } from "../../shell.mjs";
import { atLeast, time } from "../figures.mjs";

export const title = "layouts of Huarong Dao in Node, against the npm package klotski";
const FILE = resolve(root, process.env.FEWEST_HUARONG_DAO || "../shared/outside/huarong-dao.jsonl");
/** A layout that is not in the file, which gets both programs compiled. */
const WARM_UP =
  "pieces: blocks\nmoves: glide\nstart: BAAC/BAAC/GFFH/DIJE/D..E\ngoal: ????/????/????/?AA?/?AA?";
const WARM_UP_ROUNDS = 3;

/**
 * The blocks of a puzzle's start as that package takes them, the large one first.
 * @param {string} puzzle
 */
function blocksOf(puzzle) {
  const cells = [...(puzzle.split("start:")[1]?.split("goal:")[0] ?? "").replace(/[\s/]/g, "")];
  const blocks = [...new Set(cells)]
    .filter((label) => label !== ".")
    .map((label) => {
      const first = cells.indexOf(label);
      const last = cells.lastIndexOf(label);
      const row = Math.floor(first / 4);
      const column = first % 4;
      return { shape: [Math.floor(last / 4) - row + 1, (last % 4) - column + 1], position: [row, column] };
    });
  /** @param {{ shape: number[] }} block */
  const isLarge = ({ shape }) => `${shape}` === "2,2";
  return [...blocks.filter(isLarge), ...blocks.filter((block) => !isLarge(block))];
}

export default async function measure() {
  if (!existsSync(FILE)) {
    console.log("  skipped: set FEWEST_HUARONG_DAO to the file of layouts");
    return [];
  }
  const Klotski = createRequire(import.meta.url)("klotski");
  /** @param {string} puzzle */
  const solveByKlotski = (puzzle) =>
    new Klotski().solve({ blocks: blocksOf(puzzle), boardSize: [5, 4], escapePoint: [3, 1] });
  const { solve } = await import(pathToFileURL(join(dist, "fewest.mjs")).href);
  const layouts = readFileSync(FILE, "utf8").trim().split("\n");
  for (const puzzle of Array(WARM_UP_ROUNDS).fill(WARM_UP)) {
    await solve(puzzle);
    solveByKlotski(puzzle);
  }
  let ours = 0;
  let theirs = 0;
  for (const { puzzle, cost } of layouts.map((line) => JSON.parse(line))) {
    const began = performance.now();
    const answer = await solve(puzzle);
    const between = performance.now();
    const moves = solveByKlotski(puzzle);
    ours += between - began;
    theirs += performance.now() - between;
    assert.ok(answer.optimal && answer.length <= cost && moves.length >= answer.length, puzzle);
    assert.notEqual(answer.algorithm, "atlas");
  }
  const detail = `${time(ours / layouts.length)} a layout; klotski: ${time(theirs / layouts.length)}`;
  return [atLeast(theirs / ours, 20, "x faster", detail)];
}
