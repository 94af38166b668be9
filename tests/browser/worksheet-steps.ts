// The steps that the worksheet tests share, with a browser and without one.

import { linkTo, press } from "./page";

export const TILES = "moves: step\nstart:\n123\n456\n7.8\ngoal:\n123\n456\n78.\n";

export const MARKUP = "<img src=x onerror=alert(1)> & 作业";

/** Ticks these kinds of question, as well as the usual one. */
export async function tick(page, ...kinds: string[]) {
  for (const name of kinds) await page.getByRole("checkbox", { name: new RegExp(name) }).check();
}

export async function ask(page, count: number, distance: number, ...kinds: string[]) {
  // The deal's seed, and so the length of each trace and the place of each page break.
  await page.addInitScript(() => {
    Math.random = () => 0.2026;
  });
  await page.goto(linkTo(TILES));
  await press(page, "Teach");
  await page.getByRole("textbox", { name: "Title", exact: true }).fill(MARKUP);
  await page.getByLabel("Number of boards").fill(`${count}`);
  await page.getByLabel("Moves from the goal").fill(`${distance}`);
  await tick(page, ...kinds);
  await press(page, "Make worksheet");
}
