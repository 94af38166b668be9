import { DEEPEST, plainBfs, slowestBoard } from "../boards.mjs";
import { inColdPage, solveAll, wasmBytes } from "../browser.mjs";
import { atLeast, atMost, expectShortest, median, megabytes, time, totalTime } from "../figures.mjs";

export const title = "the slowest depth-39 board, cold in Chromium";
const RUNS = 5;

export default async function measure() {
  const board = slowestBoard();
  const runs = [];
  while (runs.length < RUNS) {
    const run = await inColdPage(async (page) => {
      const solves = await solveAll(page, [board]);
      expectShortest(solves, [DEEPEST]);
      return { milliseconds: totalTime(solves), bytes: await wasmBytes(page) };
    });
    runs.push(run);
  }
  const cold = median(runs.map((run) => run.milliseconds));
  const detail = `${time(cold)}; native plain BFS: ${time(plainBfs.milliseconds)}`;
  return [
    atLeast(plainBfs.milliseconds / cold, 8, "x faster", detail),
    atMost(megabytes(Math.max(...runs.map((run) => run.bytes))), 96, " MB", "wasm memory"),
  ];
}
