import {
  cell,
  chooseView,
  deal,
  explore,
  linkTo,
  openMenu,
  paste,
  presetLink,
  press,
  textBox,
} from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const CORNER = "pieces: blocks\nmoves: glide\nstart: AB./.../#CC\ngoal: ??A/???/???\n";
const LANE = "pieces: blocks\nmoves: car\nstart: AA.B./...B./.....\ngoal: ???AA/?????/?????\n";

test("Huarong Dao has three countings, and the one chosen outlasts a reload and can be undone", async ({
  page,
}) => {
  await page.goto(presetLink("huarong-dao"));
  await press(page, "Solve");
  await expect(part.countingTotals(page)).toHaveText(["116", "90", "81"]);
  await press(page, "116 One square");
  await expect(part.verdict(page)).toContainText("116 moves proved shortest");
  await page.reload();
  await expect(part.verdict(page)).toContainText("116 moves proved shortest");
  await expect(part.title(page)).toHaveText("Huarong Dao");
  await page.keyboard.press("Control+z");
  await expect(part.verdict(page)).toContainText("81 moves proved shortest");
});

test("a glide is animated round what is in its way", async ({ page }) => {
  await page.goto(linkTo(CORNER));
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("1 move");
  await expect(part.trailArrows(page)).toHaveCount(3);
  await expect(part.lastMoveSquares(page)).toHaveCount(5);
});

test("the histogram belongs to the board's own positions, and deals from them", async ({ page }) => {
  await page.goto(presetLink("huarong-dao", "&mode=play"));
  await explore(page);
  await expect(part.space(page)).toContainText("25,955 solvable positions");
  await deal(page, 7);
  await expect(part.tally(page)).toContainText(/7\s*the optimum|the optimum\s*7/);
  await expect(part.space(page)).toContainText("25,955 solvable positions");
  await paste(page, "BAAC\nBAAC\nDEFG\nDEFG\nH..I");
  await press(page, "Play");
  await expect(part.verdict(page)).toContainText("Impossible");
  await expect(part.space(page)).not.toContainText("25,955");
});

test("a goal of single cells is opened by a tick, or by painting", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: AB./...\ngoal: ..A/B..\n", "&mode=edit"));
  await openMenu(page);
  await page.getByLabel("Open goal").check();
  await press(page, "Any");
  await cell(page, "Goal", "a1").click();
  await expect(textBox(page)).toHaveValue(/goal:\n\?\?A\n\?\?\?\n/);
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("3 moves proved shortest");
});

test("Search offers what fits, and cars get their own heuristic", async ({ page }) => {
  await page.goto(presetLink("gridlock", "&mode=search&algorithm=astar&step=1"));
  await expect(page.getByRole("combobox", { name: "Heuristic" })).toHaveValue("blocking");
  await expect(page.getByLabel("Algorithm").locator("option[value=bidirectional]")).toHaveCount(0);
  await expect(page.getByText("h = 1 for the red car + 1 in its way = 2")).toBeVisible();
  await chooseView(page, "audit");
  await expect(page.getByText("Proved over all 4,780 states.")).toHaveCount(2);
});

test("Check moves takes a block by any of its cells, and a worksheet deals blocks", async ({ page }) => {
  await page.goto(linkTo(LANE));
  await press(page, "Teach");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("d2-d1 b3-e3");
  await expect(part.verdict(dialog)).toContainText("Optimal 2 moves");
  await dialog.getByRole("textbox").fill("b3-d3");
  await expect(part.verdict(dialog)).toContainText("would put the block on another piece");
  await press(page, "Worksheet");
  await page.getByLabel("Number of boards").fill("2");
  await page.getByLabel("Moves from the goal").fill("2");
  await press(page, "Make worksheet");
  await expect(part.sheetItems(part.answerKey(page))).toHaveText([/2 moves/, /2 moves/]);
});
