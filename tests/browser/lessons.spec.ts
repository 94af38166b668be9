import AxeBuilder from "@axe-core/playwright";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { appUrl, expect, test } from "./fixtures";
import { press } from "./page";

for (const { id, texts } of readLessons()) {
  for (const [lang, text] of Object.entries(texts)) {
    test(`${id} reads through in ${lang} on a phone`, async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      await page.goto(`${appUrl}#v=1&lesson=${id}&lang=${lang}`);
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(text.title);
      const figures = page.locator(".lesson fewest-puzzle");
      const all = text.sections.flatMap(({ parts }) => parts).filter(({ kind }) => kind === "figure").length;
      expect(await figures.count()).toBeLessThan(all);
      for (const question of await page.locator(".predict button").all()) {
        // A figure that grows as it comes into view could move the button in the middle of a real click.
        await question.click({ trial: true });
        await question.press("Enter");
      }
      await expect(figures).toHaveCount(all);
      for (const figure of await figures.all()) {
        await figure.scrollIntoViewIfNeeded();
        await expect(figure.locator(".stage svg").first()).toBeVisible();
      }
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }
}

test("a lesson opens from the menu, is presented a figure at a time, and gives the board back", async ({
  page,
}) => {
  await page.goto(appUrl);
  await press(page, "Lessons");
  await page.getByRole("link", { name: /Why greedy fails/ }).click();
  await expect(page).toHaveURL(/#v=1&lesson=greedy$/);
  await press(page, "Present");
  await expect(page.locator(".slide fewest-puzzle")).toHaveCount(1);
  await expect(page.locator(".counter")).toHaveText("0 / 4");
  for (let click = 0; click < 5; click++) await page.keyboard.press("PageDown");
  await expect(page.getByRole("heading", { level: 2 })).toContainText(
    "How many extra moves does the blocker cost?",
  );
  await page.keyboard.press("PageDown");
  await expect(page.locator(".duel")).toBeVisible();
  await press(page, "Stop presenting");
  await page.goBack();
  await expect(page.locator("fewest-puzzle .title")).toHaveText("Knight Spirit");
});

test("an unknown lesson is named", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&lesson=magic`);
  await expect(page.getByRole("alert")).toContainText("magic");
});
