// Times the map of a whole space in a cold app, from setting the link until the map is painted.
//
// The median of 5 runs is set against the time of the row `hardest`. Then the slider jumps to 40 steps of BFS
// on each map, timed as in the row `scrub`. The longest task is that on the page's thread over all of this.

import { inColdApp } from "../browser.mjs";
import { atMost, median, time } from "../figures.mjs";
import { hardestCold } from "../hardest.mjs";

export const title =
  "the map of a whole space, cold in Chromium: until it is on screen, and then scrubbing BFS on it";
/** Each preset, and how many times as long as the hardest knight board its map may take. */
const TARGETS = { "huarong-dao": 2, "aima-eight": 4 };
const FRAME_MS = 1000 / 60;
/** A task that is longer is felt as a pause. */
const LONGEST_TASK_MS = 100;
const RUNS = 5;
const JUMPS = 40;

/**
 * Runs in the page, and does its own waiting, since Playwright's locators would add tasks of their own.
 * @param {{ preset: string, jumps: number }} order
 */
async function openAndScrub({ preset, jumps }) {
  // The browser tells of no task shorter than this.
  let longest = 50;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });
  const app = document.querySelector("fewest-app")?.shadowRoot;
  const root = /** @type {ShadowRoot} */ (app?.querySelector("fewest-puzzle")?.shadowRoot);
  const afterPaint = () => new Promise((resolve) => setTimeout(resolve));

  const opened = performance.now();
  location.hash = `v=1&preset=${preset}&mode=search&view=map`;
  while (!root.querySelector("canvas[data-painted]")) await afterPaint();
  const shown = performance.now() - opened;

  const slider = /** @type {HTMLInputElement} */ (root.querySelector("input[type=range]"));
  while (slider.max === "0") await afterPaint();
  const times = [];
  for (let jump = 1; jump <= jumps; jump += 1) {
    await new Promise((rested) => setTimeout(rested, 50));
    // In a frame of its own, so that there is no idle wait for the next one.
    await new Promise(requestAnimationFrame);
    // The golden ratio spreads the steps evenly, backwards as well as forwards.
    slider.valueAsNumber = Math.floor(Number(slider.max) * ((jump * 0.618) % 1));
    const began = performance.now();
    slider.dispatchEvent(new Event("input"));
    await afterPaint();
    const drawing = performance.now() - began;
    const frameBegan = await new Promise(requestAnimationFrame);
    await afterPaint();
    times.push(drawing + performance.now() - Math.max(frameBegan, began + drawing));
  }
  return { shown, times, longest };
}

export default async function measure() {
  const yardstick = (await hardestCold()).milliseconds;
  const figures = [];
  for (const [preset, target] of Object.entries(TARGETS)) {
    const runs = [];
    while (runs.length < RUNS)
      runs.push(await inColdApp((page) => page.evaluate(openAndScrub, { preset, jumps: JUMPS })));
    const shown = median(runs.map((run) => run.shown));
    const times = runs.flatMap((run) => run.times);
    figures.push(
      atMost(
        shown / yardstick,
        target,
        "x",
        `${preset}: ${time(shown)}; the hardest knight board: ${time(yardstick)}`,
      ),
      atMost(median(times), 2 * FRAME_MS, " ms", `the median jump; the worst: ${time(Math.max(...times))}`),
      atMost(median(runs.map((run) => run.longest)), LONGEST_TASK_MS, " ms", "the page's longest task"),
    );
  }
  return figures;
}
