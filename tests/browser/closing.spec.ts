// Closing a dialog cancels the work that was begun in it.

import type { Page } from "@playwright/test";
import { card } from "./export-tab";
import { expect, test } from "./fixtures";
import { orders, watchEngine } from "./held-engine";
import { hopeless, linkTo, press } from "./page";

const count = async (page: Page, type: string) =>
  (await orders(page)).filter((order) => order === type).length;

/** The engine never gets its orders, so a job lasts until it is cancelled, however fast the computer is. */
async function stallEngine(page: Page) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order: { type?: string }) {
      if (order.type !== "start") postMessage.call(this, order);
    };
  });
  await watchEngine(page);
}

const JOBS: Record<string, [dialog: string, begin: (page: Page) => Promise<void>]> = {
  "an export": [
    "Share",
    async (page) => {
      await press(page, "Export");
      await press(card(page, "Slides"), "GIF");
    },
  ],
  "a worksheet's deal": ["Teach", (page) => press(page, "Make worksheet")],
  "the search of Check moves": [
    "Teach",
    async (page) => {
      await press(page, "Check moves");
      await page.getByRole("dialog").getByRole("textbox").fill("a5-a6");
    },
  ],
  "contest files": [
    "Teach",
    async (page) => {
      await press(page, "Contest files");
      await press(page, "Make and download");
    },
  ],
};

for (const [job, [dialog, begin]] of Object.entries(JOBS)) {
  test(`closing ${dialog} cancels ${job}`, async ({ page }) => {
    await stallEngine(page);
    await page.goto(linkTo(hopeless()));
    await press(page, dialog);
    await begin(page);
    await expect(page.getByRole("dialog").getByRole("progressbar")).toBeVisible();
    const started = await count(page, "start");
    expect(started).toBeGreaterThan(0);
    expect(await count(page, "cancel")).toBe(0);
    await page.keyboard.press("Escape");
    await expect.poll(() => count(page, "cancel")).toBe(started);
    expect(await count(page, "start")).toBe(started);
  });
}
