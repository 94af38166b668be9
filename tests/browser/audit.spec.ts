import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { chooseView, paste, pastWelcome, presetLink, press } from "./page";
import { part } from "./parts";

const KNIGHTS = "moves: knight\nstart: 10110/01.11/10111/01001/00000\ngoal: 11111/01111/00.11/00001/00000";

const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const choose = (page: Page, heuristic: string) =>
  page.getByRole("combobox", { name: "Heuristic" }).selectOption(heuristic);

async function open(page: Page, text: string, heuristic: string) {
  await page.goto(pastWelcome);
  await paste(page, text);
  await press(page, "Search");
  await chooseView(page, "audit");
  await choose(page, heuristic);
}

test("a sample finds the flaws of Knight Spirit's bounds, and claims no proof", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, KNIGHTS, "differences-1");
  await expect(card(page, "Consistent")).toContainText("Not consistent", { timeout: 20_000 });
  await expect(card(page, "Admissible")).toContainText(/No violation in a sample of [\d,]+: not a proof/);
  await expect(page.getByText(/Proved/)).toHaveCount(0);
  const peaks = part.overestimates(page.getByRole("img", { name: "h against the true distance" }));
  await expect(peaks).toHaveCount(0);

  await choose(page, "differences");
  await expect(card(page, "Admissible")).toContainText("Here h = 2, but the goal is 1 move away.");
  await expect(peaks.first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  await page.setViewportSize({ width: 360, height: 720 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("three full cards leave the plot whole, on a laptop and on a phone on its side", async ({ page }) => {
  await page.goto(presetLink("knight-maze", "&mode=search&view=audit&heuristic=manhattan&against=zero"));
  await expect(card(page, "Dominance")).toBeVisible();
  for (const [width, height] of [
    [1280, 720],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByText("true distance to the goal")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});
