import { violations } from "./axe";
import { open, TITLE } from "./export-tab";
import { textsOf } from "./exporting";
import { expect, test } from "./fixtures";
import { cell, linkTo, move, occupied, pastWelcome, press, pressInNew, textBox } from "./page";
import { part } from "./parts";

const CORNER = "pieces: blocks\nmoves: glide\nstart: AB./.../#CC\ngoal: ??A/???/???\n";
const LANE = "pieces: blocks\nmoves: car\nstart: AA.B./...B./.....\ngoal: ???AA/?????/?????\n";

async function drag(page, grid, names, release = true) {
  await cell(page, grid, names[0]).hover();
  await page.mouse.down();
  for (const name of names.slice(1)) await cell(page, grid, name).hover();
  if (release) await page.mouse.up();
}

/** The row and the column of the piece that is on its way. */
async function flight(page) {
  const [x, y] = (await part.movingPiece(page).getAttribute("transform")).match(/[\d.]+/g);
  return [(y - 50) / 100, (x - 50) / 100];
}

test("a dragged car stops at the one in its way, and moves as far as it got", async ({ page }) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await drag(page, "Board", ["b3", "c2", "e3"], false);
  expect(await flight(page)).toEqual([0, 1]);
  await page.mouse.up();
  await move(page, "d3", "d1");
  expect(await occupied(page)).toEqual(["b3", "c3", "d2", "d1"]);
  await move(page, "b3", "e3");
  await expect(part.verdict(page)).toContainText("1 more than the optimum");
});

test("a glide is dragged round corners as one move", async ({ page }) => {
  await page.goto(linkTo(CORNER, "&mode=play"));
  await drag(page, "Board", ["a3", "a2", "c2", "c3"]);
  await expect(part.verdict(page)).toContainText("Perfect");
});

test("blocks are played by keyboard, from any of their cells", async ({ page }) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await cell(page, "Board", "d2").press("Enter");
  await expect(cell(page, "Board", "b3")).toHaveAccessibleName("b3, starred car A, can move");
  await cell(page, "Board", "b3").press("Enter");
  await expect(cell(page, "Board", "e3")).toHaveAccessibleName("e3, empty, can be moved to");
  await cell(page, "Board", "e3").press("Enter");
  await expect(part.verdict(page)).toContainText("Perfect");
});

test("a puzzle of blocks is drawn from a fresh start, by pointer and by keyboard", async ({ page }) => {
  await page.goto(pastWelcome);
  await press(page, "Draw");
  await pressInNew(page, "Blocks");
  await drag(page, "Start", ["a3", "b3"]);
  await press(page, "Extend");
  await drag(page, "Start", ["b3", "b2"]);
  await press(page, "Blocks");
  await drag(page, "Start", ["b5", "c5"]);
  await cell(page, "Start", "d1").focus();
  await page.keyboard.down("Shift");
  for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  await expect(textBox(page)).toHaveValue(/start:\n..AA\n..AA\nBB.C\n.B.C\n...C\n/);
  await cell(page, "Start", "d2").click();
  await cell(page, "Goal", "a5").click();
  await expect(textBox(page)).toHaveValue(/goal:\nC...\nC...\nC...\n.AA.\n.AA.\n/);
  for (const _ of ["the goal", "the three cells"]) await press(page, "Undo");
  expect(await occupied(page, "Start")).toEqual(["c5", "d5", "c4", "d4", "a3", "b3", "b2"]);
});

test("pictures of blocks stand alone", async ({ page }) => {
  await open(page, `title: ${TITLE}\n${LANE}`);
  expect(await textsOf(page, "Board")).toMatch(/Start.*\?.*Goal/);
  expect(await textsOf(page, "Solution")).toMatch(/1\. d3–d2.*2\. a3–d3/);
});

test("an element solves a preset of cars, with no axe violation", async ({ page, host }) => {
  await host('<fewest-puzzle preset="gridlock"></fewest-puzzle>');
  await expect(part.verdict(page)).toContainText("51 moves proved shortest");
  expect(await violations(page, "fewest-puzzle")).toEqual([]);
});
