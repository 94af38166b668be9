import {
  deal,
  explore,
  move,
  numbers,
  occupied,
  paste,
  pastWelcome,
  press,
  puzzleElement,
} from "../browser/page";
import { part, verdictOfKind } from "../browser/parts";
import { expect, test } from "./fixtures";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

async function open(page, text?: string) {
  await page.goto(pastWelcome);
  if (text) await paste(page, text);
  await press(page, "Play");
  await explore(page);
}

test("the coach judges each move, and the histogram's marker follows", async ({ page }) => {
  await open(page, TRAP);
  await expect(page.getByText("560 positions can reach this goal")).toBeVisible();
  await press(page, "Coach");
  await expect(part.gradedMoves(page)).toHaveCount(9);
  await move(page, "b2", "b1");
  await expect(part.advice(page)).toContainText("wrong way: it cost you two. 7 moves to go.");
  await expect(part.histogram(page).locator("[aria-current]")).toHaveAttribute("title", /at 7 moves/);
  await press(puzzleElement(page), "Undo");
  await move(page, "d1", "d2");
  await expect(part.advice(page)).toContainText("kept to a shortest path. 5 moves to go.");
  await press(page, "Solve from here");
  await expect(part.verdict(page)).toContainText("Finished for you 6 moves");
  await press(page, "Restart");
  expect(await occupied(page)).toEqual(["d3", "b2", "d1"]);
});

test("a bar deals from its layer, and a distance that no board has is refused with the greatest", async ({
  page,
}) => {
  await open(page);
  await page.getByRole("button", { name: /^62 positions at 39 moves/ }).click();
  await expect(numbers(page).last()).toHaveText("39");
  await deal(page, 40);
  await expect(page.getByRole("alert")).toContainText("39");
});

test("a space too large to table says so, with its size", async ({ page }) => {
  await open(page, "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15");
  await expect(page.getByText("20,922,789,888,000 arrangements: too many to table")).toBeVisible();
});

test("an impossible board shows its reason on the board", async ({ page }) => {
  await open(page, "moves: step\nstart: 12/3.\ngoal: 21/3.");
  await expect(verdictOfKind(page, "impossible")).toContainText("Parity");
  await expect(part.blamedOnBoard(page)).toHaveCount(2);
});

test("a challenge gives nothing away until it is asked to", async ({ page, host }) => {
  await host('<fewest-puzzle preset="greedy-trap" mode="play" challenge></fewest-puzzle>');
  await expect(part.tally(page)).toContainText("Show");
  await expect(part.tally(page)).not.toContainText("6");
  await expect(part.histogram(page).or(part.arrows(page)).or(part.badges(page))).toHaveCount(0);
  await press(page, "Show");
  await expect(numbers(page).last()).toHaveText("6");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
