import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { cell, linkTo, numbers, occupied } from "./page";
import { FIFTEEN } from "./scenes";

/** A toy that has one move, and after it two. */
const CORRIDOR = "moves: step\nstart: 1...\ngoal: ...1";

const made = (page: Page) => numbers(page).first();

const hands: Record<string, (page: Page, name: string) => Promise<void>> = {
  mouse: (page, name) => cell(page, "Board", name).click(),
  touch: (page, name) => cell(page, "Board", name).tap(),
  keyboard: (page, name) => cell(page, "Board", name).press("Enter"),
};

// The date stands still unless a test moves it, so the machine's speed decides nothing.
test.beforeEach(({ page }) => page.clock.setFixedTime(0));

for (const [hand, tap] of Object.entries(hands)) {
  test.describe(hand, () => {
    test.use({ hasTouch: hand === "touch" });

    test("one tap slides a tile, and a later tap slides it back", async ({ page }) => {
      await page.goto(linkTo(FIFTEEN, "&mode=play"));
      await tap(page, "a1");
      await expect(cell(page, "Board", "b1")).toHaveAccessibleName(/tile 14/);
      await page.clock.setFixedTime(5000);
      await tap(page, "b1");
      await expect(cell(page, "Board", "a1")).toHaveAccessibleName(/tile 14/);
      await expect(made(page)).toHaveText("2");
    });

    test("tapping a tile and then its square makes one move", async ({ page }) => {
      await page.goto(linkTo(FIFTEEN, "&mode=play"));
      for (const name of ["a1", "b1", "a2", "a1"]) await tap(page, name);
      await expect(cell(page, "Board", "a1")).toHaveAccessibleName(/tile 13/);
      await expect(cell(page, "Board", "b1")).toHaveAccessibleName(/tile 14/);
      await expect(made(page)).toHaveText("2");
    });

    test("a piece with several moves waits to be told which, also straight after its only one", async ({
      page,
    }) => {
      await page.goto(linkTo(CORRIDOR, "&mode=play"));
      for (const name of ["a1", "b1", "b1"]) await tap(page, name);
      await expect(cell(page, "Board", "b1")).toHaveAccessibleName(/picked up/);
      await tap(page, "c1");
      await expect.poll(() => occupied(page)).toEqual(["c1"]);
      await expect(made(page)).toHaveText("2");
    });
  });
}

test("a tile can be dragged, and one that is dragged out and back stays", async ({ page }) => {
  await page.goto(linkTo(FIFTEEN, "&mode=play"));
  const drag = async (from: string, ...through: string[]): Promise<void> => {
    await cell(page, "Board", from).hover();
    await page.mouse.down();
    for (const name of through) await cell(page, "Board", name).hover();
    await page.mouse.up();
  };
  await drag("a1", "b1", "a1");
  await drag("c1", "b1");
  await expect(cell(page, "Board", "b1")).toHaveAccessibleName(/tile 15/);
  await expect(made(page)).toHaveText("1");
});
