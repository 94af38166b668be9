import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
// @ts-expect-error omggif ships no types.
import { GifReader } from "omggif";
import { appUrl, expect, test } from "./fixtures";
import { hopeless, press } from "./page";

const TITLE = '</script><!--<img src=x onerror="f()">&amp;';
const TOYS = `title: ${TITLE}\nmoves: step\nstart: 1../...\ngoal: .../..1\n`;

async function open(page: Page, puzzle: string, keys = "") {
  await page.goto(`${appUrl}#v=1&p=${Buffer.from(puzzle).toString("base64url")}${keys}`);
  await press(page, "Share");
  await press(page, "Export");
}

const card = (page: Page, name: string) => page.getByRole("dialog").getByRole("group", { name, exact: true });

async function save(page: Page, name: string, format: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(card(page, name), format)]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return { path, name: file.suggestedFilename(), bytes: readFileSync(path) };
}

/** Checks that an SVG stands alone and that the PNG is its double, and gives its texts. */
async function textsOf(page: Page, name: string) {
  const source = `${(await save(page, name, "SVG")).bytes}`;
  expect(source).not.toMatch(/var\(|light-dark|color\(|class=|style|foreignObject|<img|<script/);
  const png = (await save(page, name, "PNG")).bytes.toString("base64");
  const read = await page.evaluate(
    async ({ source, png }) => {
      const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      return {
        errors: root.querySelectorAll("parsererror").length,
        scale: image.width / Number(root.getAttribute("width")),
        title: root.querySelector("title")?.textContent,
        texts: [...root.querySelectorAll("text")].map((text) => text.textContent),
      };
    },
    { source, png },
  );
  expect(read).toMatchObject({ errors: 0, scale: 2, title: TITLE });
  return read.texts.join("|");
}

test("pictures and moves open, and a title stays text", async ({ page }) => {
  await open(page, TOYS);
  expect(await textsOf(page, "Board")).toMatch(/Start.*Goal/);
  expect(await textsOf(page, "Solution")).toMatch(/1\. a2–.*3\. ..–c1/);
  expect(await textsOf(page, "Search")).toMatch(/BFS.*3 is shortest.*Search tree/);
  const { name, bytes } = await save(page, "Moves", "TXT");
  expect(name).toBe("script-img-src-x-onerror-f-amp-moves.txt");
  expect(`${bytes}`).toMatch(/\n1\. a2–..\n2\. .*\n3\. ..–c1\n$/);
});

test("the search picture is of the step on show", async ({ page }) => {
  await open(page, TOYS, "&mode=search&algorithm=astar&step=2");
  expect(await textsOf(page, "Search")).toMatch(/A\* · Matching · step 2.*lowest f/);
});

test("the GIF loops from the start to the goal", async ({ page }) => {
  await open(page, TOYS.replace(TITLE, "Toy"));
  const gif = new GifReader((await save(page, "Animation", "GIF")).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const toys: string[] = [];
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const orange: Record<string, number> = {};
    for (let at = 0; at < pixels.length / 4; at++) {
      const [red = 0, , blue = 0] = pixels.subarray(at * 4, at * 4 + 3);
      if (red < 180 || blue > 60 || at % gif.width > 384) continue;
      const name = `${"abc"[Math.floor((at % gif.width) / 136)]}${at / gif.width < 224 ? 2 : 1}`;
      orange[name] = (orange[name] ?? 0) + 1;
    }
    toys.push(`${Object.keys(orange).filter((name) => (orange[name] ?? 0) > 1500)}`);
  }
  expect([gif.loopCount(), toys.length, toys[0], toys.at(-1)]).toEqual([0, 19, "a2", "c1"]);
});

test("the offline page solves from a file", async ({ page }) => {
  await open(page, TOYS);
  await page.goto(pathToFileURL((await save(page, "Offline page", "HTML")).path).href);
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByText(TITLE)).toBeVisible();
  await expect(page.getByText("3 moves").first()).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("an impossible puzzle says why it has no strip", async ({ page }) => {
  await open(page, "moves: step\nstart: 1#.\ngoal: .#1\n");
  await press(card(page, "Solution"), "SVG");
  await expect(card(page, "Solution").getByRole("alert")).toContainText("no solution");
});

test("a long export can be cancelled", async ({ page }) => {
  await open(page, hopeless(), "&algorithm=idastar");
  await press(card(page, "Animation"), "GIF");
  await press(card(page, "Animation"), "Cancel");
  await expect(card(page, "Animation").getByRole("progressbar")).toHaveCount(0);
});
