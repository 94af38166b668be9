import type { Page } from "@playwright/test";
import { appUrl, expect, test } from "./fixtures";
import { linkTo, press } from "./page";

/** How many of these elements are wider than their room. */
const overflowing = (page: Page, selector: string): Promise<number> =>
  page.locator(selector).evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);

test("a maze of 200 by 200 is made in Draw, outlasts a reload, and lists its moves legibly", async ({
  page,
}) => {
  await page.goto(`${appUrl}#v=1&mode=edit`);
  await page.getByText("New", { exact: true }).click();
  await press(page, "Maze");
  for (const name of ["Rows", "Columns"]) {
    const field = page.getByRole("spinbutton", { name, exact: true });
    await field.fill("999");
    await field.blur();
    await expect(field).toHaveValue("200");
  }
  await press(page, "Random maze");
  await expect(page.locator(".close-up")).toContainText("a200");
  await page.reload();
  await press(page, "Solve");
  await expect(page.locator(".verdict")).toContainText("proved shortest");
  await expect(page.locator(".moves button").first()).toContainText("a200–");
  expect(await overflowing(page, ".moves button")).toBe(0);
  await press(page, "Homework");
  await expect(page.getByRole("dialog")).toContainText("A worksheet takes a maze of up to 64 a side");
});

test("Play says why it deals nothing where every position is a goal", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: A./..\ngoal: ??/??", "&mode=play"));
  await press(page, "Any");
  await expect(page.getByText("there is no unsolved board to deal")).toBeVisible();
});
