// Times 40 Knight Spirit boards of depth 24, the median depth, against the textbook IDA* in native code.
//
// A time runs from the call to the answer, and the worst of 3 runs counts. The engine is first warmed on 20
// boards with another goal. When it builds an atlas, that board and the rest move to a new browser.

import { boardsAt } from "../boards.mjs";
import { inColdPage, solveAll } from "../browser.mjs";
import { speedUp } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "depth-24 boards in Chromium, engine warm, no atlas yet";
const DEPTH = 24;
const BOARDS = 40;
const RUNS = 3;

/**
 * With the colours swapped the goal is another, so warming up leaves nothing that the boards can use.
 * @param {string} text
 */
const recoloured = (text) => text.replace(/[01]/g, (colour) => (colour === "0" ? "1" : "0"));

async function measureOnce() {
  const boards = boardsAt(DEPTH, BOARDS);
  const warmUp = boardsAt(DEPTH).slice(-20).map(recoloured);
  const solves = [];
  while (solves.length < boards.length) {
    const rest = boards.slice(solves.length);
    const solved = await inColdPage((page) => solveAll(page, warmUp).then(() => solveAll(page, rest)));
    // Enough searching on one goal makes the engine build its atlas, and the rest need a new page.
    // A page's first board counts whatever solved it, since nothing was there before it.
    const atlas = solved.findIndex(({ answer }) => answer.algorithm === "atlas");
    solves.push(...(atlas < 0 ? solved : solved.slice(0, Math.max(atlas, 1))));
  }
  return speedUp(solves, native("textbook", boards), DEPTH, 50);
}

export default async function measure() {
  const figures = [];
  while (figures.length < RUNS) figures.push(await measureOnce());
  return figures;
}
