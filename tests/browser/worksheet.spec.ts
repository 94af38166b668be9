import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { appUrl, expect, test } from "./fixtures";
import { linkTo, presetLink, press } from "./page";
import { part } from "./parts";
import { openAfresh } from "./scenes";
import { ask, MARKUP, TILES, tick } from "./worksheet-steps";

const key = (page: Page) => page.getByRole("heading", { name: /^Answer key/ });

const pictures = (page: Page) =>
  part.board(part.worksheet(page)).evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

/** Paints each part that must stay whole its own colour, prints, and gives for each the pages on which its colour is used. */
async function pagesOfParts(page: Page, size: string): Promise<number[][]> {
  await page.getByLabel("Paper").selectOption(size);
  const count = await part.unsplit(page).evaluateAll((parts) => {
    for (const [index, one] of parts.entries())
      one.style.background = `rgb(255 ${index >> 8} ${index & 255})`;
    return parts.length;
  });
  const pdf = (await page.pdf({ preferCSSPageSize: true, printBackground: true })).toString("latin1");
  expect(Math.round(Number(/MediaBox \[0 0 ([\d.]+)/.exec(pdf)[1]))).toBe({ A4: 595, Letter: 612 }[size]);
  const pages = Array.from({ length: count }, (): number[] => []);
  for (const [number, [, id]] of [...pdf.matchAll(/\/Contents (\d+) 0 R/g)].entries()) {
    const start = pdf.indexOf("stream\n", pdf.indexOf(`\n${id} 0 obj`)) + "stream\n".length;
    const drawing = inflateSync(Buffer.from(pdf.slice(start, pdf.indexOf("\nendstream", start)), "latin1"));
    for (const [, green, blue] of drawing.toString("latin1").matchAll(/\b1 (0|\.00\d+) ([\d.]+) rg/g))
      pages[Math.round(green * 255) * 256 + Math.round(blue * 255)]?.push(number);
  }
  return pages.map((numbers) => [...new Set(numbers)]);
}

/** Checks that nothing is cut and that the key starts a page, and gives the number of pages. */
async function printedPages(page: Page, size: string): Promise<number> {
  await expect(key(page)).toBeVisible();
  const pages = await pagesOfParts(page, size);
  expect(pages.filter(({ length }) => length !== 1)).toEqual([]);
  const questions = await part.unsplit(part.sheets(page).first()).count();
  expect(pages[questions][0]).toBe(pages[questions - 1][0] + 1);
  return pages.at(-1)[0] + 1;
}

for (const kinds of [[], ["A trace table"]]) {
  test(`no board is cut across pages, and the key starts a page (${kinds})`, async ({ page }) => {
    await ask(page, 15, 5, ...kinds);
    await expect(part.sheetBoards(page)).toHaveCount(30);
    for (const size of ["A4", "Letter"]) expect(await printedPages(page, size)).toBeGreaterThan(3);
  });
}

test("three boards of Mud with their traces take five pages, with no row cut and no small digits", async ({
  page,
}) => {
  await page.goto(presetLink("mud"));
  await press(page, "Teach");
  await page.getByLabel("Number of boards").fill("3");
  await tick(page, "A trace table");
  await press(page, "Make worksheet");
  for (const size of ["A4", "Letter"]) expect(await printedPages(page, size)).toBeLessThanOrEqual(5);
  await page.emulateMedia({ media: "print" });
  const pixels = await part
    .sheetCosts(page)
    .evaluateAll((digits) =>
      digits.map((text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
    );
  expect(Math.min(...pixels) * 0.75).toBeGreaterThan(7);
  // Safari before 18.2 has only this margin.
  await expect(part.sheets(page).first()).toHaveCSS("padding-left", /^34/);
});

test("the check for cuts sees a board that is taller than a page", async ({ page }) => {
  await page.goto(linkTo(TILES, "&sheet=1"));
  await part.sheetBoards(page).evaluate((item) => item.style.setProperty("height", "400mm"));
  expect((await pagesOfParts(page, "A4"))[0]?.length).toBeGreaterThan(1);
});

test("the link holds different boards at the distance, and gives the same sheet again", async ({
  page,
  context,
}) => {
  await ask(page, 8, 7, "The order of");
  await expect(key(page)).toHaveText(`Answer key · ${MARKUP}`);
  const held = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("p") ?? "";
  const boards = Buffer.from(held, "base64url").toString().split("---\n");
  expect(new Set(boards).size).toBe(8);
  for (const board of boards)
    expect(await page.evaluate(`Fewest.solve(${JSON.stringify(board)}, { algorithm: "bfs" })`)).toMatchObject(
      { length: 7 },
    );
  await expect(part.keyMoves(page).getByRole("listitem")).toHaveCount(8 * 7);

  const again = await context.newPage();
  await again.setViewportSize({ width: 360, height: 720 });
  await again.goto(page.url());
  await expect(key(again)).toBeVisible();
  expect(await pictures(again)).toEqual(await pictures(page));
  expect(await part.keyMoves(again).allTextContents()).toEqual(await part.keyMoves(page).allTextContents());
  expect(await again.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the students' link has the boards and no key", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ask(page, 3, 5);
  await expect(key(page)).toBeVisible();
  const goalAndBoards = (await pictures(page)).slice(0, 4);
  await press(page, "Copy students' link");
  await expect(page.getByText("This link has no answer key")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole("button", { name: "Copy teacher's link" })).toBeHidden();
  expect(await pictures(page)).toEqual(goalAndBoards);
});

test("the students' link leads to the published address, which is remembered", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const address = page.getByRole("textbox", { name: "Where Fewest is published" });
  const warning = page.getByText("other people can't open these links");
  const copied = async () => {
    await press(page, "Copy students' link");
    await expect(page.getByText("This link has no answer key")).toBeVisible();
    return (await page.evaluate(() => navigator.clipboard.readText())).split("#")[0];
  };
  await page.goto(linkTo(TILES));
  await press(page, "Share");
  await address.fill("https://example.org/fewest");
  await press(page, "Close");
  await press(page, "Teach");
  await press(page, "Make worksheet");
  expect(await copied()).toBe("https://example.org/fewest/");
  await page.reload();
  await expect(address).toHaveValue("https://example.org/fewest");
  await expect(warning).toBeHidden();
  expect(await copied()).toBe("https://example.org/fewest/");
  await address.clear();
  await expect(page.getByText("This link has no answer key")).toBeHidden();
  await expect(warning).toBeVisible();
  expect(await copied()).toBe(appUrl);
});

test("in print, squares have dark outlines, and coordinates are as large on any board", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  for (const [rows, columns] of [
    [3, 3],
    [6, 6],
    [4, 16],
    [40, 40],
  ]) {
    const grid = (first: string) =>
      [first.padEnd(columns, "."), ...Array(rows - 1).fill(".".repeat(columns))].join("/");
    await openAfresh(page, linkTo(`moves: step\nstart: ${grid("1")}\ngoal: ${grid(".1")}\n`, "&sheet=1"));
    const board = part.board(part.sheetItems(page));
    await expect(part.squares(board).first()).toHaveCSS("stroke", "rgb(107, 107, 107)");
    const pixels = await part
      .coordinates(board)
      .first()
      .evaluate(
        (text: SVGTextElement) =>
          Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0),
      );
    expect(pixels, `${columns}x${rows}`).toBeGreaterThan(9);
    expect(pixels, `${columns}x${rows}`).toBeLessThan(12);
  }
});
