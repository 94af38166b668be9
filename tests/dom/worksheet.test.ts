import { appUrl, linkTo, press } from "../browser/page";
import { part } from "../browser/parts";
import { ask, TILES } from "../browser/worksheet-steps";
import { expect, test } from "./fixtures";

test("too few boards, or none, is said before any sheet is made", async ({ page }) => {
  await ask(page, 6, 40);
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await page.getByLabel("Moves from the goal").fill("1");
  await press(page, "Make worksheet");
  await expect(page.getByText("Only 2 boards can be dealt 1 move from the goal, not 6.")).toBeVisible();
  await press(page, "Use 2 boards");
  await expect(part.roomForAnswers(page)).toHaveCount(2);
});

test("a damaged link gives a message", async ({ page }) => {
  const mixed = `${TILES}---\n${TILES.replace("step", "king")}`;
  for (const link of [
    `${appUrl}#v=1&sheet=1`,
    linkTo(mixed, "&sheet=1"),
    linkTo(TILES, "&trace=as&sheet=1"),
  ]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("damaged");
  }
});
