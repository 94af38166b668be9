import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { appUrl, expect, test } from "./fixtures";
import { press } from "./page";
import { part } from "./parts";

const CORNER = "moves: step\nstart: 1./..\ngoal: ../.1\n";
const link = `${appUrl}#v=1&p=${Buffer.from(CORNER).toString("base64url")}`;

async function open(page: Page) {
  await press(page, "Teach");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  return { dialog, box: dialog.getByRole("textbox"), mark: part.verdict(dialog) };
}

test("the exported moves are marked optimal", async ({ page }) => {
  await page.goto(link);
  await press(page, "Share");
  await press(page, "Export");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "TXT")]);
  await page.keyboard.press("Escape");
  const { box, mark } = await open(page);
  await box.fill(readFileSync(await file.path(), "utf8"));
  await expect(mark).toContainText("Optimal");
});
