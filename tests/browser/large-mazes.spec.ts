import type { Locator } from "@playwright/test";
import { appUrl, expect, test } from "./fixtures";
import { moveButtons, press, pressInNew } from "./page";
import { part } from "./parts";

/** How many of these elements are wider than their room. */
const overflowing = (elements: Locator): Promise<number> =>
  elements.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);

test("a maze of 200 by 200 is made in Draw, outlasts a reload, and lists its moves legibly", async ({
  page,
}) => {
  await page.goto(`${appUrl}#v=1&mode=edit`);
  await pressInNew(page, "Maze");
  for (const name of ["Rows", "Columns"]) {
    const field = page.getByRole("spinbutton", { name, exact: true });
    await field.fill("999");
    await field.blur();
    await expect(field).toHaveValue("200");
  }
  await press(page, "Random maze");
  await expect(part.closeUp(page)).toContainText("a200");
  await page.reload();
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("proved shortest");
  await expect(moveButtons(page).first()).toContainText("a200–");
  expect(await overflowing(moveButtons(page))).toBe(0);
  await press(page, "Teach");
  await expect(page.getByRole("dialog")).toContainText("A worksheet takes a maze of up to 64 a side");
});
