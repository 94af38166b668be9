// The built app with its clock held still, so that a picture of it does not depend on the computer's speed.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../shell.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Window & typeof globalThis & { isWorking: boolean, passTime(milliseconds: number): void }} Held */

export const SCREEN = { width: 1280, height: 736 };
const MOST_TRIES = 50;

/** Runs in the page. Time stands still, and the display has no frames, but for calls of `passTime`. */
function holdClock() {
  let now = 0;
  let lastId = 0;
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    lastId += 1;
    waiting.set(lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  /** @type {Held} */ (window).passTime = (milliseconds) => {
    now += milliseconds;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
}

/** Runs in the page. `isWorking` holds from an order to the engine's worker until it reports that it is idle. */
function watchEngine() {
  const held = /** @type {Held} */ (window);
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        held.isWorking = data.type !== "idle";
      });
    }

    /** @param {unknown} order */
    postMessage(order) {
      held.isWorking = true;
      super.postMessage(order);
    }
  };
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} link From its `#` on, or empty for a first visit.
 */
export async function openApp(browser, link) {
  const page = await browser.newPage({ viewport: SCREEN, locale: "en-US", colorScheme: "light" });
  await page.addInitScript(holdClock);
  await page.addInitScript(watchEngine);
  await page.goto(`${pathToFileURL(join(dist, "index.html"))}${link}`);
  return page;
}

/** @type {(page: Page, milliseconds: number) => Promise<void>} */
export const passTime = (page, milliseconds) =>
  page.evaluate((time) => /** @type {Held} */ (window).passTime(time), milliseconds);

/**
 * A PNG of the page, once the engine is idle and the picture has stopped changing.
 * @param {Page} page
 */
export async function photograph(page) {
  let before;
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    await page.waitForFunction(() => !(/** @type {Held} */ (window).isWorking), null, { polling: 10 });
    await passTime(page, 0);
    // The time that a solve took differs from run to run.
    const png = await page.screenshot({
      animations: "disabled",
      style: ".verdict .detail { display: none }",
    });
    if (before?.equals(png)) return png;
    before = png;
  }
  throw new Error(`The picture never stopped changing at ${page.url()}`);
}
