import { expect, test } from "./fixtures";
import { counter, KNIGHT_SAMPLE, moveButtons, paste, pastWelcome, press } from "./page";
import { part, verdictOfKind } from "./parts";

test.beforeEach(({ page }) => page.goto(pastWelcome));

test("the pasted Knight Spirit sample takes 7, and its second board says what the judge prints", async ({
  page,
}) => {
  await paste(page, KNIGHT_SAMPLE);
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("7 moves proved shortest");
  await press(page, "Next board");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("18 moves");
  await expect(page.getByText("would print -1. The true length is 18.")).toBeVisible();
});

test("keys, the scrubber and the move list all move the same playhead", async ({ page }) => {
  await press(page, "Solve");
  await expect(verdictOfKind(page, "proved")).toBeVisible();
  await page.keyboard.press("End");
  await expect(part.piecesAtHome(page)).toHaveCount(24);
  for (const [key, shown] of [
    ["ArrowLeft", 6],
    ["Home", 0],
    ["PageDown", 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(counter(page)).toHaveText(`${shown} / 7`);
  }
  await moveButtons(page).nth(3).click();
  await expect(counter(page)).toHaveText("4 / 7");
  await page.getByRole("slider").fill("2");
  await expect(page.locator("[aria-current=step]")).toContainText(/^\s*2 /);
});
