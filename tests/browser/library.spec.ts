import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { occupied, paste, press } from "./page";

const CORRIDOR = "moves: step\nstart:\n1...\ngoal:\n...1\n";
const OTHER = CORRIDOR.replace("1...", ".1..");

const panel = (page: Page) => page.getByRole("region", { name: "My puzzles" });
const titles = (page: Page) => panel(page).locator(".opener");
const shows = (page: Page, cell: string) => expect.poll(() => occupied(page)).toEqual([cell]);

async function visit(page: Page, url: string, board = CORRIDOR) {
  await page.goto(url);
  await expect(page.getByRole("grid", { name: "Board", exact: true })).toBeVisible();
  await paste(page, board);
  await shows(page, board === CORRIDOR ? "a1" : "b1");
}

async function openPanel(page: Page) {
  if (!(await panel(page).isVisible())) await press(page, "Puzzles");
}

async function save(page: Page, title: string) {
  await openPanel(page);
  await panel(page).getByRole("textbox", { name: "Title" }).fill(title);
  await press(panel(page), "Save this board");
}

async function exported(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(panel(page), "Export all")]);
  return readFile(await file.path(), "utf8");
}

async function importText(page: Page, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(panel(page), "Import")]);
  await chooser.setFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("each tab gets its own board back, and a new tab the last one", async ({ page, context, serve }) => {
  const url = await serve();
  await visit(page, url);
  await visit(await context.newPage(), url, OTHER);
  const fresh = await context.newPage();
  await fresh.goto(url);
  await shows(fresh, "b1");
  await page.reload();
  await shows(page, "a1");
  await paste(page, CORRIDOR.replace("1...", "..1."));
  await shows(page, "c1");
  await fresh.reload();
  await shows(fresh, "b1");
});

test("two tabs see each other's puzzles, and a deletion can be undone", async ({ page, context, serve }) => {
  const url = await serve();
  const second = await context.newPage();
  await visit(page, url);
  await visit(second, url, OTHER);
  await save(page, "One");
  await save(second, "Two");
  for (const tab of [page, second]) await expect(titles(tab)).toHaveText(["Two", "One"]);
  await press(panel(page), "Delete “One”");
  await expect(titles(second)).toHaveText(["Two"]);
  await press(panel(page), "Undo");
  await expect(titles(second)).toHaveText(["Two", "One"]);
  await press(panel(page), "Two");
  await shows(page, "b1");
});

const refusals = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Too large: half as much may still fit.
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(refusals)) {
  test(`${trouble} storage is named, and the work can still be exported`, async ({ page, serve }) => {
    await page.addInitScript(cause);
    await visit(page, await serve());
    const notice = page.getByRole("alert").filter({ hasText: `storage is ${trouble}` });
    await press(notice, "Dismiss");
    await expect(notice).toHaveCount(0);
    await save(page, "Kept");
    await expect(panel(page)).toContainText("Not stored");
    expect(await exported(page)).toBe(`title: Kept\n${CORRIDOR}`);
  });
}

test("damaged and later data stay as they are, with new work beside them", async ({ page, serve }) => {
  const url = await serve({ files: { "/blank": "<title>Blank</title>" } });
  const unreadable = { "fewest:0:board": '{"format":1,"ki', "fewest:0:theme": '{"format":2}' };
  await page.goto(`${url}blank`);
  await page.evaluate((values) => void Object.assign(localStorage, values), unreadable);
  await visit(page, url);
  await expect(page.getByRole("alert")).toContainText(/(?=.*damaged)(?=.*later version)/s);
  await save(page, "Beside");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await shows(page, "a1");
  await openPanel(page);
  await expect(titles(page)).toHaveText(["Beside"]);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test("an export imports elsewhere without duplicates, and markup stays text", async ({ page, serve }) => {
  const markup = '<img src=x onerror="throw 1"><b>&amp;';
  await visit(page, await serve());
  for (const title of ["Plain", markup]) await save(page, title);
  const file = await exported(page);
  await visit(page, await serve());
  await openPanel(page);
  await importText(page, "moves: step\nstart:\n1?\ngoal:\n.1\n");
  await expect(panel(page).getByRole("alert")).toContainText(/line 3, column 2/i);
  await importText(page, file);
  await expect(panel(page)).toContainText("Imported 2 puzzles.");
  await importText(page, file);
  await expect(panel(page)).toContainText("Skipped 2 already here.");
  await expect(titles(page)).toHaveText([markup, "Plain"]);
  await expect(panel(page).locator("img, b")).toHaveCount(0);
});

test("an embedded element stores nothing", async ({ page, serve }) => {
  await page.goto(await serve(`<script src="fewest.js"></script><fewest-puzzle>${CORRIDOR}</fewest-puzzle>`));
  await shows(page, "a1");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});
