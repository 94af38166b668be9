// Figures in a real reveal.js deck, and in the layouts that authors put them in.

import { example, revealFiles } from "./examples";
import { expect, test } from "./fixtures";
import { counter, puzzleElement } from "./page";
import { part } from "./parts";

const figure = (attributes) => `<fewest-puzzle ${attributes}></fewest-puzzle>`;
const PAIR = example("Stops and groups").match(/<div.*<\/div>/s)[0];

/** The guide's deck, with these slides in place of its figure. */
const deckOf = (...slides: string[]) => ({
  html: example("A reveal.js deck").replace(
    /<section>\s*<fewest-puzzle.*?<\/section>/s,
    slides.map((slide) => `<section>${slide}</section>`).join(""),
  ),
  files: revealFiles,
});

test("a slide of BFS beside DFS is left in four presses, and both move", async ({ page, serve }) => {
  await page.goto(await serve(deckOf(PAIR)));
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(["0 / 48", "0 / 29"]);
  for (const steps of [
    ["5 / 48", "5 / 29"],
    ["40 / 48", "29 / 29"],
    ["48 / 48", "29 / 29"],
  ]) {
    await page.keyboard.press("PageDown");
    await expect(counter(page)).toHaveText(steps);
  }
  await page.keyboard.press("PageDown");
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(2);
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expect(counter(page)).toHaveText(["40 / 48", "29 / 29"]);
});

test("under ?print-pdf every figure is drawn, on however late a page", async ({ page, serve }) => {
  const figures = {
    'figure="board" preset="guarini" step="3"': part.figureBoard,
    'figure="tree" preset="two-ways-round" algorithm="astar" step="3"': (one) => one.getByText("9 + 0 = 9"),
    'figure="map" preset="two-by-three" algorithm="bfs" step="30"': part.paintedMap,
    'figure="compare" preset="mud" race="bfs,dfs" step="20"': part.sideBoards,
    'figure="table" preset="romania" algorithm="astar" step="4"': part.tracedPositions,
  };
  await page.goto(`${await serve(deckOf(...Object.keys(figures).map(figure)))}?print-pdf`);
  await expect(page.locator(".pdf-page")).toHaveCount(7);
  await page.emulateMedia({ media: "print" });
  for (const [index, picture] of Object.values(figures).entries()) {
    await expect(picture(puzzleElement(page).nth(index)).last()).toBeVisible();
    expect((await puzzleElement(page).nth(index).boundingBox()).width).toBeGreaterThan(700);
  }
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("figures fill a flex row and a table, and Open in full keeps clear of the counter", async ({
  page,
  host,
}) => {
  const one = figure('figure="board" preset="guarini"');
  await host(`<div style="display: flex">${one}${one}</div><table><tr><td>${one}<td>${one}</table>`);
  for (const [width, least] of [
    [1280, 550],
    [560, 240],
  ]) {
    await page.setViewportSize({ width, height: 1000 });
    await expect(counter(page)).toHaveText(Array(4).fill("0 / 16"));
    for (const element of await puzzleElement(page).all()) {
      expect((await element.boundingBox()).width).toBeGreaterThan(least);
      const count = await counter(element).boundingBox();
      const opener = await element.getByRole("button", { name: "Open in full" }).boundingBox();
      expect(opener.x >= count.x + count.width || opener.y >= count.y + count.height).toBe(true);
    }
  }
});
