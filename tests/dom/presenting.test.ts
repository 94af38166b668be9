// What a click does to a presented quiz.

import { presetLink, pressInHeader } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

async function present(page, preset: string, keys: string) {
  await page.goto(presetLink(preset, keys));
  await pressInHeader(page, "Present");
}

for (const [exercise, preset, question] of [
  ["next", "aima-eight", "Which state is taken next?"],
  ["h", "knight-spirit", "What is h here?"],
  ["cut", "knight-spirit", "Is this branch cut?"],
]) {
  test(`in the quiz “${exercise}”, a click answers, the next asks again, and going back undoes each`, async ({
    page,
  }) => {
    await present(page, preset, `&mode=quiz&exercise=${exercise}`);
    await expect(page.getByText(question)).toBeVisible();
    const answer = part.verdict(page);
    await expect(answer).toHaveCount(0);
    await page.keyboard.press("PageDown");
    await expect(answer).toContainText("The answer");
    const first = (await answer.textContent()).replace(/\s+/g, " ").trim();
    await page.keyboard.press("ArrowDown");
    await expect(answer).toHaveCount(0);
    await expect(page.getByText(question)).toBeVisible();
    await page.keyboard.press("PageUp");
    await expect(answer).toHaveText(first);
    await page.keyboard.press("PageUp");
    await expect(answer).toHaveCount(0);
  });
}

test("a click gives the whole order on a graph", async ({ page }) => {
  await present(page, "two-ways-round", "&mode=quiz&algorithm=astar");
  await page.keyboard.press("PageDown");
  await expect(part.headline(page)).toHaveText("S, A, C, B, D, G");
  await page.keyboard.press("PageUp");
  await expect(part.verdict(page)).toHaveCount(0);
});

test("a click gives the solution of a quiz that is played", async ({ page }) => {
  await present(page, "moving-toys", "&mode=quiz&exercise=fewest");
  await page.keyboard.press("ArrowDown");
  await expect(part.verdict(page)).toContainText(/4 moves\s+proved shortest/);
});

test("outside a class, no key gives a quiz's answer", async ({ page }) => {
  await page.goto(presetLink("aima-eight", "&mode=quiz"));
  await expect(page.getByText("Which state is taken next?")).toBeVisible();
  for (const key of ["PageDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(part.verdict(page)).toHaveCount(0);
});
