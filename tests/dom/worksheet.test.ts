import { appUrl, press } from "../browser/page";
import { part } from "../browser/parts";
import { linkTo, MARKUP, TILES } from "../browser/worksheet-steps";
import { expect, test } from "./fixtures";

async function ask(page, count: number, distance: number, trace = "None") {
  // The deal's seed, and so the length of each trace and the place of each page break.
  await page.addInitScript(() => {
    Math.random = () => 0.2026;
  });
  await page.goto(linkTo(TILES));
  await press(page, "Homework");
  await page.getByRole("textbox", { name: "Title", exact: true }).fill(MARKUP);
  await page.getByLabel("Number of boards").fill(`${count}`);
  await page.getByLabel("Moves from the goal").fill(`${distance}`);
  await page.getByLabel("Search trace").selectOption({ label: trace });
  await press(page, "Make worksheet");
}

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
