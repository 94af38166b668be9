import { expect, test } from "./fixtures";
import { cell, openMenu, paste, pastWelcome, press } from "./page";
import { part } from "./parts";

async function open(page, text?: string) {
  await page.goto(pastWelcome);
  if (text) await paste(page, text);
  await press(page, "Search");
  // The menu moves down when the first step arrives.
  await expect(part.sentence(page)).toBeVisible();
  await openMenu(page);
  await press(page, "Bits");
  return page.getByRole("group", { name: "Bits", exact: true });
}

test("a toy's move is two XORs, and bits and cells light each other", async ({ page }) => {
  const bits = await open(page, "moves: step\nstart: 1.../..../..../....\ngoal: ..../..../..../...1");
  await expect(bits).toContainText("mask = 32768");
  await press(page, "Step forward");
  await press(page, "Step forward");
  await expect(bits).toContainText("32768 ^ (1<<15) ^ (1<<14) = 16384");
  await expect(part.litBits(bits.getByRole("group", { name: "mask" }))).toHaveText(["0", "1"]);

  await cell(page, "Current state", "a1").hover();
  await expect(bits.getByRole("img", { name: "bit 3, a1: 0" })).toHaveClass(/pointed/);
  const rings = part.rings(page);
  await page.mouse.move(0, 0);
  await expect(part.pointedBits(bits)).toHaveCount(0);
  const before = await rings.count();
  await bits.getByRole("img", { name: "bit 15, a4: 0" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(bits.getByRole("img", { name: "bit 10, b3: 0" })).toBeFocused();
  await expect(rings).toHaveCount(before + 1);
  await expect(bits.locator('[tabindex="0"]')).toHaveCount(1);
  await expect(bits).toContainText("= 16384");
});
