import { CORRIDOR, DEAD_END, GUARINI, TWENTY_FOUR } from "../browser/engine-boards";
import { counter, linkTo, paste, pastWelcome, press, pressInHeader, UNPROVED } from "../browser/page";
import { part, verdictOfKind } from "../browser/parts";
import { expect, test } from "./fixtures";

test("a clicker steps through a solution that is not proved, and then turns the board", async ({ page }) => {
  await page.goto(linkTo(`${TWENTY_FOUR}---\n${GUARINI}`));
  await pressInHeader(page, "Present");
  await page.keyboard.press("PageDown");
  await expect(part.headline(page)).toHaveText(UNPROVED);
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^1 /);
  await page.keyboard.press("End");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
});

for (const [name, puzzle, words] of [
  ["two pieces in a corridor", CORRIDOR, /The marked pieces?, toy [AB] on [ab]6.*cannot/],
  ["tiles in a dead end", DEAD_END, /The marked pieces?, tile \d+ on/],
] as const) {
  test(`${name} are shown on both grids`, async ({ page }) => {
    await page.goto(linkTo(puzzle));
    await press(page, "Solve");
    await expect(verdictOfKind(page, "impossible")).toContainText(words);
    await expect(part.blamedOnBoard(page).first()).toBeVisible();
    await expect(part.blamedInGoal(page).first()).toBeVisible();
  });
}

test("a board with no empty square says so", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "moves: step\nstart: AB/CD\ngoal: BA/CD");
  await press(page, "Solve");
  await expect(verdictOfKind(page, "impossible")).toContainText("no empty square");
});
