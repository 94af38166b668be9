// A choice counts where it was made, and an answer is shown only when it has been asked for.

import { card, optimum, solve, verdict } from "../browser/leaks-steps";
import {
  deal,
  gallery,
  linkTo,
  move,
  openCard,
  paste,
  pastWelcome,
  presetLink,
  press,
  pressInHeader,
  puzzleElement,
  title,
} from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

test("an algorithm that a link asks for is named, and can be given up", async ({ page }) => {
  await page.goto(presetLink("greedy-trap", "&algorithm=greedy-pairing"));
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("8 moves");
  await expect(page.getByText("Searched with Greedy pairing.")).toBeVisible();
  await press(page, "Find the shortest");
  await expect(verdict(page)).toContainText("6 moves proved shortest");
});

const hiddenHeuristics = {
  async "Differences in Audit"(page) {
    await page.goto(presetLink("knight-spirit", "&mode=search&view=audit"));
    await page.getByRole("combobox", { name: "Heuristic" }).selectOption("differences");
  },
  async "Patterns and then BFS"(page) {
    await page.goto(presetLink("five-move-eight", "&mode=search&algorithm=astar"));
    await page.getByRole("combobox", { name: "Heuristic" }).selectOption("patterns");
    await page.getByLabel("Algorithm").selectOption("bfs");
  },
};

for (const [name, pick] of Object.entries(hiddenHeuristics)) {
  test(`after ${name}, Moving Toys has an answer, a quiz and a search`, async ({ page }) => {
    await pick(page);
    await openCard(page, "Moving Toys");
    await solve(page);
    await expect(verdict(page)).toContainText("4 moves proved shortest");
    await press(page, "Quiz");
    await expect(part.quizOptions(page).first()).toBeVisible();
    await press(page, "Search");
    await expect(part.audit(page).or(part.sentence(page))).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a challenge's search is shown to a reader who asks for it", async ({ page }) => {
  await page.goto(presetLink("guarini", "&mode=search&challenge=1"));
  await press(page, "Show the search anyway");
  await expect(part.sentence(page)).toBeVisible();
});

test("a dealt board does not score under the name of its preset", async ({ page }) => {
  await page.goto(presetLink("hardest-eight", "&mode=play"));
  await deal(page, 1);
  await expect(optimum(page)).toHaveText("1");
  await expect(title(page)).toHaveText("Your puzzle");
  const blank = await page.getByRole("gridcell", { name: /empty/ }).getAttribute("aria-label");
  await move(page, "c1", blank.slice(0, 2));
  await expect(verdict(page)).toContainText("Perfect! 1 move");
  await press(page, "Puzzles");
  await expect(page.getByText("Best scores (1)")).toBeVisible();
  await press(gallery(page), "Tiles");
  await expect(card(page, "The hardest eight-puzzle")).toHaveCount(1);
  await expect(card(page, "The hardest eight-puzzle")).not.toContainText("Your best");
});

for (const help of ["Hint", "Coach"]) {
  test(`a win with the ${help} is not perfect, and is no score`, async ({ page }) => {
    await page.goto(linkTo("moves: step\nstart: 1.\ngoal: .1", "&mode=play"));
    await press(page, help);
    await move(page, "a1", "b1");
    await expect(verdict(page)).toContainText("Solved with help 1 move");
    await press(page, "Puzzles");
    await expect(page.getByRole("region", { name: "My puzzles" })).not.toContainText("Best scores");
  });
}

test("Deal refuses what is no number of moves", async ({ page }) => {
  await page.goto(presetLink("greedy-trap", "&mode=play"));
  for (const typed of ["", "-3", "2.5"]) {
    await deal(page, typed);
    await expect(page.getByRole("alert")).toContainText("Enter a whole number");
    await expect(title(page)).toHaveText("The greedy trap");
  }
});

test("a win offers the next board of its deck, and then the next puzzle", async ({ page }) => {
  const board = (name: string) => `title: ${name}\nmoves: step\nstart: 1.\ngoal: .1\n`;
  await page.goto(presetLink("knight-spirit", "&mode=play"));
  await paste(page, `${board("First")}---\n${board("Second")}`);
  for (const [shown, next] of [
    ["First", "Second"],
    ["Second", "Guarini's problem"],
  ]) {
    await expect(title(page)).toHaveText(shown);
    await move(page, "a1", "b1");
    await press(puzzleElement(page), "Next puzzle");
    await expect(title(page)).toHaveText(next);
  }
});

test("a challenge's Export says why it keeps the solution, after Next and Previous puzzle too", async ({
  page,
}) => {
  await page.goto(presetLink("guarini", "&mode=play&challenge=1."));
  for (const name of ["Next puzzle", "Previous puzzle"]) await pressInHeader(page, name);
  await expect(optimum(page)).toHaveText("Show");
  await press(page, "Share");
  await press(page, "Export");
  await press(page.getByRole("group", { name: "Solution", exact: true }), "TXT");
  await expect(page.getByRole("alert")).toContainText("This board is a challenge");
});

test("a card that asks whether it can be solved opens without saying", async ({ page }) => {
  await page.goto(pastWelcome);
  await openCard(page, "Guarini, crossed");
  await expect(optimum(page)).toHaveText("Show");
  await expect(verdict(page)).toHaveCount(0);
  await press(page, "Show");
  await expect(verdict(page)).toContainText("Impossible");
});

test("Present keeps the number to beat from the class", async ({ page }) => {
  await page.goto(presetLink("guarini", "&mode=play"));
  await expect(optimum(page)).toHaveText("16");
  await pressInHeader(page, "Present");
  await expect(optimum(page)).toHaveText("Show");
  // jsdom, like an iPhone, has no full screen to leave.
  await press(page, "Stop presenting");
  await expect(optimum(page)).toHaveText("16");
});

test("Reset choices brings back the usual search", async ({ page }) => {
  await page.goto(presetLink("aima-eight", "&mode=quiz"));
  await page.getByLabel("Algorithm").selectOption("ucs");
  await press(page, "Reset choices");
  await expect(page.getByLabel("Algorithm")).toHaveValue("astar");
  await expect(page.getByRole("button", { name: "Reset choices" })).toHaveCount(0);
});
