// Times work on a seeded graph with costs, in a cold app, in the same way as the row `scrub`.
//
// The slider jumps to 21 steps, Shift and an arrow move a node 21 times, and the cost of the only edge to the
// goal is changed 21 times. The medians count. After an edit the engine writes the graph as text, and in
// Search the worker must then read that and search it afresh.
//
// "Lay it out afresh" is pressed once, and "New exam graph" 7 times for each of three wishes. There the worst
// counts, since work of over 150 ms would have to show its progress.

import { inColdApp } from "../browser.mjs";
import { atMost, median, time } from "../figures.mjs";
import { largestGraph } from "../graphs.mjs";

export const title =
  "an edit or a scrub on a graph of 200 nodes and 2,000 edges until it is painted, in Chromium";
const TWO_FRAMES_MS = 2000 / 60;
/** Longer work would have to show its progress. */
const PAUSE_MS = 150;
const TIMES = 21;

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {"scrub" | "move" | "cost" | "exam" | "layOut"} Act */

/**
 * Runs in the page. Each time has two parts: until the part that `watched` selects has changed, and the
 * browser's work on the next frame. The idle wait for that frame is left out.
 * @param {Element} board
 * @param {{ act: Act, watched: string, count: number }} trial
 */
async function repeat(board, { act, watched, count }) {
  const root = /** @type {ShadowRoot} */ (board.shadowRoot);
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLInputElement} */ (root.querySelector(selector));
  /** @param {string} name */
  const press = (name) =>
    [...root.querySelectorAll("button")].find((one) => one.textContent?.trim() === name)?.click();
  /** @type {(field: HTMLInputElement, value: number, event: string) => void} */
  const enter = (field, value, event) => {
    field.value = `${value}`;
    field.dispatchEvent(new Event(event));
  };
  /** @type {Record<Act, (turn: number) => unknown>} */
  const acts = {
    // The golden ratio spreads the steps evenly, backwards as well as forwards.
    scrub: (turn) =>
      enter(
        find("[type=range]"),
        Math.floor(Number(find("[type=range]").max) * ((turn * 0.618) % 1)),
        "input",
      ),
    move: (turn) =>
      find(".drawn-on").dispatchEvent(
        new KeyboardEvent("keydown", { key: turn % 4 < 2 ? "ArrowUp" : "ArrowDown", shiftKey: true }),
      ),
    cost: (turn) => enter(find(".in-place"), 500 + turn, "change"),
    exam: () => press("New exam graph"),
    layOut: () => press("Lay it out afresh"),
  };
  const times = [];
  for (let turn = 1; turn <= count; turn += 1) {
    await new Promise((rested) => setTimeout(rested, 150));
    const changes = { attributes: true, characterData: true, childList: true, subtree: true };
    const shown = new Promise((resolve) => new MutationObserver(resolve).observe(find(watched), changes));
    const began = performance.now();
    acts[act](turn);
    await shown;
    const drawing = performance.now() - began;
    await new Promise(requestAnimationFrame);
    const frameBegan = performance.now();
    await new Promise((afterPaint) => setTimeout(afterPaint));
    times.push(drawing + performance.now() - frameBegan);
  }
  return times;
}

/** @type {(page: Page, act: Act, watched: string, count?: number) => Promise<number[]>} */
const timed = (page, act, watched, count = TIMES) =>
  page.locator("fewest-puzzle").evaluate(repeat, { act, watched, count });

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const pick = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

/** @param {Page} page */
async function trials(page) {
  const link = `#v=1&p=${Buffer.from(largestGraph()).toString("base64url")}&mode=search&algorithm=ucs`;
  await page.goto(`${page.url().split("#")[0]}${link}`);
  await page.locator(".counter", { hasText: /\/ [\d,]+$/ }).waitFor();
  const scrub = await timed(page, "scrub", ".lead");
  await pick(page, "Draw");
  await pick(page, "N198");
  const move = await timed(page, "move", ".graph > svg");
  const layOut = await timed(page, "layOut", ".graph > svg", 1);
  await pick(page, "Search");
  await page.getByRole("slider").press("End");
  await page.locator(".lead", { hasText: "This is the goal" }).waitFor();
  await page.getByRole("button", { name: "Edit the graph" }).click();
  await pick(page, /^N198(,|$)/);
  await pick(page, /^edge from N198 to G/);
  const cost = await timed(page, "cost", ".lead .sentence");
  await pick(page, "Draw");
  const exam = [];
  await page.getByText("Exam graphs").click();
  for (const lesson of ["inconsistent", "greedy-fails", "different-orders"]) {
    await page.getByRole("combobox", { name: "It shows that" }).selectOption(lesson);
    exam.push(...(await timed(page, "exam", ".graph", 7)));
  }
  return { scrub, move, cost, layOut, exam };
}

export default async function measure() {
  const { scrub, move, cost, layOut, exam } = await inColdApp(trials);
  /** @type {(times: number[], what: string) => import("../figures.mjs").Figure} */
  const painted = (times, what) =>
    atMost(
      median(times),
      TWO_FRAMES_MS,
      " ms",
      `${what}: the median of ${TIMES}; the worst: ${time(Math.max(...times))}`,
    );
  return [
    painted(scrub, "a jump in UCS"),
    painted(move, "moving a node in Draw"),
    painted(cost, "changing a cost in Search, until the new answer"),
    atMost(Math.max(...layOut), PAUSE_MS, " ms", "laying it out afresh"),
    atMost(
      Math.max(...exam),
      PAUSE_MS,
      " ms",
      `an exam graph: the worst of ${exam.length}; the median: ${time(median(exam))}`,
    ),
  ];
}
