import { DOTS, holding, ROOM } from "../browser/level-steps";
import {
  cell,
  chooseView,
  linkTo,
  moveButtons,
  paste,
  pastWelcome,
  press,
  puzzleElement,
  traceTable,
} from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

async function walk(page, ...cells) {
  for (const name of cells) await cell(page, "Board", name).click();
}

test("the coach warns of a lost move, and then shows the box and the reason", async ({ page }) => {
  await page.goto(linkTo(ROOM, "&mode=play"));
  await press(page, "Coach");
  await walk(page, "c3", "c2", "d2");
  await expect(holding(page, "box")).toHaveAttribute("aria-label", /a dead end/);
  await walk(page, "d3");
  await expect(page.getByText("The box on d4 can never be pushed to a target.").first()).toBeVisible();
  await press(page, "Undo");
  await expect(page.getByText(/4 moves to go/).first()).toBeVisible();
});

test("dead squares are shown on request", async ({ page }) => {
  await page.goto(linkTo(ROOM, "&mode=play"));
  await press(page, "Dead squares");
  await expect(page.getByRole("gridcell", { name: /dead square/ })).toHaveCount(14);
});

test("dots are eaten as the player passes, and come back on Undo", async ({ page }) => {
  await page.goto(linkTo(DOTS, "&mode=play"));
  await walk(page, "c4", "b4");
  await expect(holding(page, "dot")).toHaveCount(2);
  await press(page, "Undo");
  await expect(holding(page, "dot")).toHaveCount(3);
});

for (const [level, reason] of [
  ["#####/#@-$#/#.--#/#####", "The box on d3 can never be pushed to a target."],
  ["#######/#.$$.@#/#-----#/#######", "The box on c3 is frozen"],
  ["#########/#@$-$-..#/#########", "The search tried every order of pushes"],
  ["#######/#@#-$.#/#######", "Walls cut the box on e2 off from the player."],
]) {
  test(`the impossible level ${level} says why`, async ({ page }) => {
    await page.goto(linkTo(`rules: sokoban\nlevel: ${level}`, "&mode=play"));
    await expect(part.verdict(page)).toContainText(reason);
  });
}

test("a solution lists its steps as arrows, and counts its pushes", async ({ page }) => {
  await page.goto(linkTo(ROOM, "&step=1"));
  await expect(part.verdict(page)).toContainText(/3 moves.*2 pushes/s);
  await expect(moveButtons(page)).toHaveText([/1 →/, /2 →/, /3 →/]);
});

test("Search says where h comes from, and every view has the level", async ({ page }) => {
  await page.goto(linkTo(DOTS, "&mode=search&algorithm=astar&step=1"));
  await expect(puzzleElement(page)).toContainText("h = 2 to the nearest dot + 6 to join them all = 8");
  await chooseView(page, "trace");
  await expect(traceTable(page).getByRole("img").first()).toHaveAttribute("aria-label", /# o \. @ \. o #/);
  await chooseView(page, "compare-race");
  await expect(page.getByText(/^The shortest is 8 moves/).first()).toBeVisible();
  await press(page, "Quiz");
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("h");
  await expect(page.getByText("the shortest tree that joins the dots")).toBeVisible();
});

test("a pasted collection is a deck with its titles", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "#####\n#@$.#\n#####\nTitle: One\n\n######\n#@ $.#\n######\nTitle: Two\n");
  await expect(part.title(page)).toHaveText("One");
  await page.getByRole("button", { name: "Next board" }).click();
  await expect(part.title(page)).toHaveText("Two");
});
