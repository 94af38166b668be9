// What each release stored, opened by the app.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { occupied, openGallery, press } from "./page";
import { part } from "./parts";

const title = (page: Page) => part.title(page);
const cards = (page: Page) =>
  page
    .getByRole("region", { name: /^(My puzzles|我的谜题)$/ })
    .getByRole("list")
    .first()
    .getByRole("listitem");
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** Opens the app in a browser that holds a fixture, and gives the fixture. */
async function open(page: Page, url: string, format: number): Promise<Record<string, string>> {
  const fixture = JSON.parse(readFileSync(`tests/fixtures/storage-${format}.json`, "utf8"));
  await page.goto(`${url}blank`);
  await page.evaluate((values) => void Object.assign(localStorage, values), fixture);
  await page.goto(url);
  return fixture;
}

const SITE = { files: { "/blank": "<title>Blank</title>" } };

test("format 1 opens whole, and its records stay as they are", async ({ page, serve }) => {
  const fixture = await open(page, await serve(SITE), 1);
  await expect(title(page)).toHaveText("瓜里尼问题");
  await expect(part.themed(page).first()).toHaveAttribute("data-theme", "dark");
  await openGallery(page, "我的");
  await expect(cards(page)).toHaveText([/走廊.*最好成绩：2 步/s, /瓜里尼问题/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await stored(page)).toMatchObject(fixture);
});

test("format 2 opens whole: a game in a deck, its history, the items and the address", async ({
  page,
  serve,
}) => {
  const { "fewest:0:work": _work, ...lasting } = await open(page, await serve(SITE), 2);
  await expect(title(page)).toHaveText("Second");
  await expect(page.getByRole("button", { name: "Play", pressed: true })).toBeVisible();
  expect(await occupied(page)).toEqual(["b1"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await press(page, "Puzzles");
  await expect(cards(page)).toHaveText([/走廊.*Your best: 2 moves/s, /Week 3.*Deck of 2 boards/s]);
  await expect(cards(page).locator("[aria-current]")).toHaveText("Week 3");
  await press(page, "Close");
  await press(page, "Share");
  await expect(page.getByLabel("Where Fewest is published")).toHaveValue("https://example.org/fewest/");
  await press(page, "Close");

  await press(page, "Search");
  await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue("astar");
  await page.keyboard.press("Control+z");
  await press(page, "Play");
  await expect(title(page)).toHaveText("Corridor");
  expect(await stored(page)).toMatchObject(lasting);
});
