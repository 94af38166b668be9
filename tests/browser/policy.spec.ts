// The app under a Content Security Policy. The browser logs each violation as an error, which fails a test.

import type { Page } from "@playwright/test";
import { example } from "./examples";
import { card, openExport, TOYS } from "./export-tab";
import { save } from "./exporting";
import { appUrl, expect, test } from "./fixtures";
import { press, puzzleElement } from "./page";
import { part } from "./parts";
import { openAfresh } from "./scenes";

const POLICY = example("Content Security Policy").trim();
const FILES = {
  Board: ["SVG", "PNG"],
  Solution: ["SVG", "PNG", "TXT"],
  Search: ["SVG", "PNG"],
  Slides: ["GIF"],
  "Offline page": ["HTML"],
};

const under = (policy: string) => ({ headers: { "Content-Security-Policy": policy } });
const withImages = (sources: string) => under(POLICY.replace(/img-src.*/, `img-src ${sources}`));

async function exportsAt(page: Page, address: string): Promise<Buffer[]> {
  await page.goto(`${address}#v=1&preset=greedy-trap&algorithm=astar`);
  await openExport(page);
  const files: Buffer[] = [];
  for (const [name, formats] of Object.entries(FILES)) {
    for (const format of formats) files.push((await save(page, name, format)).bytes);
  }
  return files;
}

test("every export is the same file under the documented policy as without one", async ({ page, serve }) => {
  const free = await exportsAt(page, appUrl);
  const strict = await exportsAt(page, await serve(under(POLICY)));
  expect(strict.map((file, index) => file.equals(free[index]))).toEqual(Array(9).fill(true));
});

test("the script that writes PowerPoint loads and runs under the documented policy", async ({
  page,
  serve,
}) => {
  await page.goto(`${await serve(under(POLICY))}#v=1&preset=greedy-trap&stops=2`);
  await openExport(page);
  expect((await save(page, "Slides", "PowerPoint")).name).toMatch(/\.pptx$/);
});

test("no part of the app goes against the documented policy", async ({ page, serve }) => {
  const address = await serve(under(POLICY));
  for (const [keys, ready] of [
    ["mode=edit", part.stage],
    ["mode=play", part.stage],
    ["mode=quiz", part.stage],
    ["mode=search&panels=code,bits,tree", (page) => page.getByRole("group", { name: "Bits" })],
    ["mode=search&view=compare", (page) => page.getByRole("table")],
    ["mode=search&view=audit", (page) => puzzleElement(page).locator("svg")],
    ["mode=search&view=trace", (page) => page.getByRole("table")],
    ["lesson=greedy", (page) => puzzleElement(page.getByRole("article"))],
    [`p=${Buffer.from(TOYS).toString("base64url")}&sheet=1`, part.board],
    ["embed=1", part.verdict],
    ["mode=watch", part.stage],
  ]) {
    await openAfresh(page, `${address}#v=1&preset=greedy-trap&${keys}`);
    await expect(ready(page).filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator("body")).toHaveCSS("margin", "0px");
  }
  for (const name of ["Puzzles", "Teach", "Share"]) {
    await press(page, name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
  }
});

test("a policy that allows only data: images still gives a PNG", async ({ page, serve, expectedErrors }) => {
  expectedErrors.push(/blob:.*img-src/s);
  await page.goto(await serve(withImages("data:")));
  await openExport(page);
  expect((await save(page, "Board", "PNG")).bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("a policy that blocks images is named as the cause, and SVG still works", async ({
  page,
  serve,
  expectedErrors,
}) => {
  expectedErrors.push(/img-src/);
  await page.goto(`${await serve(withImages("'self'"))}#v=1&preset=greedy-trap`);
  await openExport(page);
  for (const [name, format] of [
    ["Board", "PNG"],
    ["Slides", "GIF"],
  ]) {
    await press(card(page, name), format);
    await expect(card(page, name).getByRole("alert")).toContainText("must allow blob: in img-src");
  }
  expect(`${(await save(page, "Board", "SVG")).bytes}`).toContain("<svg");
  await press(page, "Embed");
  await press(page, "puzzle.png");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("must allow blob: in img-src");
});
