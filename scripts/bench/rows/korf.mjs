// Solves Korf's 100 fifteen-puzzles by one native `Solver`, and again by one page.
//
// The times include building the pattern tables. That and the IDA* which reads them take nearly all of the
// time. A node is a generated position (`stats.generated`).
//
// FEWEST_KORF names the file of boards, and the row is skipped without it. Each line has a number, the 16
// tiles with 0 for the blank, and the optimal length. The goal is 0, 1, 2, … 15.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../shell.mjs";
import { inColdPage, solveAll } from "../browser.mjs";
import { atMost, expectShortest, time, totalTime } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "Korf's 100 fifteen-puzzles";
const FILE = resolve(root, process.env.FEWEST_KORF || "../shared/outside/korf100.txt");

/** @param {unknown[]} tiles */
function grid(tiles) {
  const cells = tiles.map((tile) => (Number(tile) === 0 ? "." : tile));
  return [0, 4, 8, 12].map((row) => cells.slice(row, row + 4).join(" ")).join("/");
}

export default async function measure() {
  if (!existsSync(FILE)) {
    console.log("  skipped: set FEWEST_KORF to the file of boards");
    return [];
  }
  const lines = readFileSync(FILE, "utf8").match(/^\d.*\d/gm) ?? [];
  const fields = lines.map((line) => line.split(/\s+/));
  const goal = grid([...Array(16).keys()]);
  const boards = fields.map((line) => `moves: step\nstart: ${grid(line.slice(1))}\ngoal: ${goal}`);
  const lengths = fields.map((line) => Number(line.at(-1)));

  const solves = native("one-solver", boards);
  const wasmSolves = await inColdPage((page) => solveAll(page, boards));
  expectShortest(solves, lengths);
  expectShortest(wasmSolves, lengths);

  const nodes = solves.reduce((sum, { answer }) => sum + answer.stats.generated, 0) / solves.length;
  const ours = totalTime(solves);
  const wasm = totalTime(wasmSolves);
  return [
    atMost(nodes / 1e6, 1.2, " million nodes", `a board; all ${solves.length} optimal`),
    atMost(wasm / ours, 1.35, "x native", `Chromium: ${time(wasm)} for all; native: ${time(ours)}`),
  ];
}
