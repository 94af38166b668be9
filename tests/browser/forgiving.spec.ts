import type { Page } from "@playwright/test";
import { violations } from "./axe";
import { centreOf, dragMouse, type Point } from "./dragging";
import { expect, test } from "./fixtures";
import { button, cell, linkTo, occupied, press } from "./page";
import { part } from "./parts";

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

const LOT = "pieces: blocks\nmoves: car\nstart: AA.B/...B/..../....\ngoal: ??AA/????/????/????\n";

test("the exit is dragged round the edge, as one step for Undo, and moves by keys", async ({ page }) => {
  await page.goto(linkTo(LOT, "&mode=edit"));
  const exit = button(page, /^Exit/);
  await expect(exit).toHaveAccessibleName("Exit: right of d4");
  expect(await violations(page)).toEqual([]);
  const from = await centreOf(exit);
  await dragMouse(page, from, [from[0], (await pointOn(page, "Car park", "d2"))[1]]);
  await expect(exit).toHaveAccessibleName("Exit: right of d2");
  expect(await occupied(page, "Car park")).toEqual(["d4", "d3", "a2", "b2"]);
  await press(page, "Undo");
  await expect(exit).toHaveAccessibleName("Exit: right of d4");
  await exit.press("ArrowDown");
  await exit.press("ArrowLeft");
  await expect(exit).toHaveAccessibleName("Exit: left of a3");
});

test("the exit follows the edge on a resize, so the car in the way still has to move", async ({ page }) => {
  await page.goto(linkTo(LOT, "&mode=edit"));
  await press(page, "Columns: one more");
  await press(page, "Columns: one more");
  await expect(button(page, /^Exit/)).toHaveAccessibleName("Exit: right of f4");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("2 moves proved shortest");
});
