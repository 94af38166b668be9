import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { button, gallery, linkTo, move, occupied, openGallery, paste, press, pressInHeader } from "./page";
import { part } from "./parts";

const CORRIDOR = "moves: step\nstart:\n1...\ngoal:\n...1\n";
const OTHER = CORRIDOR.replace("1...", ".1..");
const DECK = [CORRIDOR, OTHER, CORRIDOR.replace("1...", "..1.")].join("---\n");

const panel = (page: Page) => page.getByRole("region", { name: "My puzzles" });
const titles = (page: Page) => part.cardTitles(panel(page));
const control = (page: Page, name: string) => panel(page).getByRole("button", { name, exact: true });
const card = (page: Page, title: string) => panel(page).getByRole("listitem").filter({ hasText: title });
const shows = (page: Page, cell: string) => expect.poll(() => occupied(page)).toEqual([cell]);

async function visit(page: Page, url: string, board = CORRIDOR) {
  await page.goto(url);
  await expect(page.getByRole("grid", { name: "Board", exact: true })).toBeVisible();
  await paste(page, board);
  await shows(page, board === OTHER ? "b1" : "a1");
}

async function openPanel(page: Page) {
  if (!(await panel(page).isVisible())) await openGallery(page, "Mine");
}

async function save(page: Page, title: string) {
  await openPanel(page);
  await panel(page).getByRole("textbox", { name: "Title", exact: true }).fill(title);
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

/** Opens My puzzles alone, with a puzzle for each title. The piece of the first is on a1, the next on b1. */
async function visitWith(page: Page, url: string, names: string[]) {
  await visit(page, url);
  await openPanel(page);
  await press(page, "Mine");
  const start = (at: number) => `${".".repeat(at)}1`.padEnd(6, ".");
  const puzzles = names.map((name, at) => `title: ${name}\nmoves: step\nstart: ${start(at)}\ngoal: .....1\n`);
  await importText(page, puzzles.join("---\n"));
  await expect(titles(page)).toHaveText(names);
}

async function rename(page: Page, from: string, to: string) {
  await control(page, `Rename “${from}”`).press("Enter");
  await expect(panel(page).getByRole("textbox", { name: "New title" })).toBeFocused();
  await page.keyboard.insertText(to);
  await page.keyboard.press("Enter");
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

test("an embedded element stores nothing", async ({ page, host }) => {
  await host(`<fewest-puzzle>${CORRIDOR}</fewest-puzzle>`);
  await shows(page, "a1");
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a double click on a bin deletes one item", async ({ page, serve }) => {
  await visitWith(page, await serve(), ["One", "Two", "Three", "Four"]);
  await control(page, "Delete “One”").dblclick({ delay: 50 });
  await expect(titles(page)).toHaveText(["Two", "Three", "Four"]);
  await expect(control(page, "Two")).toBeFocused();
  await control(page, "Delete “Two”").dblclick();
  await expect(titles(page)).toHaveText(["Three", "Four"]);
  await control(page, "Undo").dblclick();
  await expect(titles(page)).toHaveText(["One", "Two", "Three", "Four"]);
});

test("reopening My puzzles over an unsaved board does not say that it was added", async ({ page, serve }) => {
  await visit(page, await serve());
  await save(page, "One");
  await expect(panel(page)).toContainText("Added to My puzzles");
  await press(page, "Close");
  await paste(page, OTHER);
  await openPanel(page);
  await expect(titles(page)).toHaveText(["One"]);
  await expect(panel(page)).not.toContainText("Added to My puzzles");
});

test("a deck is saved whole, exported whole, and opens whole", async ({ page, serve }) => {
  const markup = "<b>Week 3</b>";
  await visit(page, await serve(), DECK);
  await save(page, "Just one");
  await panel(page).getByRole("textbox", { name: "Title" }).fill(markup);
  await page.keyboard.press("Enter");
  await expect(titles(page)).toHaveText([markup, "Just one"]);
  const file = await exported(page);
  await visit(page, await serve(), OTHER);
  await openPanel(page);
  await expect(panel(page).getByRole("button", { name: /^Save all/ })).toHaveCount(0);
  await importText(page, file);
  await expect(panel(page)).toContainText("Imported 1 puzzle and 1 deck.");
  await expect(card(page, markup)).toContainText("Deck of 3 boards");
  await press(panel(page), markup);
  await shows(page, "a1");
  await openPanel(page);
  await expect(control(page, markup)).toHaveAttribute("aria-current", "true");
  await expect(control(page, "Save all 3 boards")).toBeVisible();
});

test("a single puzzle opens alone, and leads on to the others in their order", async ({ page, serve }) => {
  await visitWith(page, await serve(), ["One", "Two", "Three"]);
  await control(page, "Move “One”").press("End");
  await press(panel(page), "Three");
  await shows(page, "c1");
  await expect(button(page, "Next board")).toHaveCount(0);
  await pressInHeader(page, "Next puzzle");
  await shows(page, "a1");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: /^Link/ }).inputValue();
  for (const address of [link, page.url()]) {
    const text = Buffer.from(new URLSearchParams(address.split("#")[1]).get("p"), "base64url").toString();
    expect(text.match(/^title: .*/gm)).toEqual(["title: One"]);
  }
});

