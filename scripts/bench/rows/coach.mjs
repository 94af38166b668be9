// Times a `solve` request and then a `coach` request, through the page's worker. They must fit in one frame.
//
// There is one Knight Spirit board of each depth from 1 to 39. Each board's time is its median of 5 runs, and
// the slowest board counts.

import { bundle } from "../../build/page.mjs";
import { boardsAt, DEEPEST } from "../boards.mjs";
import { inColdPage } from "../browser.mjs";
import { atMost, expectShortest, median, time } from "../figures.mjs";

export const title = "solving and coaching a position once the atlas exists, in Chromium";
const FRAME = 16.7;
const RUNS = 5;

/** @typedef {{ engine: typeof import("../../../www/src/engine/client") }} WithEngine */

export default async function measure() {
  const depths = Array.from({ length: DEEPEST }, (_, index) => index + 1);
  const boards = depths.flatMap((depth) => boardsAt(depth, 1));
  const rounds = await inColdPage(async (page) => {
    await page.addScriptTag({ content: await bundle("www/src/engine/client.ts", { globalName: "engine" }) });
    return page.evaluate(
      async ({ boards, runs }) => {
        const { run } = /** @type {Window & typeof globalThis & WithEngine} */ (window).engine;
        await run("space", { puzzle: boards[0] ?? "", insist: false });
        const rounds = [];
        while (rounds.length < runs) {
          const solves = [];
          for (const puzzle of boards) {
            const began = performance.now();
            const answer = await run("solve", { puzzle, options: {} });
            if (answer.status !== "solved") throw new Error(`Not solved:\n${puzzle}`);
            const { moves } = await run("coach", { puzzle, distance: answer.length });
            if (!moves.some((move) => move.change === "closer")) throw new Error(`No way home:\n${puzzle}`);
            solves.push({ answer, milliseconds: performance.now() - began });
          }
          rounds.push(solves);
        }
        return rounds;
      },
      { boards, runs: RUNS },
    );
  });
  for (const solves of rounds) expectShortest(solves, depths);
  const times = boards.map((_, index) =>
    median(rounds.map((solves) => solves[index]?.milliseconds ?? Number.NaN)),
  );
  return [
    atMost(Math.max(...times), FRAME, " ms", `the slowest board; the median one: ${time(median(times))}`),
  ];
}
