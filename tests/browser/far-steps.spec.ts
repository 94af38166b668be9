import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { orders, watchEngine } from "./held-engine";
import { linkTo, press } from "./page";

const SMALL = "moves: step\nstart: 1../...\ngoal: .../..1";
const HARDEST_KNIGHTS = readFileSync("www/presets/hardest-knights.txt", "utf8");

test("on the way to the end of a long search, Finish layer has nothing to do", async ({ page }) => {
  await watchEngine(page);
  await page.goto(linkTo(HARDEST_KNIGHTS, "&mode=search&algorithm=bfs"));
  await press(page, "Go to the end");
  await expect(page.getByRole("button", { name: "Cancel" })).toBeVisible();
  const before = await orders(page);
  // Forced, since the button may show that it has nothing to do.
  await page.getByRole("button", { name: "Finish layer" }).click({ force: true });
  expect(await orders(page)).toEqual(before);
  await press(page, "Cancel");
  await press(page, "Finish layer");
  await expect(page.locator("fewest-puzzle")).toHaveJSProperty("step", 1);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const step of [2 ** 32 - 1, 2 ** 32, 1e30]) {
  test(`step ${step} is the end of a search, and of a quiz`, async ({ page, host }) => {
    await page.goto(linkTo(SMALL, `&mode=search&algorithm=bfs&step=${encodeURIComponent(step)}`));
    await expect(page.locator(".sentence")).toContainText("3 is shortest");
    const quiz = `<fewest-puzzle mode="quiz" step="${step}">${SMALL}</fewest-puzzle>`;
    await host(quiz);
    await expect(page.getByRole("button", { name: "Start again" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
