// What is shared is what is on show: each link and snippet is opened as its reader would open it.

import type { FrameLocator, Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { chooseView, counter, paste, pastWelcome, press, traceTable, typeText } from "./page";
import { part } from "./parts";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
const DECK = ["One", "Two", "Three"]
  .map((title) => `title: ${title}\nmoves: step\nstart:\n1..\ngoal:\n..1\n`)
  .join("---\n");

type Place = Page | FrameLocator;

const field = (page: Page, name: RegExp) =>
  page.getByRole("dialog").getByRole("textbox", { name }).inputValue();
const title = (place: Place) => part.title(place);
const named = (place: Place, name: string) => place.getByRole("button", { name, exact: true });
const choose = (page: Page, algorithm: string) =>
  page.getByRole("combobox", { name: "Algorithm" }).selectOption(algorithm);

async function visit(page: Page, url: string, text: string) {
  await page.goto(url.includes("#") ? url : `${url}#v=1`);
  await expect(title(page)).toHaveText("Knight Spirit");
  await paste(page, text);
  await expect(title(page)).not.toHaveText("Knight Spirit");
}

/** Puts a snippet on a page of another site, and gives the place where its board is. */
async function embed(page: Page, serve: (html: string) => Promise<string>, snippet: string): Promise<Place> {
  await page.goto(await serve(snippet));
  return snippet.startsWith("<iframe") ? page.frameLocator("iframe") : page;
}

test("links carry the whole deck and open at the board on show, or carry that board only", async ({
  page,
  browser,
  serve,
}) => {
  await visit(page, await serve(), DECK);
  await press(page, "Next board");
  await press(page, "Share");
  await expect(named(page, "All 3 boards")).toHaveAttribute("aria-pressed", "true");
  for (const [extent, lists] of [
    ["All 3 boards", 1],
    ["This board only", 0],
  ] as const) {
    await press(page, extent);
    for (const [name, shown] of [
      [/^Link/, "How few moves can reach the goal?"],
      [/^Challenge link/, "your moves"],
    ] as const) {
      const reader = await browser.newPage();
      await reader.goto(await field(page, name));
      await expect(title(reader)).toHaveText("Two");
      await expect(named(reader, "Play")).toHaveAttribute("aria-pressed", "true");
      await expect(reader.getByText(shown)).toBeVisible();
      await expect(named(reader, "Next board")).toHaveCount(lists);
      await reader.close();
    }
  }
  await press(page, "Export");
  await press(page, "All 3 boards");
  await expect(page.getByRole("dialog")).toContainText("The offline page holds all 3 boards.");
});

test("each snippet of a deck opens at the board on show, on another site", async ({
  page,
  context,
  serve,
}) => {
  const reader = await context.newPage();
  const check = async (name: RegExp, shown: string, next: string | undefined) => {
    const place = await embed(reader, serve, await field(page, name));
    await expect(title(place)).toHaveText(shown);
    if (!next) return expect(named(place, "Next board")).toHaveCount(0);
    await named(place, "Next board").click();
    await expect(title(place)).toHaveText(next);
  };
  await visit(page, await serve(), DECK);
  await press(page, "Share");
  await press(page, "Embed");
  await press(page, "With all its tabs");
  for (const name of [/^Live board/, /^Frame/]) await check(name, "One", "Two");
  await press(page, "Close");
  await press(page, "Next board");
  await press(page, "Share");
  await press(page, "With all its tabs");
  await check(/^Live board/, "Two", "Three");
  await reader.goto(await serve({ html: await field(page, /^Picture/), files: { "/puzzle.png": "" } }));
  await reader.getByRole("link").click();
  await expect(title(reader)).toHaveText("Two");
  await expect(named(reader, "Next board")).toBeVisible();
  await press(page, "This board only");
  for (const name of [/^Live board/, /^Frame/]) await check(name, "Two", undefined);
});

/** How to reach each view from Search, the part of it to compare, and what that part says once it is ready. */
const VIEWS: Record<string, [(page: Page) => Promise<unknown>, (place) => Locator, RegExp]> = {
  "greedy pairing": [(page) => choose(page, "greedy-pairing"), part.duel, /Greedy/],
  // The counter reads "0 / ?" until the engine has found the search's end.
  "A* at step 0": [(page) => choose(page, "astar"), counter, /^0 \/ \d/],
  Compare: [(page) => chooseView(page, "compare-race"), part.sentence, /The shortest is 6 moves/],
  Audit: [(page) => chooseView(page, "audit"), part.audit, /Admissible/],
  Trace: [(page) => choose(page, "astar").then(() => chooseView(page, "trace")), traceTable, /\d/],
};

for (const [view, [reach, find, ready]] of Object.entries(VIEWS)) {
  test(`the Live board from ${view} shows that, on another site`, async ({ page, serve }) => {
    await visit(page, await serve(), TRAP);
    await press(page, "Search");
    await reach(page);
    await expect(find(page)).toContainText(ready);
    const shown = (await find(page).textContent()) ?? "";
    const picked = await part.chosenSearch(page).allTextContents();
    await press(page, "Share");
    await press(page, "Embed");
    await press(page, "With all its tabs");
    const place = await embed(page, serve, await field(page, /^Live board/));
    await expect(find(place)).toHaveText(shown);
    await expect(part.chosenSearch(place)).toHaveText(picked);
  });
}

test("Share and Teach say when the text has a mistake", async ({ page }) => {
  await page.goto(pastWelcome);
  await press(page, "Draw");
  await typeText(page, "moves: step\nstart: 1?\ngoal: .1");
  for (const dialog of ["Share", "Teach"]) {
    await press(page, dialog);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The puzzle text has a mistake");
    await press(page, "Close");
  }
});
