import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** Ten moves from the goal, with tile 10 on b2. */
export const FIFTEEN =
  "moves: step\nstart:\n5 1 2 4\n9 6 3 8\n13 10 7 11\n14 . 15 12\ngoal:\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 .\n";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

let loads = 0;

/** Loads the page anew at a link. A change of the fragment alone would keep what the last link set up. */
export async function openAfresh(page: Page, link: string): Promise<void> {
  loads += 1;
  await page.goto(link.replace("#", `?${loads}#`));
}

export async function boxOf(locator: Locator): Promise<Box> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not shown.`);
  return box;
}

/** Checks that all of something is in the window, with the page still at its top. */
export async function expectInView(page: Page, locator: Locator): Promise<void> {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
}

/** The controls in view. A list of moves is one, since Tab stops in it once, and a board is not one. */
export function controlsIn(scope: Page | Locator): Promise<string[]> {
  const controls = scope.locator('button:not([tabindex="-1"]), select, input, textarea, summary, a[href]');
  return controls.evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight)
      .map((one) => one.ariaLabel ?? one.textContent.trim()),
  );
}
