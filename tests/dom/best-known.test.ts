import { ROOKS } from "../browser/engine-boards";
import { cell, linkTo, press, UNPROVED } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const CLAIMS = /perfect|optim|(?<!not )proved shortest/i;

test("hints lead to the goal in ever fewer moves, and the win is not called perfect", {
  timeout: 270_000,
}, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(linkTo(ROOKS, "&mode=play"));
  await expect(part.tally(page)).toContainText(/\d+\s*best known, not proved/);
  for (let left = Infinity; left > 1; ) {
    await press(page, "Hint");
    const hint = await part.advice(page).filter({ hasText: "Try" }).textContent();
    const [, from, to, count] = /(\w\d)–(\w\d)\D*(\d+)?/.exec(hint);
    // Near the goal the way is proved, and its length goes unsaid.
    if (!count) break;
    expect(Number(count)).toBeLessThan(left);
    left = Number(count);
    await cell(page, "Board", from).dragTo(cell(page, "Board", to));
  }
  while ((await part.verdict(page).count()) === 0) {
    await press(page, "Hint");
    const [, from, to] = /(\w\d)–(\w\d)/.exec(
      await part.advice(page).filter({ hasText: "Try" }).textContent(),
    );
    await cell(page, "Board", from).dragTo(cell(page, "Board", to));
  }
  await expect(part.verdict(page)).toContainText(/Solved with help.*(best known|best that Fewest found)/s);
  await expect(part.verdict(page)).not.toContainText(CLAIMS);
});

test("an answer key gives the best known, and says so", async ({ page }) => {
  await page.goto(linkTo(ROOKS, "&sheet=1&answers=1"));
  const key = part.answerKey(page);
  await expect(key).toContainText(UNPROVED, { timeout: 60_000 });
  await expect(key).toContainText("a student may find a shorter one");
  await expect(part.keyMoves(key).getByRole("listitem").first()).toBeVisible();
});
