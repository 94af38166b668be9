import { openMenu, pastWelcome, press } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

async function open(page) {
  await page.goto(pastWelcome);
  await press(page, "Search");
  await expect(part.sentence(page)).toBeVisible();
  await openMenu(page);
  await press(page, "Bits");
  return page.getByRole("group", { name: "Bits", exact: true });
}

test("knights get k from XOR and popcount", async ({ page }) => {
  const bits = await open(page);
  await expect(bits).toContainText(`mask = ${0b10110_01011_10111_01001_00000}`);
  await expect(bits).toContainText("k = popcount 6 + blank 0 = 6");
});
