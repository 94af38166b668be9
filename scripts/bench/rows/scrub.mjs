// Times jumps of the app's slider to 40 steps, backwards and forwards. A jump must fit in one frame.
//
// The searches are BFS in a generated maze and A* on a landscape, and the slower one's median counts. A time
// is that until the new picture is in the document, plus the browser's work on the next frame.

import { inColdApp } from "../browser.mjs";
import { atMost, median, time } from "../figures.mjs";

export const title =
  "from moving the slider until a search of a 64x64 maze is painted at that step, in Chromium";
const FRAME_MS = 1000 / 60;
const SIDE = "64";
const JUMPS = 40;
const SEARCHES = [
  { ground: "Random maze", algorithm: "bfs" },
  { ground: "Random landscape", algorithm: "astar" },
];

/**
 * Runs in the page. Each time has two parts: until the new picture is in the document, and the browser's
 * work on the next frame. The idle wait for that frame is left out.
 * @param {Element} board
 * @param {number} jumps
 */
async function scrub(board, jumps) {
  const root = /** @type {ShadowRoot} */ (board.shadowRoot);
  const slider = /** @type {HTMLInputElement} */ (root.querySelector("input[type=range]"));
  const facts = /** @type {Element} */ (root.querySelector(".facts"));
  const times = [];
  for (let jump = 1; jump <= jumps; jump += 1) {
    await new Promise((rested) => setTimeout(rested, 50));
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(facts, { characterData: true, subtree: true }),
    );
    // The golden ratio spreads the steps evenly, backwards as well as forwards.
    slider.valueAsNumber = Math.floor(Number(slider.max) * ((jump * 0.618) % 1));
    const began = performance.now();
    slider.dispatchEvent(new Event("input"));
    await shown;
    const drawing = performance.now() - began;
    await new Promise(requestAnimationFrame);
    const frameBegan = performance.now();
    await new Promise((afterPaint) => setTimeout(afterPaint));
    times.push(drawing + performance.now() - frameBegan);
  }
  return times;
}

/** @type {(page: import("@playwright/test").Page, ground: string, algorithm: string) => Promise<number[]>} */
async function scrubOn(page, ground, algorithm) {
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto(`${page.url().split("#")[0]}#v=1&preset=u-trap&mode=edit`);
  for (const name of ["Rows", "Columns"]) {
    await page.getByRole("spinbutton", { name }).fill(SIDE);
    await page.keyboard.press("Tab");
  }
  if (ground !== "Random maze") await page.getByText("More", { exact: true }).click();
  await press(ground);
  await press("Search");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption(algorithm);
  await page.locator(".counter", { hasText: /\/ [\d,]+$/ }).waitFor();
  return page.locator("fewest-puzzle").evaluate(scrub, JUMPS);
}

export default async function measure() {
  const figures = [];
  for (const { ground, algorithm } of SEARCHES) {
    const times = await inColdApp((page) => scrubOn(page, ground, algorithm));
    const detail = `${ground}, ${algorithm}: the median of ${JUMPS} jumps; the worst: ${time(Math.max(...times))}`;
    figures.push(atMost(median(times), FRAME_MS, " ms", detail));
  }
  return figures;
}
