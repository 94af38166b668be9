import { readFileSync } from "node:fs";
import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { cell, drop, occupied, paste, pastWelcome, press, puzzleElement, title } from "./page";

const sample = (name) => readFileSync(`tests/inputs/pasted/${name}`);
const BARE = sample("maze-zero-one-list.txt").toString();

const question = (page) => page.getByRole("group", { name: "Which puzzle do you mean?" });
const choose = (page, name) => question(page).getByRole("button", { name }).click();
const solve = (page) => puzzleElement(page).evaluate(async (element) => (await element.solve()).cost);

test("a question is a choice of pictures, and what it leaves open is settled in Draw", async ({ page }) => {
  await page.goto(pastWelcome);
  const before = await title(page).textContent();
  await paste(page, BARE);
  await expect(question(page).getByRole("button")).toHaveCount(3);
  expect(await violations(page)).toEqual([]);
  await press(page, "Keep the board that I had");
  await expect(title(page)).toHaveText(before);

  await paste(page, BARE);
  await choose(page, /top left corner to the bottom right/);
  await expect(cell(page, "Maze", "a6")).toBeVisible();
  expect(await solve(page)).toBe(14);
  await page.getByRole("combobox", { name: "Pieces move" }).selectOption("king");
  expect(await solve(page)).toBe(7);
});

test("a judge's maze gives its cells too, and a maze of rooms is walked from room to room", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await drop(page, sample("maze-corner-to-corner.txt"));
  await press(page, "Solve");
  await expect(page.getByText("with both its ends, prints 17")).toBeVisible();

  await drop(page, sample("maze-drawn.txt"));
  await expect(page.getByText("from one room to the next")).toBeVisible();
  await press(page, "Play");
  await cell(page, "Board", "b8").focus();
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect.poll(() => occupied(page)).toEqual(["b6"]);
});
