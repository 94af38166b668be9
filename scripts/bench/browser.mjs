// Runs dist/fewest.js, or the app, in a Chromium that has never seen it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../setup/chromium.mjs";
import { dist } from "../shell.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./figures.mjs").Solve} Solve */
/**
 * @typedef {Window & typeof globalThis & {
 *   Fewest: { solve(text: string, options?: object): Promise<Solve["answer"]> },
 *   wasmBytes: Promise<number>,
 * }} Measured
 */

/** Wasm memory never shrinks, so what the worker reports when it falls idle is its peak. */
function listenForMemory() {
  /** @type {Measured} */ (window).wasmBytes = new Promise((resolve) => {
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} args */
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => data.type === "idle" && resolve(data.memoryBytes));
      }
    };
  });
}

/**
 * @template T
 * @param {(page: Page) => Promise<unknown>} load
 * @param {(page: Page) => Promise<T>} work
 */
export async function inColdBrowser(load, work) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ locale: "en-US" });
    await load(page);
    // A browser that is still starting competes for the cores.
    await page.waitForTimeout(500);
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** @type {<T>(work: (page: Page) => Promise<T>) => Promise<T>} */
export const inColdPage = (work) =>
  inColdBrowser(async (page) => {
    await page.evaluate(listenForMemory);
    await page.addScriptTag({ path: join(dist, "fewest.js") });
  }, work);

/** @type {typeof inColdPage} */
export const inColdApp = (work) =>
  inColdBrowser((page) => page.goto(`${pathToFileURL(join(dist, "index.html"))}#v=1`), work);

/**
 * Solves each in turn, timed in the page from the call to the answer.
 * @type {(page: Page, puzzles: string[]) => Promise<Solve[]>}
 */
export const solveAll = (page, puzzles) =>
  page.evaluate(async (texts) => {
    const solves = [];
    for (const text of texts) {
      const began = performance.now();
      const answer = await /** @type {Measured} */ (window).Fewest.solve(text);
      solves.push({ answer, milliseconds: performance.now() - began });
    }
    return solves;
  }, puzzles);

/**
 * The engine's memory after the page's first solve.
 * @param {Page} page
 */
export const wasmBytes = (page) => page.evaluate(() => /** @type {Measured} */ (window).wasmBytes);
