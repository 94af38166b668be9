import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../shell.mjs";
import { inColdPage, solveAll } from "../browser.mjs";
import { atLeast, atMost, expectShortest, time, totalTime } from "../figures.mjs";
import { commandLine, native } from "../native.mjs";
import { solveFile } from "../process.mjs";
import { release1 } from "../release-1.mjs";

export const title = "Korf's 100 fifteen-puzzles";
const FILE = resolve(root, process.env.FEWEST_KORF || "../shared/outside/korf100.txt");

/** @param {unknown[]} tiles */
function grid(tiles) {
  const cells = tiles.map((tile) => (Number(tile) === 0 ? "." : tile));
  return [0, 4, 8, 12].map((row) => cells.slice(row, row + 4).join(" ")).join("/");
}

/** @param {string[]} boards */
function againstRelease1(boards) {
  const program = release1();
  if (!program) {
    console.log("  not compared with release 1, which is not in this repository's history");
    return [];
  }
  const [ours, theirs] = [
    solveFile(commandLine, boards).milliseconds,
    solveFile(program, boards).milliseconds,
  ];
  return [
    atLeast(theirs / ours, 2, "x faster", `tables included: ${time(ours)}; release 1: ${time(theirs)}`),
  ];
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
    atMost(wasm / ours, 2, "x native", `Chromium: ${time(wasm)} for all; native: ${time(ours)}`),
    ...againstRelease1(boards),
  ];
}
