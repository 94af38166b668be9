import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { cell, gallery, occupied, openCard, paste, pastWelcome, press, pressInHeader, title } from "./page";
import { part } from "./parts";

const opener = (page: Page, name: string) => gallery(page).getByRole("button", { name, exact: true });
const card = (page: Page, title: string) => gallery(page).getByRole("listitem").filter({ hasText: title });
const mode = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function choose(page: Page, name: string) {
  await openCard(page, name);
  await expect(title(page)).toHaveText(name);
}

test.beforeEach(({ page }) => page.goto(pastWelcome));

test("the gallery opens at the family of the current puzzle, marks it, and keeps its riddles", async ({
  page,
}) => {
  await press(page, "Puzzles");
  await expect(gallery(page).getByRole("listitem")).toHaveCount(7);
  await expect(gallery(page).locator("[aria-current]")).toHaveText("Knight Spirit");
  await expect(card(page, "Guarini's problem")).toContainText("16 moves");
  await expect(card(page, "Guarini, crossed")).toContainText("Solvable?");
  await press(gallery(page), "Tiles");
  await expect(card(page, "Five tiles")).toContainText("Solvable?");
  await expect(part.cardLevels(gallery(page)).first()).toHaveText("Easy");
  let cards = 0;
  for (const family of [
    "Mazes",
    "Toys",
    "Tiles",
    "Blocks",
    "Cars",
    "Sokoban",
    "Dots",
    "Knights",
    "Chess",
    "Graphs",
  ]) {
    await press(gallery(page), family);
    cards += await gallery(page).getByRole("region", { name: family }).getByRole("listitem").count();
  }
  expect(cards).toBe(96);
  await press(gallery(page), "Mine");
  await expect(gallery(page).getByRole("heading", { level: 3 })).toHaveText(["My puzzles"]);
  await page.mouse.click(2, 2);
  await expect(gallery(page)).toBeHidden();
});

test("choosing a puzzle opens it in Play, and can be undone", async ({ page }) => {
  await choose(page, "The passing bay");
  await expect(gallery(page)).toBeHidden();
  await expect(mode(page, "Play")).toHaveAttribute("aria-pressed", "true");
  expect(await occupied(page)).toEqual(["a1", "e1"]);
  await page.keyboard.press("Control+z");
  await expect(title(page)).toHaveText("Knight Spirit");
});

test("a mixed cast has its rules in one sentence", async ({ page }) => {
  await choose(page, "Make way for the king");
  await expect(part.rule(page)).toHaveText("Each piece moves as in chess, to an empty square.");
});

test("the keyboard walks the cards, and Escape gives the focus back", async ({ page }) => {
  const puzzles = page.getByRole("button", { name: "Puzzles", exact: true });
  await puzzles.press("Enter");
  await expect(opener(page, "Knight Spirit")).toBeFocused();
  for (const [key, name] of [
    ["End", "The hardest Knight Spirit"],
    ["Home", "Knight Spirit"],
    ["ArrowRight", "Guarini's problem"],
    ["ArrowDown", "The hardest Knight Spirit"],
    ["ArrowUp", "Guarini's problem"],
  ] as const) {
    await page.keyboard.press(key);
    await expect(opener(page, name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(title(page)).toHaveText("Guarini's problem");
  await puzzles.press("Enter");
  await expect(opener(page, "Guarini's problem")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(puzzles).toBeFocused();
});

test("next and previous go round the presets, and on from a board of one's own", async ({ page }) => {
  await pressInHeader(page, "Next puzzle");
  await expect(title(page)).toHaveText("Guarini's problem");
  await choose(page, "Open field");
  await pressInHeader(page, "Previous puzzle");
  await expect(title(page)).toHaveText("Hanoi, three discs");
  await paste(page, "title: Mine\nmoves: step\nstart: 1.\ngoal: .1");
  await expect(title(page)).toHaveText("Mine");
  await pressInHeader(page, "Next puzzle");
  await expect(title(page)).toHaveText("Open field");
});

test("a game won by hand shows as a best score, after a reload too", async ({ page }) => {
  await mode(page, "Play").click();
  await choose(page, "Five queens make peace");
  for (const name of ["c5", "c4", "e5", "e3", "b5", "b2", "d5", "d1"])
    await cell(page, "Board", name).click();
  await press(page, "Puzzles");
  await expect(card(page, "Five queens")).toContainText(/4 moves\s*Your best: perfect/);
  await page.reload();
  await expect(title(page)).toHaveText("Five queens make peace");
  await press(page, "Puzzles");
  await expect(card(page, "Five queens")).toContainText("Your best: perfect");
  await expect(gallery(page).getByRole("listitem").filter({ hasText: "Your best" })).toHaveCount(1);
  await expect(opener(page, "Chess")).toContainText("1 of 5 won");
});

test("in Chinese on a phone, the header is one row and nothing overflows", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await pressInHeader(page, "中文");
  await page.reload();
  await press(page, "谜题");
  await expect(page.getByRole("listitem").filter({ hasText: "瓜里尼问题" })).toContainText("16 步");
  expect((await page.getByRole("banner").boundingBox())?.height).toBeLessThan(60);
  for (const area of [page.locator("html"), part.dialogBody(page)])
    expect(await area.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
