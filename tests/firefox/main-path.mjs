// Draw, solve, animate, search and embed, in Firefox, with the dist/ that is already built.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import sirv from "sirv";
import { dist } from "../../scripts/shell.mjs";
import {
  choose,
  clickCell,
  installDeepQuery,
  launchFirefox,
  occupied,
  pieceInFlight,
  press,
  serve,
  shows,
} from "./page.mjs";

const TRAP = "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....";

const app = await serve(sirv(dist));
const browser = await launchFirefox();
after(() => browser.close());

/**
 * A test in a fresh page, which any console error fails.
 * @type {(name: string, work: (page: import("./page.mjs").Page) => Promise<void>) => void}
 */
const inFirefox = (name, work) =>
  test(name, async (context) => {
    const profile = await browser.createBrowserContext();
    context.after(() => profile.close());
    const page = await profile.newPage();
    /** @type {unknown[]} */
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error));
    await page.evaluateOnNewDocument(installDeepQuery);
    await work(page);
    assert.deepEqual(errors, []);
  });

inFirefox("the greedy trap, drawn by clicking, takes 6 moves and plays to the goal", async (page) => {
  await page.goto(app);
  for (const name of ["Draw", "Clear", "Rows: one fewer", "Columns: one fewer"]) await press(page, name);
  await choose(page, "Pieces move", "step");
  for (const name of ["d3", "b2", "d1"]) await clickCell(page, "Start", name);
  for (const name of ["a4", "c2", "d2"]) await clickCell(page, "Goal", name);
  await Promise.all([page.waitForFunction(pieceInFlight), press(page, "Solve")]);
  await shows(page, ".verdict", /^6 moves proved shortest/);
  await shows(page, ".counter", /^6 \/ 6$/);
  await page.waitForSelector(">>> .stage .flight", { hidden: true });
  assert.deepEqual(await occupied(page), ["a4", "c2", "d2"]);
  assert.equal((await page.$$(">>> .stage .piece.home")).length, 3);
});

inFirefox("a search can be stepped to its proof", async (page) => {
  await page.goto(app);
  await page.$eval(">>> fewest-puzzle", (element, text) => element.setAttribute("puzzle", text), TRAP);
  await press(page, "Search");
  await choose(page, "Algorithm", "bfs");
  await shows(page, ".layers b", /^1$/);
  for (const step of [1, 2]) {
    await press(page, "Step forward");
    await shows(page, ".counter", new RegExp(`^${step} /`));
  }
  await press(page, "Go to the end");
  await shows(page, ".sentence", /Layers 0–5 hold no goal, so 6 is shortest/);
  const layers = await page.$$eval(">>> .layers b", (all) => all.map((one) => Number(one.textContent)));
  assert.deepEqual(layers.slice(0, 7), [1, 9, 36, 77, 112, 118, 94]);
});

inFirefox("a board embedded from another origin solves in a worker", async (page) => {
  const markup = `<!doctype html><meta charset="utf-8"><script src="${app}fewest.js"></script>
    <fewest-puzzle>${TRAP}</fewest-puzzle>`;
  await page.evaluateOnNewDocument(() => {
    window.Worker = class extends Worker {
      /** @param {ConstructorParameters<typeof Worker>} args */
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => {
          if (data.type === "done") document.title = "answered by a worker";
        });
      }
    };
  });
  await page.goto(await serve((_, response) => response.setHeader("content-type", "text/html").end(markup)));
  await shows(page, ".verdict", /^6 moves proved shortest/);
  assert.equal(await page.title(), "answered by a worker");
  await press(page, "Go to the end");
  await shows(page, ".counter", /^6 \/ 6$/);
  assert.deepEqual(await occupied(page), ["a4", "c2", "d2"]);
});

inFirefox(
  "a link's function runs in its sandbox, shows the line of a throw, and floods the map",
  async (page) => {
    /** @type {(source: string, view: string) => Promise<void>} */
    const run = async (source, view) => {
      const code = Buffer.from(source).toString("base64url");
      await page.goto("about:blank");
      await page.goto(
        `${app}#v=1&preset=two-by-three&mode=search&algorithm=astar&heuristic=own&view=${view}&step=999&code=${code}`,
      );
      await press(page, "Run this code");
    };
    await run("function h({ cells }) {\n  return cells.top.left;\n}", "audit");
    await shows(page, "[role=alert]", /Line 2: .* threw TypeError/);
    await shows(page, ".faulty-line", /cells.top.left/);
    await run('const h = ({ estimate }) => estimate("manhattan");', "map");
    await shows(page, ".sentence", /Your function has taken 49 of 360 positions/);
    await page.waitForSelector(">>> canvas[data-painted]");
  },
);
