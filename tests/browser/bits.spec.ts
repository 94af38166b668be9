import { appUrl, expect, test } from "./fixtures";
import { cell, openMenu, paste, press } from "./page";

async function open(page, text?: string) {
  await page.goto(appUrl);
  if (text) await paste(page, text);
  await press(page, "Search");
  // The menu moves down when the first step arrives.
  await expect(page.locator(".sentence")).toBeVisible();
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
  await expect(bits.getByRole("group", { name: "mask" }).locator(".lit")).toHaveText(["0", "1"]);

  await cell(page, "Current position", "a1").hover();
  await expect(bits.getByRole("img", { name: "bit 3, a1: 0" })).toHaveClass(/pointed/);
  const rings = page.locator(".stage .ring");
  await page.mouse.move(0, 0);
  await expect(bits.locator(".pointed")).toHaveCount(0);
  const before = await rings.count();
  await bits.getByRole("img", { name: "bit 15, a4: 0" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(bits.getByRole("img", { name: "bit 10, b3: 0" })).toBeFocused();
  await expect(rings).toHaveCount(before + 1);
  await expect(bits.locator('[tabindex="0"]')).toHaveCount(1);
  await expect(bits).toContainText("= 16384");
});

test("knights get k from XOR and popcount", async ({ page }) => {
  const bits = await open(page);
  await expect(bits).toContainText(`mask = ${0b10110_01011_10111_01001_00000}`);
  await expect(bits).toContainText("k = popcount 6 + blank 0 = 6");
});
