// Times Cancel in the app, until the page has painted and the same worker has solved a six-move puzzle.
//
// Cancel is clicked at three moments in each of four searches of 40 distinct tiles on 8x8, and in the
// building of the Knight Spirit atlas. The worst of the 15 counts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../shell.mjs";
import { inColdApp } from "../browser.mjs";
import { atMost, median, time } from "../figures.mjs";

export const title =
  "from pressing Cancel in the app until it shows and the worker has solved again, in Chromium";
const TARGET = 100;
const SMALL = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
/** Milliseconds between Cancel appearing and being pressed. A longer search has more memory to free. */
const SEARCH_WAITS = [0, 500, 2000];
const ATLAS_WAITS = [0, 20, 40];

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {HTMLElement & { puzzle: string, solve(): Promise<import("../figures.mjs").Answer> }} PuzzleElement */
/** @typedef {{ puzzle: string, mode: string, algorithm: string, begin: string[], end: string, shown: string, order: string }} Work */

/** Forty distinct tiles in reverse order on 8x8: no search finishes it. */
function hopeless() {
  /** @param {string[]} labels */
  const grid = (labels) =>
    Array.from({ length: 8 }, (_, row) => labels.slice(row * 8, row * 8 + 8).join(" ")).join("\n");
  const labels = Array.from({ length: 64 }, (_, index) => (index < 40 ? `${index + 1}` : "."));
  return `moves: step\nstart:\n${grid(labels.toReversed())}\ngoal:\n${grid(labels)}\n`;
}

/**
 * Runs in the page. The clock starts at the click's own time stamp, so a busy page's delay counts.
 * @param {PuzzleElement} board
 * @param {{ small: string, shown: string }} expected
 */
function timeNextClick(board, { small, shown }) {
  /** @type {{ worker: Worker, type: string }[]} */
  const orders = [];
  const send = Worker.prototype.postMessage;
  /** @param {{ type: string }} order */
  Worker.prototype.postMessage = function (order) {
    orders.push({ worker: this, type: order.type });
    send.call(this, order);
  };
  async function painted() {
    do await new Promise(requestAnimationFrame);
    while (!board.shadowRoot?.textContent?.includes(shown));
    await new Promise((afterPaint) => setTimeout(afterPaint));
  }
  /** @param {Event} click */
  async function finish(click) {
    const other = /** @type {PuzzleElement} */ (document.createElement("fewest-puzzle"));
    other.puzzle = small;
    const [answer] = await Promise.all([other.solve(), painted()]);
    return {
      milliseconds: performance.now() - click.timeStamp,
      length: answer.length,
      orders: orders.map(({ type }) => type),
      workers: new Set(orders.map(({ worker }) => worker)).size,
    };
  }
  /** @type {Promise<Event>} */
  const clicked = new Promise((resolve) => window.addEventListener("click", resolve, { once: true }));
  return { outcome: clicked.then(finish) };
}

/**
 * Runs in the page, and looks at every frame: the atlas can be built within one of Playwright's pauses.
 * @param {Element} board
 * @param {string} name
 */
async function findButton(board, name) {
  for (let frame = 0; frame < 600; frame += 1) {
    await new Promise(requestAnimationFrame);
    const button = [...(board.shadowRoot?.querySelectorAll("button") ?? [])].find(
      ({ textContent }) => textContent?.trim() === name,
    );
    if (!button) continue;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  throw new Error(`${name} never appeared.`);
}

/** @type {(page: Page, work: Work, wait: number) => Promise<number>} */
async function cancel(page, { begin, end, shown, order, ...settings }, wait) {
  const board = page.locator("fewest-puzzle");
  await board.evaluate((element, settings) => void Object.assign(element, settings), settings);
  for (const name of begin) await page.getByRole("button", { name, exact: true }).click();
  const timing = await board.evaluateHandle(timeNextClick, { small: SMALL, shown });
  const { x, y } = await board.evaluate(findButton, end);
  await page.mouse.click(x, y, { delay: wait });
  const { milliseconds, ...facts } = await timing.evaluate(({ outcome }) => outcome);
  assert.deepEqual(facts, { length: 6, orders: [order, "start"], workers: 1 });
  return milliseconds;
}

/** @type {(name: string, work: Work, waits: number[]) => Promise<import("../figures.mjs").Figure>} */
async function worst(name, work, waits) {
  const times = [];
  for (const wait of waits) times.push(await inColdApp((page) => cancel(page, work, wait)));
  const detail = `${name}: the worst of ${times.length}; the median: ${time(median(times))}`;
  return atMost(Math.max(...times), TARGET, " ms", detail);
}

export default async function measure() {
  const figures = [];
  const search = { puzzle: hopeless(), mode: "watch", begin: ["Solve"] };
  // Once `auto` has a solution, Cancel becomes Stop.
  const stop = { algorithm: "auto", end: "Stop", shown: "Keep searching", order: "pause" };
  figures.push(await worst("auto", { ...search, ...stop }, SEARCH_WAITS));
  for (const algorithm of ["bfs", "astar", "idastar"]) {
    const ending = { algorithm, end: "Cancel", shown: "The search was cancelled.", order: "cancel" };
    figures.push(await worst(algorithm, { ...search, ...ending }, SEARCH_WAITS));
  }
  const puzzle = readFileSync(join(root, "www/presets/knight-spirit.txt"), "utf8");
  const atlas = {
    puzzle,
    mode: "watch",
    algorithm: "auto",
    begin: ["Play", "All positions, and new boards"],
    shown: "Table them",
  };
  return [
    ...figures,
    await worst("the Knight Spirit atlas", { ...atlas, end: "Cancel", order: "cancel" }, ATLAS_WAITS),
  ];
}
