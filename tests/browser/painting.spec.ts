import { expect, test } from "./fixtures";
import { cell, linkTo, occupied, press, pressInMenu, textBox } from "./page";
import { boxOf, FIFTEEN } from "./scenes";

test("one click erases one tile of a fifteen-puzzle, and the board stays where it is", async ({ page }) => {
  await page.goto(linkTo(FIFTEEN, "&mode=edit"));
  await press(page, "Eraser");
  const tile = cell(page, "Start", "b2");
  const before = await boxOf(tile);
  await tile.click({ position: { x: 20, y: 5 }, delay: 50 });
  await expect(textBox(page)).toHaveValue(FIFTEEN.replace("13 10", "13 ."));
  for (const name of ["a4", "b4", "c4", "d4", "a3", "b3"]) await cell(page, "Start", name).click();
  await expect(page.getByText("8 pieces")).toBeVisible();
  expect(await boxOf(tile)).toEqual(before);
});

test("a page that shifts under a pressed pointer paints no second cell", async ({ page }) => {
  await page.goto(linkTo(FIFTEEN, "&mode=edit"));
  await press(page, "Eraser");
  const { x, y, height } = await boxOf(cell(page, "Start", "b2"));
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.evaluate((shift) => document.body.style.setProperty("padding-top", `${shift}px`), height);
  await page.mouse.move(x + 21, y + 21);
  await page.mouse.up();
  await expect(textBox(page)).toHaveValue(FIFTEEN.replace("13 10", "13 ."));
});

test("numbered tiles are drawn by pointer on a cleared board, each the next that is missing", async ({
  page,
}) => {
  await page.goto(linkTo("moves: knight\nstart: 11./...\ngoal: .../.11", "&mode=edit"));
  await pressInMenu(page, "Clear");
  await press(page, "Tiles");
  await cell(page, "Goal", "a2").click();
  await expect(cell(page, "Goal", "a2")).toHaveAccessibleName(/tile/);
  await cell(page, "Goal", "b2").hover();
  await page.mouse.down();
  for (const name of ["c2", "b2", "b1"]) await cell(page, "Goal", name).hover();
  await page.mouse.up();
  for (const name of ["c1", "b1", "a1", "a2"]) await cell(page, "Start", name).click();
  await expect(textBox(page)).toHaveValue("moves: step\nstart:\n4..\n321\ngoal:\n123\n.4.\n");

  await cell(page, "Start", "b1").click();
  expect(await occupied(page, "Start")).toEqual(["a2", "a1", "c1"]);
  await cell(page, "Start", "c2").click();
  await expect(cell(page, "Start", "c2")).toHaveAccessibleName("c2, tile 2");
});
