import type { Page } from "@playwright/test";
import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { presetLink, press } from "./page";
import { part } from "./parts";
import { open, trace } from "./quiz-steps";

test("h is marked and drawn, and the link asks the same question", async ({ page, context }) => {
  const rows = trace("astar");
  await open(page, "h");
  await page.getByLabel("h", { exact: true }).fill(`${rows[0].h + 1}`);
  await press(page, "Check");
  await expect(part.verdict(page)).toContainText(`Not quite h = 1 + 2 + 1 + 1 = ${rows[0].h}`);
  await expect(part.stageBadges(page)).toHaveCount(4);
  await press(page, "Next question");
  await expect(page).toHaveURL(/step=1/);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("h", { exact: true }).fill(`${rows[1].h}`);
  await other.keyboard.press("Enter");
  await expect(part.verdict(other)).toContainText("Right");
});

/** Clicks the middle of a cell of Mud, which has 7 rows and 9 columns. */
async function clickMud(page: Page, name: string): Promise<void> {
  const { x, y, width, height } = await page.getByRole("grid").boundingBox();
  const [column, row] = ["abcdefghi".indexOf(name[0]), 7 - Number(name[1])];
  await page.mouse.click(x + (width * (column + 0.5)) / 9, y + (height * (row + 0.5)) / 7);
}

test("on a maze any frontier cell is an answer, and no other cell is", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=quiz&step=5"));
  await expect(page.getByText("Tap a frontier cell")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  for (const name of ["h2", "b4"]) await clickMud(page, name);
  await expect(part.verdict(page)).toHaveCount(0);
  await clickMud(page, "a3");
  await expect(part.verdict(page)).toContainText("Right");
  await expect(page.getByRole("button", { name: /^a3 .*taken next/ })).toBeVisible();
  await press(page, "Next question");

  // This cell waits too far back to have a button.
  await expect(page.getByText("Tap a frontier cell")).toBeVisible();
  await expect(page.getByRole("button", { name: /^c3 / })).toHaveCount(0);
  await clickMud(page, "c3");
  await expect(part.verdict(page)).toContainText("Not quite");
  await page.reload();
  await expect(part.verdict(page)).toContainText("Not quite");
  await expect(page.getByText("1 of 2 right")).toBeVisible();
});

test("the tree is answered by keyboard, and says which node was taken", async ({ page }) => {
  await open(page, "next");
  await expect(page.getByRole("img", { name: /search tree/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await part.quizOptions(page).first().focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(part.verdict(page)).toContainText("Not quite");
  await expect(page.getByRole("button", { name: /your answer/ })).toBeFocused();
  await expect(page.getByRole("button", { name: /1 \+ 4 = 5.*taken next/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);
});
