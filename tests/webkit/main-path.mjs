// Draw, solve, animate, search and embed, in WebKit, with the dist/ that is already built.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import sirv from "sirv";
import { findWebKit } from "../../scripts/setup/webkit.mjs";
import { dist } from "../../scripts/shell.mjs";
import { serve } from "../firefox/page.mjs";
import { launchWebKit } from "./browser.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

/** Classic WebDriver can't listen to a page, so the page writes its errors, and its worker's answer, on itself. */
const RECORDER = `<script>
  const record = document.documentElement.dataset;
  addEventListener("error", ({ message }) => (record.error = message));
  addEventListener("unhandledrejection", ({ reason }) => (record.error = reason));
  Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => data.type === "done" && (record.worker = "answered"));
    }
  };
</script>`;

const programs = findWebKit();
const skip = !programs && "WebKitGTK is missing (on Debian: sudo apt-get install webkit2gtk-driver xvfb)";
const browser = programs && (await launchWebKit(programs));
after(() => browser?.close());
const built = await serve(sirv(dist));

/**
 * A test in a fresh browser, on a page of another origin than the scripts'. Any uncaught error fails it.
 * @type {(name: string, body: string, work: (page: Page) => Promise<void>) => void}
 */
const inWebKit = (name, body, work) =>
  test(name, { skip }, () =>
    browser?.withPage(async (page) => {
      const markup = `<!doctype html><html lang="en"><meta charset="utf-8">${RECORDER}<body>${body}`;
      await page.goto(
        await serve((_, response) => response.setHeader("content-type", "text/html").end(markup)),
      );
      await work(page);
      assert.deepEqual(await page.evaluate(() => ({ ...document.documentElement.dataset })), {
        worker: "answered",
      });
    }),
  );

const APP = `<script src="${built}app.js"></script>`;

/** @param {Page} page */
async function occupied(page) {
  const cells = await page.all('[aria-label="Board"] [role="gridcell"]', /^\w+, (?!empty|wall)/);
  /** @param {Element[]} all */
  const names = (...all) => all.map((cell) => cell.getAttribute("aria-label")?.split(",")[0]);
  return page.evaluate(names, ...cells);
}

inWebKit("the greedy trap, drawn by clicking, takes 6 moves and plays to the goal", APP, async (page) => {
  for (const name of ["Draw", "Clear", "Rows: one fewer", "Columns: one fewer"]) await page.press(name);
  await page.choose("Pieces move", "step");
  for (const [grid, cells] of Object.entries({ Start: ["d3", "b2", "d1"], Goal: ["a4", "c2", "d2"] })) {
    for (const cell of cells)
      await page.click(`[aria-label="${grid}"] [role="gridcell"]`, new RegExp(`^${cell},`));
  }
  await page.press("Solve");
  await page.shows(".verdict", /^6 moves proved shortest/);
  await page.shows(".counter", /^6 \/ 6$/);
  await page.shows('[aria-label="Board"] [role="gridcell"]', /^a4, (?!empty)/);
  await page.press("Go to the start");
  await page.shows(".counter", /^0 \/ 6$/);
  assert.deepEqual(await occupied(page), ["d3", "b2", "d1"]);
});

const embedded = (attributes = "") =>
  `<script src="${built}fewest.js"></script><fewest-puzzle ${attributes}>${TRAP}</fewest-puzzle>`;

inWebKit("a search can be stepped to its proof", embedded('mode="search" algorithm="bfs"'), async (page) => {
  await page.shows(".layers b", /^1$/);
  await page.press("Step forward");
  await page.shows(".counter", /^1 \//);
  await page.press("Go to the end");
  await page.shows(".sentence", /Layers 0–5 hold no goal, so 6 is shortest/);
});

inWebKit("an embedded board solves, in its theme's colours", embedded('theme="dark"'), async (page) => {
  const verdict = await page.shows(".verdict", /^6 moves proved shortest/);
  await page.press("Go to the end");
  await page.shows(".counter", /^6 \/ 6$/);
  assert.deepEqual(await occupied(page), ["a4", "c2", "d2"]);
  /** @param {Element} inner */
  const paper = (inner) => getComputedStyle(inner.closest("[data-theme]") ?? inner).backgroundColor;
  assert.equal(await page.evaluate(paper, verdict), "rgb(20, 23, 28)");
});

inWebKit("a figure's board is as high as its place", embedded('figure="board"'), async (page) => {
  await page.shows(".sentence", /^6 moves · proved shortest/);
  const board = await page.shows(".figure-picture > .board", /^/);
  /** @param {Element} shown */
  const room = (shown) => (shown.parentElement?.clientHeight ?? 0) - shown.clientHeight;
  assert.ok(Math.abs(await page.evaluate(room, board)) <= 1);
  await page.press("Open in full");
  await page.shows(".verdict", /^6 moves proved shortest/);
});

inWebKit(
  "a link's function runs in its sandbox, shows the line of a throw, and floods the map",
  APP,
  async (page) => {
    /** @type {(source: string, view: string) => Promise<void>} */
    const run = async (source, view) => {
      const code = Buffer.from(source).toString("base64url");
      const link = `v=1&preset=two-by-three&mode=search&algorithm=astar&heuristic=own&view=${view}&step=999&code=${code}`;
      await page.evaluate(/** @param {string} hash */ (hash) => Object.assign(location, { hash }).hash, link);
      await page.press("Run this code");
    };
    await page.shows(".heading .title", /Knight Spirit/);
    await run("function h({ cells }) {\n  return cells.top.left;\n}", "audit");
    await page.shows("[role=alert]", /Line 2: .* threw TypeError/);
    await page.shows(".faulty-line", /cells.top.left/);
    await run('const h = ({ estimate }) => estimate("manhattan");', "map");
    await page.shows(".sentence", /Your function has taken 49 of 360 positions/);
    await page.shows("canvas[data-painted]", /^/);
  },
);
