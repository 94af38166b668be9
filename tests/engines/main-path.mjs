// Draw, solve, animate, search, embed and export, with the dist/ that is already built.
// `node tests/engines/main-path.mjs firefox` runs it in Firefox, and `webkit` in WebKit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { Key } from "selenium-webdriver";
import { clickCell, DRAWN, expectFlight, occupied } from "./board.mjs";
import { launch } from "./engine.mjs";
import { Page } from "./page.mjs";
import { COLOURS, middleOf, patchesOf, placesOf, readGif, readPng } from "./pictures.mjs";
import { serveApp, serveHost } from "./sites.mjs";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";
const PROVED = /^6 moves proved shortest/;

const browser = await launch(process.argv[2]);
after(() => browser.close());
await browser.driver.manage().window().setRect({ width: 1280, height: 800 });

/**
 * A test that any uncaught error or console error fails. A worker must have answered on its last page.
 * @type {(name: string, work: (page: Page) => Promise<void>) => void}
 */
const pageTest = (name, work) =>
  test(name, async (context) => {
    const page = new Page(browser.driver);
    try {
      await work(page);
      assert.ok(await page.evaluate(() => probe.workerAnswered), "No worker has answered.");
    } catch (failure) {
      // An error in the page, or one that it shows, is often why a step has failed.
      for (const shown of await page.all("[role=alert]")) context.diagnostic(await shown.getText());
      for (const error of [...(await page.leave()), ...browser.errors.splice(0)]) context.diagnostic(error);
      throw failure;
    }
    assert.deepEqual([...(await page.leave()), ...browser.errors.splice(0)], []);
  });

const serveEmbedded = (attributes = "") =>
  serveHost("fewest.js", `<fewest-puzzle ${attributes}>${TRAP}</fewest-puzzle>`);

/** @type {(page: Page, name: string) => Promise<void>} */
async function pressInMenu(page, name) {
  await page.click(await page.bySelector(".menu.more > summary"));
  await page.press(name);
}

pageTest("the greedy trap, drawn by clicking, takes 6 moves and plays to the goal", async (page) => {
  await page.goto(`${await serveApp()}#v=1`);
  await page.press("Draw");
  await pressInMenu(page, "Clear");
  for (const side of ["Rows", "Columns"]) await page.choose(side, "4");
  await page.choose("Pieces move", "step");
  for (const cell of ["d3", "b2", "d1"]) await clickCell(page, "Start", cell);
  for (const cell of ["a4", "c2", "d2"]) await clickCell(page, "Goal", cell);
  await expectFlight(page, () => page.press("Solve"));
  await page.byText(PROVED);
  await page.byText(/^6 \/ 6$/);
  await page.until("the last piece to land", async () => (await page.all(DRAWN.flight)).length === 0);
  assert.deepEqual(await occupied(page), ["a4", "c2", "d2"]);
  assert.equal((await page.all(DRAWN.pieceAtHome)).length, 3);
  await pressInMenu(page, "Go to the start");
  await page.byText(/^0 \/ 6$/);
  assert.deepEqual(await occupied(page), ["d3", "b2", "d1"]);
});

/** @param {Page} page */
async function stepToProof(page) {
  await page.byText(/^1$/, DRAWN.layerCount);
  for (const step of [1, 2]) {
    await page.press("Step forward");
    await page.byText(new RegExp(`^${step} / \\S+$`));
  }
  await pressInMenu(page, "Go to the end");
  await page.byText(/Layers 0–5 hold no goal, so 6 is shortest/);
  await page.byRole("image", /: 1, 9, 36, 77, 112, 118, 94\b/);
  /** @param {string} selector */
  const counts = (selector) => probe.query(selector).map((one) => Number(one.textContent));
  assert.deepEqual((await page.evaluate(counts, DRAWN.layerCount)).slice(0, 7), [1, 9, 36, 77, 112, 118, 94]);
}

pageTest("a search in the app can be stepped to its proof", async (page) => {
  await page.goto(await serveApp());
  /** @type {(element: Element, text: string) => void} */
  const setPuzzle = (element, text) => element.setAttribute("puzzle", text);
  await page.evaluate(setPuzzle, await page.bySelector("fewest-puzzle"), TRAP);
  await page.press("Search");
  await page.choose("Algorithm", "bfs");
  await stepToProof(page);
});

pageTest("an embedded search can be stepped to its proof", async (page) => {
  await page.goto(await serveEmbedded('mode="search" algorithm="bfs"'));
  await stepToProof(page);
});

