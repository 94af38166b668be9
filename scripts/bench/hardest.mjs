// The slowest Knight Spirit board, cold in Chromium. It is a target itself, and the yardstick of others.

import { DEEPEST, slowestBoard } from "./boards.mjs";
import { inColdPage, solveAll, wasmBytes } from "./browser.mjs";
import { expectShortest, median, totalTime } from "./figures.mjs";

const RUNS = 5;

async function measure() {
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
  return {
    milliseconds: median(runs.map((run) => run.milliseconds)),
    bytes: Math.max(...runs.map((run) => run.bytes)),
  };
}

/** @type {ReturnType<typeof measure> | undefined} */
let measured;

export function hardestCold() {
  measured ??= measure();
  return measured;
}
