import type { Locator, Page } from "@playwright/test";
import { appUrl } from "./fixtures";

/** The heading of a solution that is not proved. */
export const UNPROVED = /\d+ moves\W+not yet proved · at least \d+/;

/** The app's address for a puzzle, with further keys as in `&mode=play`. */
export const linkTo = (puzzle: string, keys = "") =>
  `${appUrl}#v=1&p=${Buffer.from(puzzle).toString("base64url")}${keys}`;

export const KNIGHT_SAMPLE = "2\n10110\n01*11\n10111\n01001\n00000\n01011\n110*1\n01110\n01010\n00100\n";

export const press = (page: Page | Locator, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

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

export const textBox = (page: Page | Locator) => page.getByRole("textbox", { name: /^Puzzle text/ });

/** Pastes onto the page itself, with no field focused. */
export function paste(page: Page, text: string) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export function drop(page: Page, bytes: Uint8Array) {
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

/** Opens the menu beside the playback controls, unless it is open. */
export async function openMenu(page: Page | Locator): Promise<void> {
  if ((await page.locator(".menu").getAttribute("open")) === null)
    await page.locator(".menu summary").click();
}
