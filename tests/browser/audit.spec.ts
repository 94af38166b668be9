import type { Page } from "@playwright/test";
import { appUrl, expect, test } from "./fixtures";
import { hopeless, paste, presetLink, press } from "./page";

const KNIGHTS = "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";
const SMALL = "moves: step\nstart: ABA/B.A/BAB\ngoal: AAB/B.A/BAB";

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const choose = (page: Page, heuristic: string) =>
  page.getByRole("combobox", { name: "Heuristic" }).selectOption(heuristic);

async function open(page: Page, text: string, heuristic: string) {
  await page.goto(appUrl);
  await paste(page, text);
  await press(page, "Search");
  await press(page, "Audit");
  await choose(page, heuristic);
}

test("a sample finds the flaws of Knight Spirit's bounds, and claims no proof", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, KNIGHTS, "differences-1");
  await expect(card(page, "Consistent")).toContainText("Not consistent", { timeout: 20_000 });
  await expect(card(page, "Admissible")).toContainText(/No violation in a sample of [\d,]+: not a proof/);
  await expect(page.getByText(/Proved/)).toHaveCount(0);
  const peaks = page.getByRole("img", { name: "h against the true distance" }).locator(".over");
  await expect(peaks).toHaveCount(0);

  await choose(page, "differences");
  await expect(card(page, "Admissible")).toContainText("Here h = 2, but the goal is 1 move away.");
  await expect(peaks.first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  await page.setViewportSize({ width: 360, height: 720 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("a whole space is a proof, and a counterexample loads and can be undone", async ({ page }) => {
  await open(page, SMALL, "differences-1");
  await expect(card(page, "Admissible")).toContainText("Proved over all 630 positions.");
  await expect(card(page, "Consistent")).toContainText("Not consistent");

  await choose(page, "differences");
  const refuted = card(page, "Admissible");
  await press(refuted, "Load this board");
  await press(refuted, "Undo");
  await press(refuted, "Load this board");
  await expect(refuted.getByRole("button", { name: "Loaded" })).toBeDisabled();
  const length = await page
    .locator("fewest-puzzle")
    .evaluate(async (element) => (await element.solve()).length);
  expect(length).toBe(1);
});

test("a long audit can be cancelled and begun again", async ({ page }) => {
  await open(page, hopeless(), "manhattan");
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled before any verdict.")).toBeVisible();
  await press(page, "Audit again");
  await expect(page.getByText(/The space is too large to go further/)).toBeVisible({ timeout: 25_000 });
});

test("two heuristics are laid over each other, and the one that dominates is named", async ({ page }) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=audit&heuristic=misplaced"));
  const verdict = page.getByRole("region", { name: "Dominance" });
  await page.getByLabel("Lay over it").selectOption("manhattan");
  await expect(verdict).toContainText("Manhattan distance dominates Misplaced");
  await expect(verdict).toContainText("of all 360 positions");
  await expect(page.locator(".audit-plot figcaption")).toContainText(/Misplaced\s*Manhattan distance/);
  await expect(page).toHaveURL(/against=manhattan/);
  await page.getByLabel("Heuristic").selectOption("differences");
  await expect(verdict).toContainText("Neither dominates");
  await expect(verdict.getByRole("img")).toHaveCount(2);
});
