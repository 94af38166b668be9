// A choice counts where it was made, and nowhere else.

import { appUrl, expect, test } from "./fixtures";
import { deal, linkTo, move, openCard, paste, presetLink, press, title } from "./page";

const verdict = (page) => page.locator(".verdict");
const optimum = (page) => page.locator(".tally dd").last();
const card = (page, name: string) => page.getByRole("listitem").filter({ hasText: name });

async function solve(page) {
  await press(page, "Solution");
  await press(page, "Solve");
}

test("DFS picked in Search does not solve a dealt board, even after Back and a reload", async ({ page }) => {
  await page.goto(appUrl);
  await press(page, "Search");
  await page.getByLabel("Algorithm").selectOption("dfs");
  await press(page, "Play");
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel("Algorithm")).toHaveValue("dfs");
  await press(page, "Play");
  await deal(page, 10);
  await expect(optimum(page)).toHaveText("10");
  await solve(page);
  await expect(verdict(page)).toContainText("10 moves proved shortest");
});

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
    await page.getByLabel("Heuristic").selectOption("differences");
  },
  async "Patterns and then BFS"(page) {
    await page.goto(presetLink("five-move-eight", "&mode=search&algorithm=astar"));
    await page.getByLabel("Heuristic").selectOption("patterns");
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
    await expect(page.locator(".options button").first()).toBeVisible();
    await press(page, "Search");
    await expect(page.locator(".audit, .sentence")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a challenge keeps its answer from Search and the gallery, and ends with its board", async ({
  page,
}) => {
  await page.goto(presetLink("guarini", "&mode=play&challenge=1"));
  await press(page, "Search");
  await expect(page.getByText("a search would give its answer away")).toBeVisible();
  await press(page, "Puzzles");
  await expect(card(page, "Guarini's problem")).not.toContainText("16");
  await press(page.getByRole("dialog"), "The greedy trap");
  await expect(optimum(page)).toHaveText("6");
  await solve(page);
  await page.getByRole("list", { name: "Moves" }).getByRole("button").nth(1).click();
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  expect(link).not.toContain("challenge");
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(other.locator(".counter")).toHaveText("2 / 6");
});

test("a challenge's search is shown to a reader who asks for it", async ({ page }) => {
  await page.goto(presetLink("guarini", "&mode=search&challenge=1"));
  await press(page, "Show the search anyway");
  await expect(page.locator(".sentence")).toBeVisible();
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
    await press(page.locator("fewest-puzzle"), "Next puzzle");
    await expect(title(page)).toHaveText(next);
  }
});
