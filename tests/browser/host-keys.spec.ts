import type { Page } from "@playwright/test";
import { example, revealFiles } from "./examples";
import { test as base, expect } from "./fixtures";
import { cell, counter, openMenu, showText, textBox } from "./page";
import { part } from "./parts";

const LISTENER = `<script>
  heard = [];
  for (const type of ["keydown", "keypress", "keyup"])
    document.addEventListener(type, ({ key }) => heard.push(type + " " + key));
</script>`;

/** The whole element is taller than the guide's figure, and grows as it works. */
const ROOMY = 'Reveal.initialize({ height: 1200, center: false, transition: "none" })';

/** The guide's deck, on the slide of a whole element with the given attributes. */
const test = base.extend<{ openDeck: (attributes: string) => Promise<void> }>({
  openDeck: ({ page, serve }, use) =>
    use(async (attributes) => {
      const deck = example("A reveal.js deck")
        .replace('figure="board"', attributes)
        .replace(' style="height: 600px"', "")
        .replace("Reveal.initialize()", ROOMY);
      await page.goto(await serve({ html: deck + LISTENER, files: revealFiles }));
      await page.locator(".reveal.ready").waitFor();
      await page.evaluate("Reveal.slide(1)");
      await expect(part.stage(page).first()).toBeVisible();
    }),
});

const heard = (page: Page) => page.evaluate<string[]>("heard.splice(0)");
const slide = (page: Page) => page.evaluate<number>("Reveal.getIndices().h");

async function pressAll(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("text fields get every printable key, and those that edit", async ({ page, openDeck }) => {
  await openDeck('mode="edit"');
  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 126 - index));
  for (const summary of await part.foldedSections(page).elementHandles()) {
    await summary.dispatchEvent("click");
  }
  await showText(page);
  for (const field of [page.getByRole("textbox", { name: "Title" }), textBox(page)]) {
    await field.fill("");
    await heard(page);
    await page.keyboard.type(`${printable}z`);
    await pressAll(page, "ArrowLeft", "ArrowRight", "Backspace", "Home", "Delete", "End", "ArrowDown");
    await page.keyboard.type("n");
    await expect(field).toHaveValue(`${printable.slice(1)}n`);
    expect(await heard(page)).toEqual([]);
  }
  expect(await slide(page)).toBe(1);
});

test("a number field keeps its keys, and leaves the clicker's to the deck", async ({ page, openDeck }) => {
  await openDeck('mode="search" algorithm="astar" weight="2"');
  await openMenu(page);
  const weight = page.getByRole("spinbutton", { name: /weight/i });
  await weight.fill("");
  await heard(page);
  await page.keyboard.type("1.5");
  await pressAll(page, "ArrowUp", "ArrowUp");
  await expect(weight).toHaveValue("2.5");
  expect(await heard(page)).toEqual([]);
  await pressAll(page, "PageDown");
  expect(await slide(page)).toBe(2);
});

test("the scrubber, a list and a button keep the keys that they act on", async ({ page, openDeck }) => {
  await openDeck("");
  await page.getByRole("slider").focus();
  await pressAll(page, "ArrowUp");
  await expect(counter(page)).toHaveText("1 / 2");
  await pressAll(page, "ArrowDown");
  await expect(counter(page)).toHaveText("0 / 2");
  await openMenu(page);
  await page.getByLabel("Speed").focus();
  await pressAll(page, "ArrowDown");
  await expect(page.getByLabel("Speed")).toHaveValue("2");
  await page.getByRole("button", { name: "Draw", exact: true }).focus();
  await pressAll(page, "Space");
  await cell(page, "Maze", "b2").focus();
  await pressAll(page, "5", ".", "Space", "Enter", "ArrowDown");
  await openMenu(page);
  await page.getByRole("checkbox", { name: "One grid, as a maze" }).uncheck();
  await expect(page.getByRole("grid")).toHaveCount(2);
  await cell(page, "Start", "b2").focus();
  await pressAll(page, "b", ".", "Space", "Enter", "ArrowDown");
  expect(await heard(page)).toEqual([]);
});

test("a clicker's key is hidden whole while the board uses it, and then passed on whole", async ({
  page,
  openDeck,
}) => {
  await openDeck("");
  await expect(counter(page)).toHaveText("0 / 2");
  await page.getByRole("slider").focus();
  for (const step of [1, 2]) {
    await pressAll(page, "ArrowRight");
    await expect(counter(page)).toHaveText(`${step} / 2`);
  }
  expect(await heard(page)).toEqual([]);
  await pressAll(page, "b");
  expect(await heard(page)).toEqual(expect.arrayContaining(["keydown b", "keyup b"]));
  expect(await page.evaluate("Reveal.isPaused()")).toBe(true);
  await pressAll(page, "b", "ArrowRight");
  expect(await slide(page)).toBe(2);
});
