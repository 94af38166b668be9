// The steps that the search tests share, with a browser and without one.

import { openMenu, paste, pastWelcome, press } from "./page";
import { part } from "./parts";

export const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

export const EIGHT = "moves: step\nstart: 283/164/7.5\ngoal: 123/8.4/765";

export async function jump(page, step: number) {
  await openMenu(page);
  await page.getByLabel("Go to step").fill(`${step}`);
  await page.keyboard.press("Enter");
}

export async function open(page, text: string | undefined, algorithm: string, heuristic?: string) {
  await page.goto(pastWelcome);
  if (text) await paste(page, text);
  await press(page, "Search");
  await page.getByLabel("Algorithm").selectOption(algorithm);
  if (heuristic) await page.getByRole("combobox", { name: "Heuristic" }).selectOption(heuristic);
  // The controls move down when the first step arrives.
  await part.sentence(page).waitFor();
}
