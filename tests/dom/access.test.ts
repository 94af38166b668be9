import { palette, pastWelcome, press, typeText } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

test("pieces of different labels differ in more than colour", async ({ page }) => {
  await page.goto(pastWelcome);
  await press(page, "Draw");
  await typeText(page, "moves: knight, X=step, R=step, 7=rook\nstart: ABCG/WXR7/01..\ngoal: ABCG/WXR7/01..");
  const shapes = await part
    .pieces(palette(page))
    .evaluateAll((all) =>
      all.map((one) => one.querySelector("path")?.getAttribute("d") + one.textContent.trim()),
    );
  expect(new Set(shapes).size).toBe(10);
});