test("renaming keeps the place and the focus, and a clash loses nothing", async ({
  page,
  context,
  serve,
}) => {
  const url = await serve();
  const second = await context.newPage();
  await visit(second, url);
  await openPanel(second);
  await visit(page, url);
  for (const title of ["Three", "Two", "One"]) await save(page, title);
  await rename(page, "Two", "<i>二</i>");
  for (const tab of [page, second]) await expect(titles(tab)).toHaveText(["One", "<i>二</i>", "Three"]);
  await expect(control(page, "Rename “<i>二</i>”")).toBeFocused();
  await rename(page, "One", "Three");
  await expect(panel(page).getByRole("alert")).toContainText("already here under that title");
  await expect(panel(page).getByRole("textbox", { name: "New title" })).toHaveValue("Three");
  await page.keyboard.press("Escape");
  await expect(control(page, "Rename “One”")).toBeFocused();
  await expect(titles(page)).toHaveText(["One", "<i>二</i>", "Three"]);
});

test("full storage refuses a new title, and keeps the item", async ({ page, serve }) => {
  await visitWith(page, await serve(), ["One", "Two"]);
  await page.evaluate(refusals.full);
  await rename(page, "One", "Uno");
  await expect(panel(page).getByRole("alert")).toContainText("storage is full");
  await page.reload();
  await openPanel(page);
  await expect(titles(page)).toHaveText(["One", "Two"]);
});

