import type { Page } from "@playwright/test";
import { bundle } from "../../scripts/build/page.mjs";
import { GUARINI, GUARINI_LENGTH } from "./engine-boards";
import { expect, test } from "./fixtures";
import { pastWelcome, puzzleElement } from "./page";

const site = {
  html: '<!doctype html><script src="engine.js"></script>',
  files: { "/engine.js": await bundle("tests/browser/engine-page.ts") },
};
const under = (policy: string) => ({ ...site, headers: { "Content-Security-Policy": policy } });
const quick = (page: Page) => page.evaluate(() => window.engine.quick());

test("short jobs finish among endless ones, all on one worker", async ({ page, serve }) => {
  await page.goto(await serve(site));
  expect(page.workers()).toHaveLength(0);
  await page.evaluate(() => Promise.all([1, 2, 3].map(window.engine.startEndless)));
  const lengths = await page.evaluate(() => Promise.all(Array.from({ length: 30 }, window.engine.quick)));
  expect(lengths).toEqual(Array(30).fill(GUARINI_LENGTH));
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => window.engine.abort());
  expect(await page.evaluate(() => window.engine.outcomes())).toEqual(Array(3).fill("aborted"));
});

test("a crashed worker fails its jobs, and the next job gets a new one", async ({ page, serve }) => {
  await page.goto(await serve(site));
  await page.evaluate(() => window.engine.startEndless());
  const [crashed] = page.workers();
  await crashed?.evaluate(() => void setTimeout(() => reportError(new Error("provoked"))));
  expect(await page.evaluate(() => window.engine.outcomes())).toEqual(["engine-crashed"]);
  expect(await quick(page)).toBe(GUARINI_LENGTH);
  await expect.poll(() => page.workers().map((worker) => worker === crashed)).toEqual([false]);
});

test("an idle worker that holds much memory is retired", async ({ page, serve }) => {
  await page.goto(await serve(site));
  await quick(page);
  expect(page.workers()).toHaveLength(1);
  // A search would take many seconds to fill 260 MB, so the memory is grown the next time it is read.
  await page.workers()[0]?.evaluate(() => {
    const { prototype } = WebAssembly.Memory;
    const original = Object.getOwnPropertyDescriptor(prototype, "buffer") ?? {};
    Object.defineProperty(prototype, "buffer", {
      get(this: WebAssembly.Memory) {
        Object.defineProperty(prototype, "buffer", original);
        this.grow(4000);
        return this.buffer;
      },
    });
  });
  expect(await quick(page)).toBe(GUARINI_LENGTH);
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await quick(page)).toBe(GUARINI_LENGTH);
});

test("where workers are blocked, jobs share the page's thread", async ({ page, serve, expectedErrors }) => {
  expectedErrors.push(/worker.*Content Security Policy/s);
  await page.goto(await serve(under("script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'")));
  await page.evaluate(() => window.engine.startEndless());
  expect(await quick(page)).toBe(GUARINI_LENGTH);
  expect(page.workers()).toHaveLength(0);
});

test("where WebAssembly is blocked, the fault says so", async ({ page, serve }) => {
  await page.goto(await serve(under("script-src 'self'")));
  expect(await quick(page)).toBe("no-wasm");
});

test("the app solves on a worker from a file", async ({ page }) => {
  await page.goto(pastWelcome);
  const answer = await page.evaluate(`Fewest.solve(${JSON.stringify(GUARINI)})`);
  expect(answer).toMatchObject({ length: GUARINI_LENGTH });
  expect(page.workers()).toHaveLength(1);
});

test("the module works in a browser with no import map", async ({ page, serve }) => {
  await page.goto(await serve('<!doctype html><fewest-puzzle preset="moving-toys"></fewest-puzzle>'));
  const answer = await page.evaluate(
    `import("/fewest.mjs").then((m) => m.solve(${JSON.stringify(GUARINI)}))`,
  );
  expect(answer).toMatchObject({ length: GUARINI_LENGTH });
  await expect(puzzleElement(page).locator("svg").first()).toBeVisible();
});
