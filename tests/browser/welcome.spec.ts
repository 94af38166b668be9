// A first visit.

import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { appUrl, button, cell, counter, gallery, numbers, occupied, paste, press, title } from "./page";
import { part } from "./parts";
import { boxOf, expectInView } from "./scenes";

const headline = (page) => page.getByRole("heading", { name: "How few moves can do it?" });

test.beforeEach(({ page }) => page.goto(appUrl));

test("the first screen has a puzzle, what Fewest is, and every way in", async ({ page }) => {
  for (const name of [
    "Solve",
    "Draw your own",
    /^Learn BFS/,
    "Moving Toys",
    "Knight Spirit",
    "Mazes",
    "Chess",
  ])
    await expectInView(page, button(page, name));
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await page.reload();
  await expect(headline(page)).toBeVisible();
  expect(page.url()).toBe(appUrl);
});

test("Solve plays the answer, moves nothing under the pointer, and leads to the search", async ({ page }) => {
  const before = await boxOf(button(page, "Solve"));
  await press(page, "Solve");
  await expect(page.getByText("4 moves · proved shortest", { exact: true })).toBeVisible();
  expect(await boxOf(button(page, "Solve"))).toEqual(before);
  await press(page, "Watch the search");
  await expect(button(page, "Search")).toHaveAttribute("aria-pressed", "true");
});

test("after a move, the solver goes on from there", async ({ page }) => {
  await cell(page, "Board", "b4").click();
  await press(page, "Solve from here");
  await expect(counter(page)).toHaveText("5 / 5");
});

test("the contest puzzles are one press away, and a family opens the gallery there", async ({ page }) => {
  await press(page, "Toys");
  await expect(gallery(page).getByRole("region", { name: "Toys" })).toBeVisible();
  await page.keyboard.press("Escape");
  await press(page, "Knight Spirit");
  await expect(title(page)).toHaveText("Knight Spirit");
  await expect(headline(page)).toBeHidden();
});

test("input that is refused takes the welcome away, so that its message shows", async ({ page }) => {
  await paste(page, "moves: night");
  await expect(page.getByRole("alert")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a touch moves a car, and the next visit is back at that game", async ({ page }) => {
    await expectInView(page, button(page, "Solve"));
    const before = await boxOf(part.stageBoard(page));
    await cell(page, "Board", "b4").tap();
    await expect.poll(() => occupied(page)).toContain("a4");
    expect(await boxOf(part.stageBoard(page))).toEqual(before);
    await page.goto("about:blank");
    await page.goto(appUrl);
    await expect(numbers(page)).toHaveText(["1", "4"]);
    await expect(headline(page)).toBeHidden();
  });
});
