// How a user finds things in the page, and what a user does there. The tests in tests/dom use these too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { dist } from "../../scripts/shell.mjs";
import { part } from "./parts";

/** The built app, opened as a file. */
export const appUrl = pathToFileURL(join(dist, "index.html")).href;

/** The app with no welcome. A link that names no puzzle shows the reader's work, or else Knight Spirit. */
export const pastWelcome = `${appUrl}#v=1`;

/** A page of somebody's own that loads the script. */
export const hostPage = (body: string) =>
  `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><script src="fewest.js"></script>${body}`;

/** The heading of a solution that is not proved. */
export const UNPROVED = /\d+ moves\W+not yet proved · at least \d+/;

/** The app's address for a puzzle, with further keys as in `&mode=play`. */
export const linkTo = (puzzle: string, keys = "") =>
  `${appUrl}#v=1&p=${Buffer.from(puzzle).toString("base64url")}${keys}`;

export const KNIGHT_SAMPLE = "2\n10110\n01*11\n10111\n01001\n00000\n01011\n110*1\n01110\n01010\n00100\n";

/** The name of the Solve button, in either language. */
export const SOLVE = /^(Solve|求解)$/;

export const button = (page: Page | Locator, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const press = (page: Page | Locator, name: string) => button(page, name).click();

/** The element is found by its tag, which is part of its public interface. */
export const puzzleElement = (page: Page | Locator) => page.locator("fewest-puzzle");

/** The step on show and the last step, as in "3 / 16". */
export const counter = (page: Page | Locator) => page.getByText(/^([\d,]+|…) \/ ([\d,]+|\?)$/);

/** What the element last told a screen reader. */
export const announcement = (page: Page | Locator) => puzzleElement(page).getByRole("status").last();

/** The numbers that stand beside the board: the score in Play, and the counts in Search. */
export const numbers = (page: Page | Locator) => page.getByRole("definition");

export const moveButtons = (page: Page | Locator) =>
  page.getByRole("list", { name: /Moves|Edges of the path/ }).getByRole("button");

export const palette = (page: Page | Locator) => page.getByRole("group", { name: /^(Paint with|画笔)$/ });

export const layers = (page: Page | Locator) =>
  page.getByRole("img", { name: /^(States by layer|各层的状态数)/ });

export const searchTree = (page: Page | Locator) => page.getByRole("img", { name: /^(Search tree|搜索树)$/ });

export const traceTable = (page: Page | Locator) =>
  page.getByRole("table", { name: "States in the order taken" });

export const trialsTable = (page: Page | Locator) =>
  page.getByRole("table", { name: /^States generated and effective branching factor/ });

/** A cell by its chess name, on the board called `grid`. */
export const cell = (page: Page | Locator, grid: string, name: string) =>
  page
    .getByRole("grid", { name: grid, exact: true })
    .getByRole("gridcell", { name: new RegExp(`^${name},`) });

/** The names of the cells that hold a piece, in reading order. */
export async function occupied(page: Page | Locator, grid = "Board") {
  const cells = page.getByRole("grid", { name: grid, exact: true }).getByRole("gridcell");
  const labels = await cells.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label") ?? ""));
  return labels.filter((label) => !/, (empty|wall)/.test(label)).map((label) => label.split(",")[0]);
}

/** Draw's text box, whether or not it is folded away. */
export const textBox = (page: Page | Locator) =>
  page.getByRole("textbox", { name: /^(Puzzle text|谜题文本)$/, includeHidden: true });

/** Unfolds the text box, unless it is on show. */
export async function showText(page: Page | Locator) {
  if ((await part.puzzleText(page).getAttribute("open")) === null) await part.puzzleTextButton(page).click();
}

export async function typeText(page: Page | Locator, text: string) {
  await showText(page);
  await textBox(page).fill(text);
}

/** Presses a button of Draw's New menu. */
export async function pressInNew(page: Page | Locator, name: string) {
  await page.getByText("New", { exact: true }).click();
  await press(page, name);
}

/** Sets the rows or the columns of a board in Draw. */
export const resizeTo = (page: Page | Locator, side: "Rows" | "Columns", count: number) =>
  page.getByRole("combobox", { name: side }).selectOption(`${count}`);

/** The app appears once the engine has started, which may be after the page has loaded. */
const appStarted = (page: Page) => page.locator("fewest-app, fewest-embed").waitFor({ state: "attached" });

/** Pastes onto the page itself, with no field focused. */
export async function paste(page: Page, text: string) {
  await appStarted(page);
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function drop(page: Page, bytes: Uint8Array) {
  await appStarted(page);
  return page.evaluate(
    (content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], "input.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...bytes],
  );
}

/** Forty distinct tiles in reverse order on 8x8: no search finishes it. */
export function hopeless() {
  const grid = (labels: string[]) =>
    Array.from({ length: 8 }, (_, row) => labels.slice(row * 8, row * 8 + 8).join(" ")).join("\n");
  const labels = Array.from({ length: 64 }, (_, index) => (index < 40 ? `${index + 1}` : "."));
  return `moves: step\nstart:\n${grid(labels.toReversed())}\ngoal:\n${grid(labels)}\n`;
}

export const title = (page: Page) => part.title(page);

/** The text of a preset. */
export const preset = (id: string): string =>
  readFileSync(new URL(`../../www/presets/${id}.txt`, import.meta.url), "utf8");

/** The app's address for a preset, with further keys as in `&mode=play`. */
export const presetLink = (id: string, keys = "") => `${appUrl}#v=1&preset=${id}${keys}`;

/** Moves the piece on one cell to another, by dragging it. */
export async function move(page: Page, from: string, to: string) {
  await cell(page, "Board", from).hover();
  await page.mouse.down();
  await cell(page, "Board", to).hover();
  await page.mouse.up();
}

/** Opens the panel of all positions in Play, unless it is open. */
export async function explore(page: Page | Locator) {
  const opener = button(page, /^(All positions, and new boards|全部局面与新棋盘)$/);
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
}

/** Waits for the histogram, whose arrival rewrites the field and moves the button. */
export async function deal(page: Page, moves: number | string) {
  await explore(page);
  await part.histogram(page).waitFor();
  await page.getByRole("spinbutton", { name: "Moves from the goal" }).fill(`${moves}`);
  await button(page, /^New board, /).click();
}

export const gallery = (page: Page) => page.getByRole("dialog", { name: /^(Puzzles|谜题)$/ });

/** Opens the gallery at a family, or at `Mine`. */
export async function openGallery(page: Page, shelf: string) {
  await button(page, /^(Puzzles|谜题)$/).click();
  await press(gallery(page), shelf);
}

/** Opens a card of the gallery, after looking through the families for it. */
export async function openCard(page: Page, name: string) {
  await press(page, "Puzzles");
  const shelves = gallery(page).getByRole("group", { name: "Families of puzzle" }).getByRole("button");
  await shelves.first().waitFor();
  const card = button(gallery(page), name);
  for (let index = 0; (await card.count()) === 0; index++) await shelves.nth(index).click();
  await card.click();
}

/** Opens the menu beside the playback controls, unless it is open. */
export async function openMenu(page: Page | Locator): Promise<void> {
  if ((await part.menu(page).getAttribute("open")) === null) await part.menuButton(page).click();
}

/** Presses a button of that menu, and closes it again. */
export async function pressInMenu(page: Page | Locator, name: string) {
  await openMenu(page);
  await press(page, name);
  if ((await part.menu(page).getAttribute("open")) !== null) await part.menuButton(page).click();
}

/** Presses a button of the header's menu. */
export async function pressInHeader(page: Page, name: string) {
  await part.headerMenuButton(page).click();
  await press(part.headerMenu(page), name);
}

export const viewMenu = (page: Page | Locator) => page.getByRole("combobox", { name: /^(View|视图)$/ });

/** Chooses a view of Search by its id, such as `audit` or `compare-race`. */
export const chooseView = (page: Page | Locator, id: string) => viewMenu(page).selectOption(id);
