// Finds the longest task on the page's thread, from loading fewest.js until a board shows its answer.
//
// The processor is slowed four times, and the median of 7 cold loads counts. The browser reports no task
// under 50 ms, so that is the least figure.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../../shell.mjs";
import { inColdBrowser } from "../browser.mjs";
import { atMost, median } from "../figures.mjs";

export const title =
  "the longest task while a page loads fewest.js and shows a board, in Chromium slowed four times";
const SLOWDOWN = 4;
const RUNS = 7;
const TARGET_MS = 100;

/**
 * Runs in the page, ahead of fewest.js, and watches until the board has its answer. It does its own
 * waiting, since Playwright's locators would add tasks of their own.
 */
async function longestTask() {
  // The browser tells of no task shorter than this.
  let longest = 50;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask", buffered: true });
  const isShown = () => document.querySelector("fewest-puzzle")?.shadowRoot?.querySelector(".verdict.proved");
  const deadline = performance.now() + 30_000;
  while (!isShown()) {
    if (performance.now() > deadline) throw new Error("The board never showed its answer.");
    await new Promise(requestAnimationFrame);
  }
  // The answer has yet to be painted, and a task is told of only after it ends.
  await new Promise((later) => setTimeout(later, 500));
  return longest;
}

/** @type {(script: string, folder: string) => Promise<number>} */
function load(script, folder) {
  const host = join(folder, "host.html");
  writeFileSync(
    host,
    `<!doctype html><script>window.longestTask = (${longestTask})();</script>
    <script src="${pathToFileURL(script)}"></script><fewest-puzzle preset="knight-spirit"></fewest-puzzle>`,
  );
  return inColdBrowser(
    // A page of the same origin, so that the process that is slowed is the one that loads the script.
    (page) => page.goto(pathToFileURL(folder).href),
    async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.goto(pathToFileURL(host).href);
      return page.evaluate("window.longestTask");
    },
  );
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "fewest-start-"));
  const longest = /** @type {number[]} */ ([]);
  try {
    while (longest.length < RUNS) longest.push(await load(join(dist, "fewest.js"), folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
  return [atMost(median(longest), TARGET_MS, " ms", `the median of ${RUNS} cold loads`)];
}
