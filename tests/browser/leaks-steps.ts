// The steps that the tests of leaking choices share, with a browser and without one.

import { numbers, press } from "./page";
import { part } from "./parts";

export const verdict = (page) => part.verdict(page);
export const optimum = (page) => numbers(page).last();
export const card = (page, name: string) => page.getByRole("listitem").filter({ hasText: name });

export async function solve(page) {
  await press(page, "Play");
  await press(page, "Solve");
}