pageTest("a board embedded from another origin solves in a worker, in its theme's colours", async (page) => {
  await page.goto(await serveEmbedded('theme="dark"'));
  const verdict = await page.byText(PROVED);
  assert.ok(await page.evaluate(() => probe.workerAnswered));
  /** @param {Element} inner */
  const paper = (inner) => getComputedStyle(inner.closest("[data-theme]") ?? inner).backgroundColor;
  assert.equal(await page.evaluate(paper, verdict), "rgb(17, 21, 28)");
  await pressInMenu(page, "Go to the end");
  await page.byText(/^6 \/ 6$/);
  assert.deepEqual(await occupied(page), ["a4", "c2", "d2"]);
});

pageTest("a figure's board is as high as its place", async (page) => {
  await page.goto(await serveEmbedded('figure="board"'));
  await page.byText(/^6 moves · proved shortest/);
  /** @param {Element} shown */
  const room = (shown) => (shown.parentElement?.clientHeight ?? 0) - shown.clientHeight;
  assert.ok(Math.abs(await page.evaluate(room, await page.bySelector(DRAWN.figureBoard))) <= 1);
  await page.press("Open in full");
  await page.byText(PROVED);
});

/** @type {(page: Page, follow: (fragment: string) => Promise<unknown>) => Promise<void>} */
async function runLinkedFunctions(page, follow) {
  /** @type {(source: string, view: string) => Promise<void>} */
  const run = async (source, view) => {
    const code = Buffer.from(source).toString("base64url");
    await follow(
      `#v=1&preset=two-by-three&mode=search&algorithm=astar&heuristic=own&view=${view}&step=999&code=${code}`,
    );
    await page.press("Run this code");
  };
  await run("function h({ cells }) {\n  return cells.top.left;\n}", "audit");
  await page.byText(/Line 2: .* threw TypeError/, "[role=alert]");
  await page.byText(/cells.top.left/, DRAWN.faultyLine);
  await run('const h = ({ estimate }) => estimate("manhattan");', "map");
  await page.byText(/Your function has taken 49 of 360 states/);
  await page.bySelector(DRAWN.paintedMap);
}

pageTest(
  "a link's function runs in its sandbox, shows the line of a throw, and floods the map",
  async (page) => {
    const app = await serveApp();
    await runLinkedFunctions(page, (fragment) => page.goto(app + fragment));
  },
);

pageTest("a link's function also runs in an app that is already open, from another origin", async (page) => {
  await page.goto(await serveHost("app.js"));
  await page.byText(/^How few moves can do it/);
  await runLinkedFunctions(page, (fragment) =>
    page.evaluate((/** @type {string} */ hash) => location.assign(hash), fragment),
  );
});

/** Each language, a function in it, and what the page then says. The sound ones come last, to show that no harm was done. */
const RUNAWAYS = /** @type {const} */ ([
  ["python", "def h(state):\n    while True: pass", /had not returned after 4 seconds/],
  [
    "python",
    "kept = []\ndef h(state):\n    kept.append(bytearray(10**7))\n    return 0",
    /needed more than 256 MB/,
  ],
  ["javascript", "function h() { while (true); }", /had not returned after 4 seconds/],
  [
    "javascript",
    "const kept = [];\nconst h = () => kept.push(new Uint8Array(1e7));",
    /needed more than 256 MB/,
  ],
  ["python", "def h(state):\n    return h(state)", /Line 2: .* maximum recursion depth/],
  [
    "python",
    "def h(state):\n    return 2 * state.estimate('manhattan')",
    /^Here h = 2, but the goal is 1 move away/,
  ],
]);

pageTest(
  "an endless loop is stopped, and so is one that fills memory, in Python and in JavaScript",
  async (page) => {
    await page.goto(await serveApp());
    await page.byText(/^How few moves can do it/);
    for (const [language, source, told] of RUNAWAYS) {
      const code = Buffer.from(source).toString("base64url");
      const hash = `#v=1&preset=two-by-three&mode=search&view=audit&heuristic=own&language=${language}&code=${code}`;
      await page.evaluate((/** @type {string} */ address) => location.assign(address), hash);
      await page.press("Run this code");
      await page.byText(told);
    }
  },
);

/** JavaScript in an assignment, and what the page then says. */
const JUDGED = /** @type {const} */ ([
  ["function h() { while (true); }", /had not returned after 4 seconds/],
  // This asks for too much at once. Filling the memory bit by bit would race the limit on time.
  ["function h() { h.kept = new Uint8Array(4e8); return 0; }", /needed more than 256 MB/],
  ["function h() { return 1 + h(); }", /stack overflow|too much recursion|call stack/],
  ["function h() { return 0; }", /^It runs, and gives a number for every state/],
]);

