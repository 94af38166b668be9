// The steps that the search tests share, with a browser and without one.

import { openMenu } from "./page";

export const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

export const EIGHT = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";

export async function jump(page, step: number) {
  await openMenu(page);
  await page.getByLabel("Go to step").fill(`${step}`);
  await page.keyboard.press("Enter");
}
