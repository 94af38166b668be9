import type { Page } from "@playwright/test";
import { centreOf, dragMouse, type Point } from "./dragging";
import { expect, test } from "./fixtures";
import { cell, linkTo, occupied, press } from "./page";

const NO_BLOCKS = "pieces: blocks\nmoves: glide\nstart: ..../..../..../....\ngoal: ????/????/????/????\n";

const pointOn = (page: Page, grid: string, name: string): Promise<Point> => centreOf(cell(page, grid, name));

test("a crooked diagonal makes a rectangle, and Extend adds a cell to it", async ({ page }) => {
  await page.goto(linkTo(NO_BLOCKS, "&mode=edit"));
  await dragMouse(page, await pointOn(page, "Start", "a4"), await pointOn(page, "Start", "b3"));
  expect(await occupied(page, "Start")).toEqual(["a4", "b4", "a3", "b3"]);
  await press(page, "Extend");
  await cell(page, "Start", "c3").click();
  await expect(cell(page, "Start", "c3")).toHaveAccessibleName("c3, block A");
  for (const _ of ["the cell", "the rectangle"]) await press(page, "Undo");
  expect(await occupied(page, "Start")).toEqual([]);
});