pageTest(
  "an assignment stops JavaScript that loops, fills memory or never stops calling itself",
  async (page) => {
    const { linkWithCode } = JSON.parse(readFileSync("tests/fixtures/assignment-1.json", "utf8"));
    await page.goto((await serveApp()) + linkWithCode);
    await (await page.byRole("textbox", "Name")).sendKeys("Ada");
    await (await page.byRole("textbox", "Student ID")).sendKeys("s1");
    await page.press("Begin");
    await page.choose("Language", "javascript");
    for (const [source, told] of JUDGED) {
      const editor = await page.byRole("textbox", /JavaScript/);
      await editor.sendKeys(Key.chord(Key.CONTROL, "a"));
      await editor.sendKeys(source);
      await page.press("Run");
      await page.byText(told);
    }
  },
);

/** @type {(page: Page, keys: string) => Promise<void>} */
async function openExport(page, keys) {
  await page.goto(`${await serveApp()}#v=1&${keys}`);
  await page.press("Share");
  await page.press("Export");
}

/** @type {Record<string, string>} */
const NAME_ENDINGS = {
  Board: "board",
  Slides: "solution-steps-0-3",
  Search: "step-\\d+",
  Map: "map-step-\\d+",
};

/** @type {(page: Page, subject: string, format: string) => Promise<Buffer>} */
async function save(page, subject, format) {
  await page.press(format, await page.byRole("group", subject));
  const { name, bytes } = await page.download();
  assert.match(name, new RegExp(`-${NAME_ENDINGS[subject]}\\.${format.toLowerCase()}$`));
  return bytes;
}

/** The orange toy goes from the top left to the bottom right. The other piece keeps the board from being a maze. */
const TOYS = `p=${Buffer.from("moves: step\nstart: 1../A..\ngoal: .../A.1").toString("base64url")}`;

pageTest("a board is exported as a PNG, and its solution as a GIF", async (page) => {
  await openExport(page, TOYS);
  const toys = placesOf(readPng(await save(page, "Board", "PNG")), COLOURS.orange);
  const start = toys.filter(({ x }) => x < 1 / 4);
  const goal = toys.filter(({ x }) => x > 3 / 4);
  assert.ok(
    start.length > 3000 && goal.length > 3000,
    `The toys have ${start.length} and ${goal.length} pixels.`,
  );
  assert.ok(middleOf(start).y < middleOf(goal).y);

  const frames = readGif(await save(page, "Slides", "GIF")).map((frame) => placesOf(frame, COLOURS.orange));
  assert.equal(frames.length, 19);
  for (const [index, toy] of frames.entries()) assert.ok(toy.length > 1500, `Frame ${index} has no toy.`);
  const first = middleOf(frames[0] ?? []);
  const last = middleOf(frames.at(-1) ?? []);
  assert.ok(last.x > first.x + 0.2 && last.y > first.y + 0.1, "The toy has not crossed the board.");
});

pageTest("slides are exported as PowerPoint, by a script that is loaded for it", async (page) => {
  await openExport(page, TOYS);
  await page.press("PowerPoint", await page.byRole("group", "Slides"));
  const files = unzipSync((await page.download()).bytes);
  assert.match(strFromU8(files["ppt/slides/slide4.xml"] ?? new Uint8Array()), /Move 3 of 3/);
  const pictures = Object.entries(files).filter(([path]) => path.endsWith(".png"));
  const toys = pictures.map(([, png]) => middleOf(placesOf(readPng(Buffer.from(png)), COLOURS.orange)));
  assert.equal(new Set(toys.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)).size, 4);
});

pageTest("a search is exported as an SVG and as a PNG", async (page) => {
  await openExport(page, "preset=greedy-trap&mode=search&algorithm=bfs&step=99999");
  /** @param {string} source */
  const parse = (source) => {
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    const texts = [...root.querySelectorAll("text")].map((text) => text.textContent).join("|");
    return {
      errors: root.querySelectorAll("parsererror").length,
      width: Number(root.getAttribute("width")),
      texts,
    };
  };
  const source = `${await save(page, "Search", "SVG")}`;
  assert.doesNotMatch(source, /var\(|light-dark|color\(|class=|style/);
  const svg = await page.evaluate(parse, source);
  assert.equal(svg.errors, 0);
  assert.match(svg.texts, /BFS.*6 is shortest/);
  assert.match(svg.texts, /\|36\|.*\|77\|.*\|112\|.*\|118\|/);

  const png = readPng(await save(page, "Search", "PNG"));
  assert.equal(png.width, 2 * svg.width);
  const bars = placesOf(png, COLOURS.blue).length / (png.width * png.height);
  assert.ok(bars > 0.02, `The bars cover only ${bars} of the picture.`);
});

pageTest("a map is exported as a PNG, with its dots", async (page) => {
  await openExport(page, "preset=greedy-trap&mode=search&view=map&algorithm=bfs&step=99999");
  // The search has taken 362 positions, and each is a blue dot. The caption and the legend make a few patches.
  const dots = patchesOf(readPng(await save(page, "Map", "PNG")), COLOURS.blue);
  assert.ok(dots > 200, `The map has only ${dots} blue patches.`);
});
