import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { counter, press, puzzleElement } from "./page";

const LINE = "moves: step\nstart: 1.....\ngoal: .....1";
const BOARD = "<fewest-puzzle></fewest-puzzle>";

const assign = (page: Page, values: object) =>
  puzzleElement(page).evaluate((element, all) => void Object.assign(element, all), values);

test("the same values again leave the reader alone, where an attribute overrules", async ({ page, host }) => {
  await host(BOARD);
  const values = { puzzle: LINE, mode: "watch", speed: 2, algorithm: null, loop: false, step: undefined };
  await assign(page, values);
  await page.getByRole("slider").fill("2");
  await assign(page, values);
  await expect(counter(page)).toHaveText("2 / 5");
  await press(page, "Draw");
  await assign(page, { ...values, speed: "2.0", algorithm: undefined });
  await expect(page.getByRole("grid", { name: "Maze" })).toBeVisible();
  await puzzleElement(page).evaluate((element) => element.setAttribute("mode", "watch"));
  await expect(page.getByRole("slider")).toBeVisible();
});
