import { expect, test } from "./fixtures";
import { press } from "./page";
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
