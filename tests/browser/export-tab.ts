// Opening the Export tab, and finding its cards.

import type { Page } from "@playwright/test";
import { linkTo, press } from "./page";

export const TITLE = '</script><!--<img src=x onerror="f()">&amp;';
export const TOYS = `title: ${TITLE}\nmoves: step\nstart: 1../...\ngoal: .../..1\n`;

export async function openExport(page: Page) {
  await press(page, "Share");
  await press(page, "Export");
}

export async function open(page: Page, puzzle: string, keys = "") {
  await page.goto(linkTo(puzzle, keys));
  await openExport(page);
}

export const card = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("group", { name, exact: true });

export const slidesOf = (page: Page, subject: "Solution" | "Search" | "Side by side") =>
  press(card(page, "Slides"), subject);

export const stopsField = (page: Page) => card(page, "Slides").getByRole("textbox", { name: /^Stops/ });
