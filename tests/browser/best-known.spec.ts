// Play, marking, worksheets and exports on a board that is never proved.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ROOKS, TWENTY_FOUR } from "./engine-boards";
import { expect, test } from "./fixtures";
import { orders, watchEngine } from "./held-engine";
import { linkTo, move, numbers, press, puzzleElement } from "./page";
import { part } from "./parts";

const CLAIMS = /perfect|optim|(?<!not )proved shortest/i;

async function save(page: Page, subject: string, format: string) {
  const card = page.getByRole("group", { name: subject, exact: true });
  const [file] = await Promise.all([page.waitForEvent("download"), press(card, format)]);
  return readFileSync(await file.path(), "utf8");
}

test("Play takes its target from the answer, and neither coach nor finish claims a proof", async ({
  page,
}) => {
  await watchEngine(page);
  await page.goto(linkTo(ROOKS));
  await press(page, "Solve");
  await press(page, "Stop");
  await expect(page.getByRole("button", { name: "Keep searching" })).toBeVisible();
  await press(page, "Play");
  await press(page, "Coach");
  await expect(part.advice(page)).toContainText("can't grade moves");
  await expect(part.stageBadges(page)).toHaveCount(0);
  const target = await numbers(page).last().innerText();
  expect(await orders(page)).toEqual(["start", "pause"]);
  await press(page, "Coach");
  await press(page, "Hint");
  const [, from, to] = /Try (\w+)–(\w+)/.exec(await part.advice(page).filter({ hasText: "Try" }).innerText());
  await move(page, from, to);
  await puzzleElement(page).evaluate((element) => element.setAttribute("speed", "64"));
  await press(page, "Solve from here");
  await expect(part.verdict(page)).toContainText(`Finished for you ${target} moves`);
  await expect(part.verdict(page)).toContainText("not proved shortest");
});

test("exports say that they are not proved, and their moves are marked against the best known", async ({
  page,
}) => {
  await page.goto(linkTo(ROOKS));
  await press(page, "Share");
  await press(page, "Export");
  const text = await save(page, "Solution", "TXT");
  expect(text).toMatch(/\d+ moves · not yet proved · at least \d+/);
  expect(await save(page, "Solution", "SVG")).toContain("not yet proved");
  expect(await save(page, "Offline page", "HTML")).toMatch(/data-link="[^"]*moves=/);
  await page.keyboard.press("Escape");

  await press(page, "Teach");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  const [box, mark] = [dialog.getByRole("textbox"), part.verdict(dialog)];
  await box.fill(text);
  await expect(mark).toContainText(/No shorter solution is known|best solution known/);
  await expect(mark).not.toContainText(CLAIMS);
  await box.fill(`a2-a3 a3-a2 ${text.match(/\w\d–\w\d/g).join(" ")}`);
  await expect(mark).toContainText(/Longer by at least \d+/);
  await box.fill("a2-a3");
  await expect(mark).toContainText(/Unfinished.*best way known.*not proved/s);
});

test("a search that never ends is exported as far as it got", async ({ page }) => {
  await page.goto(linkTo(TWENTY_FOUR, "&algorithm=idastar"));
  await press(page, "Share");
  await press(page, "Export");
  expect(await save(page, "Search", "SVG")).toMatch(/step [\d,]+/);
});
