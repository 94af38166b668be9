// In the app, playing and watching share one board.

import { button, counter, linkTo, move, numbers, occupied, paste, presetLink, press } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const LANE = "moves: step\nstart: AB.../#####\ngoal: A...B/#####";

test("the board takes a move before Solve, and the app has no Solution tab", async ({ page }) => {
  await page.goto(linkTo(LANE));
  await expect(part.tabButtons(page)).toHaveText(["Draw", "Play", "Search", "Quiz"]);
  await move(page, "b2", "c2");
  await expect(numbers(page)).toHaveText(["1", "3"]);
  await expect(page).toHaveURL(/mode=play/);
});

test("a move takes over from the solution, whose moves are not counted as the player's", async ({ page }) => {
  await page.goto(linkTo(LANE, "&step=2"));
  await expect(counter(page)).toHaveText("2 / 3");
  await move(page, "d2", "c2");
  await expect(numbers(page)).toHaveText(["1", "2", "3"]);
  await page.reload();
  await expect(part.tally(page)).toContainText(/1\s*your moves\s*2\s*the solver's/);
  await move(page, "c2", "d2");
  await move(page, "d2", "e2");
  await expect(part.verdict(page)).toContainText("You made 3 moves, and the solver made 2.");
  await press(page, "Puzzles");
  await expect(page.getByRole("region", { name: "My puzzles" })).not.toContainText("Best scores");
});

test("Solve plays from where the game is, and can be paused, stepped and taken over", async ({ page }) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await move(page, "b2", "c2");
  await press(page, "Solve from here");
  await press(page, "Pause");
  await page.keyboard.press("End");
  await expect(part.verdict(page)).toContainText("You made 1 move, and the solver made 2.");
  await press(page, "Step back");
  await expect(counter(page)).toHaveText("2 / 3");
  await move(page, "a2", "b2");
  await expect(numbers(page)).toHaveText(["2", "1", "3"]);
  expect(await occupied(page)).toEqual(["b2", "d2"]);
});

test("Solve at the start gives the answer with its proof, and a first move from there is a clean game", async ({
  page,
}) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("3 moves proved shortest");
  await page.keyboard.press("End");
  await page.keyboard.press("Home");
  for (const [from, to] of ["bc", "cd", "de"]) await move(page, `${from}2`, `${to}2`);
  await expect(part.verdict(page)).toContainText("Perfect!");
});

test("a link to a board shows the game that is under way on it, or offers it beside the solution", async ({
  page,
}) => {
  await page.goto(linkTo(LANE, "&mode=play"));
  await move(page, "b2", "c2");
  await page.goto(presetLink("guarini"));
  await page.goto(linkTo(LANE));
  await expect(numbers(page)).toHaveText(["1", "3"]);
  await page.goto(linkTo(LANE, "&step=3"));
  await press(page, "Back to the game");
  expect(await occupied(page)).toEqual(["a2", "c2"]);
});

test("an embedded board keeps its Solution tab, where a drag moves nothing", async ({ page, host }) => {
  await host(`<fewest-puzzle>${LANE}</fewest-puzzle>`);
  await expect(button(page, "Solution")).toHaveAttribute("aria-pressed", "true");
  await move(page, "b2", "c2");
  expect(await occupied(page)).toEqual(["a2", "b2"]);
});

test("a proof that needed no search says how it was made", async ({ page }) => {
  await page.goto(presetLink("moving-toys", "&step=1"));
  await expect(part.verdict(page)).toContainText("No search was needed: the best pairing");
});

test("each contest's input gets that contest's note", async ({ page }) => {
  const board = "1\n01011\n110 1\n01110\n01010\n00100\n";
  for (const [text, reading, note] of [
    [board, "Read as UVa 10422", "would print “Unsolvable in less than 11 move(s).”"],
    [board.replace(" ", "*"), "Read as Knight Spirit", "gives up past 15 moves and would print -1"],
  ]) {
    await page.goto(presetLink("guarini"));
    await paste(page, text);
    await press(page, "Solve");
    await expect(part.layout(page)).toContainText(reading);
    await expect(part.layout(page)).toContainText(note);
  }
});