test("items move by keys and by dragging, and another tab follows", async ({ page, context, serve }) => {
  const url = await serve();
  await visitWith(page, url, ["One", "Two", "Three"]);
  await control(page, "Move “One”").focus();
  for (const [key, order] of [
    ["ArrowRight", ["Two", "One", "Three"]],
    ["ArrowDown", ["Two", "Three", "One"]],
    ["Home", ["One", "Two", "Three"]],
    ["ArrowLeft", ["One", "Two", "Three"]],
  ] as const) {
    await page.keyboard.press(key);
    await expect(titles(page)).toHaveText([...order]);
    await expect(control(page, "Move “One”")).toBeFocused();
  }
  const second = await context.newPage();
  await visit(second, url);
  await openPanel(second);
  await card(page, "Three").dragTo(card(page, "One"), { steps: 8 });
  for (const tab of [page, second]) await expect(titles(tab)).toHaveText(["Three", "One", "Two"]);
  await expect(panel(page).getByRole("status")).toHaveText("“Three” is now 1 of 3.");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("tap then tap moves an item, and the notice shows without scrolling", async ({ page, serve }) => {
    await visitWith(page, await serve(), ["One", "Two", "Three", "Four", "Five"]);
    await control(page, "Move “One”").tap();
    await control(page, "Move to place 2").tap();
    await expect(titles(page)).toHaveText(["Two", "One", "Three", "Four", "Five"]);
    await expect(panel(page).getByText("“One” is now 2 of 5.")).toBeInViewport({ ratio: 1 });
    await control(page, "Rename “Two”").tap();
    await panel(page).getByRole("textbox", { name: "New title" }).fill("Deux");
    await control(page, "Save the title").tap();
    await expect(titles(page).first()).toHaveText("Deux");
    expect(await part.dialogBody(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

test("no card gives away the answer to a challenge, whatever its title", async ({ page }) => {
  const guarini = "moves: knight\nstart:\nB.B\n...\nW.W\ngoal:\nW.W\n...\nB.B\n";
  const score = JSON.stringify({ format: 1, kind: "best", text: guarini, moves: 16 });
  await page.addInitScript((values) => void Object.assign(localStorage, values), {
    [`fewest:0:best:16:${guarini}`]: score,
  });
  const preset = page.getByRole("listitem").filter({ hasText: "Guarini's problem" });
  await page.goto(linkTo(guarini));
  await save(page, "Copy");
  await expect(card(page, "Copy")).toContainText("Your best: 16");
  await press(gallery(page), "Knights");
  await expect(preset).toContainText(/16 moves.*perfect/s);
  await press(page, "Close");
  await page.goto(linkTo(`title: Teach\n${guarini}`, "&mode=play&challenge=1"));
  await openPanel(page);
  await expect(titles(page)).toHaveText(["Copy"]);
  await expect(panel(page)).not.toContainText(/16|best/i);
  await press(gallery(page), "Knights");
  await expect(preset).toContainText("Solvable?");
  await expect(preset).not.toContainText(/16|perfect/);
  await expect(button(gallery(page), "Knights")).not.toContainText("won");
});

test("a score on a board with costs is given as a cost", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: A.\ngoal: .A\ncosts: 17", "&mode=play"));
  await move(page, "a1", "b1");
  await save(page, "Mud");
  await expect(card(page, "Mud")).toContainText("Your best: cost 7");
});

test("a closed tab's drawing and game are under Recent, where they can be deleted and brought back", async ({
  page,
  context,
  serve,
}) => {
  const url = await serve();
  const recent = page.getByRole("region", { name: "Recent" });
  await visit(page, url);
  const second = await context.newPage();
  await visit(second, url, `title: Other\n${CORRIDOR}`.replace("1...", "1....").replace("...1\n", "....1\n"));
  await press(second, "Play");
  await move(second, "a1", "b1");
  await second.close({ runBeforeUnload: true });
  await press(page, "Search");
  await openPanel(page);
  await expect(part.cardTitles(recent)).toHaveText(["Other", "Your puzzle"]);
  await press(recent, "Delete “Other”");
  await expect(part.cardTitles(recent)).toHaveText(["Your puzzle"]);
  await press(recent, "Undo");
  await press(recent, "Other");
  await shows(page, "b1");
});

test("a heuristic comes in with a backup and goes out again, and a score can be deleted", async ({
  page,
  serve,
}) => {
  const heuristic = '~~~ heuristic: "const h = () => 0;"\n';
  await visit(page, await serve());
  await openPanel(page);
  await importText(
    page,
    `${heuristic}~~~ best: 3 ${JSON.stringify(CORRIDOR)}\n~~~ best: 1 ${JSON.stringify(OTHER)}\n`,
  );
  await expect(panel(page)).toContainText("Restored 1 best score. Restored 1 heuristic.");
  await expect(panel(page).getByRole("alert")).toHaveText("Skipped 1 score that no game can reach.");
  await panel(page).getByText("Best scores (1)").click();
  await press(panel(page), "Delete the score on “Your puzzle”");
  // The pasted board is in Recent.
  expect(await exported(page)).toBe(CORRIDOR + heuristic);
});

test("Export all holds what is only in Recent, and Import brings it back", async ({ page, appUrl }) => {
  await visit(page, appUrl);
  await paste(page, DECK);
  await openPanel(page);
  await expect(part.cardTitles(page.getByRole("region", { name: "Recent" }))).toHaveCount(2);
  await importText(page, await exported(page));
  await expect(panel(page).getByText("Imported 1 puzzle and 1 deck.")).toBeVisible();
});
