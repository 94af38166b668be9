import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { orders, watchEngine } from "./held-engine";
import { linkTo, openMenu, press, pressInMenu, puzzleElement } from "./page";

const HARDEST_KNIGHTS = readFileSync("www/presets/hardest-knights.txt", "utf8");

test("on the way to the end of a long search, Finish layer has nothing to do", async ({ page }) => {
  await watchEngine(page);
  await page.goto(linkTo(HARDEST_KNIGHTS, "&mode=search&algorithm=bfs"));
  await pressInMenu(page, "Go to the end");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeVisible();
  const before = await orders(page);
  await openMenu(page);
  // Forced, since the button may show that it has nothing to do.
  await page.getByRole("button", { name: "Finish layer" }).click({ force: true });
  expect(await orders(page)).toEqual(before);
  await press(page, "Cancel");
  await pressInMenu(page, "Finish layer");
  await expect(puzzleElement(page)).toHaveJSProperty("step", 1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
