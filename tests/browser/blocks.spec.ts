import AxeBuilder from "@axe-core/playwright";
import { open, TITLE, textsOf } from "./exporting";
import { appUrl, expect, test } from "./fixtures";
import { cell, deal, linkTo, move, occupied, paste, presetLink, press, textBox } from "./page";

const CORNER = "pieces: blocks\nmoves: glide\nstart: AB./.../#CC\ngoal: ??A/???/???\n";
const LANE = "pieces: blocks\nmoves: car\nstart: AA.B./...B./.....\ngoal: ???AA/?????/?????\n";
const verdict = (page) => page.locator(".verdict");

async function drag(page, grid, names, release = true) {
  await cell(page, grid, names[0]).hover();
  await page.mouse.down();
  for (const name of names.slice(1)) await cell(page, grid, name).hover();
  if (release) await page.mouse.up();
}

/** The row and the column of the piece that is on its way. */
async function flight(page) {
  const [x, y] = (await page.locator(".stage .flight").getAttribute("transform")).match(/[\d.]+/g);
  return [(y - 50) / 100, (x - 50) / 100];
}

test("Huarong Dao has three countings, and the one chosen outlasts a reload and can be undone", async ({
  page,
}) => {
  await page.goto(presetLink("huarong-dao"));
  await press(page, "Solve");
  await expect(page.locator(".countings b")).toHaveText(["116", "90", "81"]);
  await press(page, "116 One square");
  await expect(verdict(page)).toContainText("116 moves proved shortest");
  await page.reload();
  await expect(verdict(page)).toContainText("116 moves proved shortest");
  await expect(page.locator(".heading .title")).toHaveText("Huarong Dao");
  await page.keyboard.press("Control+z");
  await expect(verdict(page)).toContainText("81 moves proved shortest");
});

test("a glide is animated round what is in its way", async ({ page }) => {
  await page.goto(linkTo(CORNER));
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("1 move");
  await expect(page.locator(".stage .arrow.trail")).toHaveCount(3);
  await expect(page.locator(".stage .highlight.last")).toHaveCount(5);
});

test("a dragged car stops at the one in its way, and moves as far as it got", async ({ page }) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await drag(page, "Board", ["b3", "c2", "e3"], false);
  expect(await flight(page)).toEqual([0, 1]);
  await page.mouse.up();
  await move(page, "d3", "d1");
  expect(await occupied(page)).toEqual(["b3", "c3", "d2", "d1"]);
  await move(page, "b3", "e3");
  await expect(verdict(page)).toContainText("1 more than the optimum");
});

test("a glide is dragged round corners as one move", async ({ page }) => {
  await page.goto(linkTo(CORNER, "&mode=play"));
  await drag(page, "Board", ["a3", "a2", "c2", "c3"]);
  await expect(verdict(page)).toContainText("Perfect");
});

test("blocks are played by keyboard, from any of their cells", async ({ page }) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await cell(page, "Board", "d2").press("Enter");
  await expect(cell(page, "Board", "b3")).toHaveAccessibleName("b3, starred car A, can move");
  await cell(page, "Board", "b3").press("Enter");
  await expect(cell(page, "Board", "e3")).toHaveAccessibleName("e3, empty, can be moved to");
  await cell(page, "Board", "e3").press("Enter");
  await expect(verdict(page)).toContainText("Perfect");
});

test("the histogram belongs to the board's own positions, and deals from them", async ({ page }) => {
  await page.goto(presetLink("huarong-dao", "&mode=play"));
  await expect(page.locator(".space")).toContainText("25,955 positions");
  await deal(page, 7);
  await expect(page.locator(".tally")).toContainText(/7\s*the optimum|the optimum\s*7/);
  await expect(page.locator(".space")).toContainText("25,955 positions");
  await paste(page, "BAAC\nBAAC\nDEFG\nDEFG\nH..I");
  await press(page, "Play");
  await expect(verdict(page)).toContainText("Impossible");
  await expect(page.locator(".space")).not.toContainText("25,955");
});

test("a puzzle of blocks is drawn from a fresh start, by pointer and by keyboard", async ({ page }) => {
  await page.goto(appUrl);
  await press(page, "Draw");
  await page.getByText("New", { exact: true }).click();
  await press(page, "Blocks");
  await drag(page, "Start", ["a3", "b3", "b2"]);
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

test("a goal of single cells is opened by a tick, or by painting", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: AB./...\ngoal: ..A/B..\n", "&mode=edit"));
  await page.getByLabel("Open goal").check();
  await press(page, "Any");
  await cell(page, "Goal", "a1").click();
  await expect(textBox(page)).toHaveValue(/goal:\n\?\?A\n\?\?\?\n/);
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("3 moves proved shortest");
});

test("Search offers what fits, and cars get their own heuristic", async ({ page }) => {
  await page.goto(presetLink("gridlock", "&mode=search&algorithm=astar&step=1"));
  await expect(page.getByLabel("Heuristic")).toHaveValue("blocking");
  await expect(page.getByLabel("Algorithm").locator("option[value=bidirectional]")).toHaveCount(0);
  await expect(page.getByText("h = 2, the sum of the badges")).toBeVisible();
  await press(page, "Audit");
  await expect(page.getByText("Proved over all 4,780 positions.")).toHaveCount(2);
});

test("Check moves takes a block by any of its cells, and a worksheet deals blocks", async ({ page }) => {
  await page.goto(linkTo(LANE));
  await press(page, "Homework");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("d2-d1 b3-e3");
  await expect(verdict(dialog)).toContainText("Optimal 2 moves");
  await dialog.getByRole("textbox").fill("b3-d3");
  await expect(verdict(dialog)).toContainText("would put the block on another piece");
  await press(page, "Worksheet");
  await page.getByLabel("Number of boards").fill("2");
  await page.getByLabel("Moves from the goal").fill("2");
  await press(page, "Make worksheet");
  await expect(page.locator(".sheet-key .sheet-item h3")).toHaveText([/2 moves/, /2 moves/]);
});

test("pictures of blocks stand alone", async ({ page }) => {
  await open(page, `title: ${TITLE}\n${LANE}`);
  expect(await textsOf(page, "Board")).toMatch(/Start.*\?.*Goal/);
  expect(await textsOf(page, "Solution")).toMatch(/1\. d3–d2.*2\. a3–d3/);
});

test("an element solves a preset of cars, with no axe violation", async ({ page, host }) => {
  await host('<fewest-puzzle preset="gridlock"></fewest-puzzle>');
  await expect(verdict(page)).toContainText("51 moves proved shortest");
  expect((await new AxeBuilder({ page }).include("fewest-puzzle").analyze()).violations).toEqual([]);
});
