// What the film shows: a first visit, A* on Romania, six searches in a maze, and BFS filling the map of Huarong Dao.

import { openApp, passTime, photograph } from "./app.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ png: Buffer, milliseconds: number }} Frame */

/** A GIF counts in hundredths of a second. */
const MOVE_FRAME_MS = 40;
const SEARCH_MS = 4200;
const MOST_SEARCH_FRAMES = 42;
const OPENING_MS = 1000;
const CLOSING_MS = 1600;
/** Playback is quicker than the app's own, to keep the film short. */
const PLAYBACK_SPEED = 1.4;

/** @type {(page: Page, milliseconds: number) => Promise<Frame>} */
const frameOf = async (page, milliseconds) => ({ png: await photograph(page), milliseconds });

/**
 * Presses Solve, and follows the solution to its end.
 * @param {Page} page
 */
async function solve(page) {
  /** @param {string} name */
  const button = (name) => page.getByRole("button", { name, exact: true });
  await button("Solve").waitFor();
  const frames = [await frameOf(page, OPENING_MS)];
  await button("Solve").dispatchEvent("click");
  await button("Pause").waitFor();
  while (await button("Pause").isVisible()) {
    frames.push(await frameOf(page, MOVE_FRAME_MS));
    await passTime(page, MOVE_FRAME_MS * PLAYBACK_SPEED);
  }
  return [...frames, await frameOf(page, CLOSING_MS)];
}

/**
 * Moves a search's slider evenly from its first step to its last.
 * @param {Page} page
 */
async function scrub(page) {
  await page.locator(".counter", { hasText: /\/ [1-9][\d,]*$/ }).waitFor();
  const slider = page.getByRole("slider", { name: "Step" });
  const frames = [await frameOf(page, OPENING_MS)];
  const lastStep = Number(await slider.getAttribute("max"));
  const count = Math.min(lastStep, MOST_SEARCH_FRAMES);
  for (let frame = 1; frame <= count; frame += 1) {
    const step = Math.round((lastStep * frame) / count);
    // Playwright's own `fill` would leave a focus ring on it.
    await slider.evaluate((/** @type {HTMLInputElement} */ input, value) => {
      input.valueAsNumber = value;
      input.dispatchEvent(new Event("input"));
    }, step);
    frames.push(await frameOf(page, frame < count ? SEARCH_MS / count : CLOSING_MS));
  }
  return frames;
}

const SCENES = [
  { link: "", shoot: solve },
  { link: "#v=1&preset=romania&mode=search&algorithm=astar", shoot: scrub },
  { link: "#v=1&preset=u-trap&mode=search&view=compare", shoot: scrub },
  { link: "#v=1&preset=huarong-dao&mode=search&view=map", shoot: scrub },
];

/** @param {import("@playwright/test").Browser} browser */
export async function shootScenes(browser) {
  const frames = [];
  for (const { link, shoot } of SCENES) {
    const page = await openApp(browser, link);
    frames.push(...(await shoot(page)));
    await page.close();
  }
  return frames;
}
