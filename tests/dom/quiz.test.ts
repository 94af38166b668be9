import { press } from "../browser/page";
import { part } from "../browser/parts";
import { EIGHT, open, trace } from "../browser/quiz-steps";
import { expect, test } from "./fixtures";

test("the positions that the command line takes are the right answers, with the tie rule in view", async ({
  page,
}) => {
  await open(page, "next");
  await expect(page.getByText("Ties go to the lowest h, then to the one generated first.")).toBeVisible();
  for (const { position } of trace("astar").slice(1)) {
    const spelt = position
      .split("/")
      .map((row) => [...row].join(" "))
      .join(" / ");
    await part
      .quizOptions(page)
      .filter({ has: page.getByRole("img", { name: spelt }) })
      .click();
    await expect(part.verdict(page)).toContainText(/Right.*lowest f/s);
    await press(page, "Next question");
  }
  await expect(page.getByText("5 of 5 right")).toBeVisible();
  await expect(page.getByText("no more questions")).toBeVisible();
});

test("a cut is marked by the bound, in an embedded element", async ({ page, host }) => {
  await host(`<fewest-puzzle exercise="cut">${EIGHT}</fewest-puzzle>`);
  for (const { f } of trace("idastar").slice(1, 5)) {
    await press(page, f > 5 ? "Cut" : "Not cut");
    await expect(part.verdict(page)).toContainText(new RegExp(`Right.*= ${f} [>≤] 5`, "s"));
    await press(page, "Next question");
  }
});

test("solving in the fewest moves keeps the optimum hidden", async ({ page }) => {
  await open(page, "fewest");
  await expect(part.tally(page)).toContainText("Show");
});

test("DFS is offered, states its rule, and explains a tie", async ({ page }) => {
  await open(page, "next");
  await page.getByLabel("Algorithm").selectOption("dfs");
  await expect(page.getByText("DFS takes the deepest state that is waiting.")).toBeVisible();
  await page.getByRole("button", { name: /depth 1.*no\. 2$/ }).click();
  await expect(part.verdict(page)).toContainText(/Right.*at depth 1.*generated later/s);
  await press(page, "Next question");
  await page.getByRole("button", { name: /depth 1.*no\. 3$/ }).click();
  await expect(part.verdict(page)).toContainText(/Not quite.*at depth 2/s);
});
