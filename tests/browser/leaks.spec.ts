// A choice counts where it was made, and nowhere else.

import { expect, test } from "./fixtures";
import { card, optimum, solve, verdict } from "./leaks-steps";
import { counter, deal, gallery, pastWelcome, presetLink, press } from "./page";

test("DFS picked in Search does not solve a dealt board, even after Back and a reload", async ({ page }) => {
  await page.goto(pastWelcome);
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

test("a challenge keeps its answer from Search and the gallery, and ends with its board", async ({
  page,
}) => {
  await page.goto(presetLink("guarini", "&mode=play&challenge=1"));
  await press(page, "Search");
  await expect(page.getByText("a search would give its answer away")).toBeVisible();
  await press(page, "Puzzles");
  await expect(card(page, "Guarini's problem")).not.toContainText("16");
  await press(gallery(page), "Toys");
  await press(gallery(page), "The greedy trap");
  await expect(optimum(page)).toHaveText("6");
  await solve(page);
  await page.getByRole("list", { name: "Moves" }).getByRole("button").nth(1).click();
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  expect(link).not.toContain("challenge");
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(counter(other)).toHaveText("2 / 6");
});
