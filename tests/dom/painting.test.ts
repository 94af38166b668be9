import { cell, linkTo, openMenu, preset, press, pressInMenu, resizeTo, textBox } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

test("Clear drops a piece's own movement", async ({ page }) => {
  await page.goto(linkTo(preset("make-way"), "&mode=edit"));
  await expect(textBox(page)).toHaveValue(/N=knight/);
  await pressInMenu(page, "Clear");
  await expect(textBox(page)).toHaveValue(/^moves: king\nstart:/);
});

test("resized tiles are shuffled towards the usual goal, and can be solved", async ({ page }) => {
  await page.goto(linkTo(preset("aima-eight"), "&mode=edit"));
  await resizeTo(page, "Rows", 2);
  await expect(cell(page, "Goal", "b1")).toHaveAccessibleName("b1, tile 5");
  await press(page, "Shuffle");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("proved shortest");
});

test("unticking Rigid blocks undoes ticking it", async ({ page }) => {
  const toys = "moves: step\nstart:\n11.\n..1\ngoal:\n1.1\n.1.\n";
  await page.goto(linkTo(toys, "&mode=edit"));
  await openMenu(page);
  await page.getByLabel("Rigid blocks").check();
  await expect(textBox(page)).toHaveValue(/AA\.\n\.\.B/);
  await page.getByLabel("Rigid blocks").uncheck();
  await expect(textBox(page)).toHaveValue(toys);
});
