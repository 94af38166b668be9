// A solution or a search as slides. tests/documents opens the same files in other programs.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
// @ts-expect-error omggif ships no types.
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { violations } from "./axe";
import { card, open, openExport, slidesOf, stopsField, TITLE, TOYS } from "./export-tab";
import { save, unzipped } from "./exporting";
import { expect, test } from "./fixtures";
import { presetLink, press } from "./page";
import { part } from "./parts";

const UNTITLED = "moves: step\nstart: 1../A..\ngoal: .../A.1\n";
const ROMANIA = "&mode=search&algorithm=astar";

const leaveOut = (page: Page, name: string) =>
  card(page, "Include").getByRole("checkbox", { name }).uncheck();
const filesIn = (files: Record<string, Buffer>, pattern: RegExp) =>
  Object.entries(files).flatMap(([path, file]) => (pattern.test(path) ? [file] : []));

/** The texts of each slide, as an XML parser reads them. */
async function slideTexts(page: Page, pptx: Buffer): Promise<string[][]> {
  const sources = filesIn(unzipped(pptx), /^ppt\/slides\/slide\d+\.xml$/).map(String);
  return page.evaluate(
    (slides) =>
      slides.map((slide) =>
        [...new DOMParser().parseFromString(slide, "text/xml").querySelectorAll("t, parsererror")].map(
          (run) => `${run.textContent}`,
        ),
      ),
    sources,
  );
}

test("PowerPoint has a slide for each move, whose words are text", async ({ page }) => {
  await open(page, TOYS);
  expect(await violations(page)).toEqual([]);
  const { name, bytes } = await save(page, "Slides", "PowerPoint");
  expect(name).toMatch(/-solution-steps-0-3\.pptx$/);
  const sentences = [/^Start$/, /^Move 1 of 3: a2–/, /^Move 2 of 3/, /^Move 3 of 3: ..–c1$/];
  expect(await slideTexts(page, bytes)).toEqual(
    sentences.map((sentence) => [TITLE, "3 moves · proved shortest", expect.stringMatching(sentence)]),
  );
  const pictures = filesIn(unzipped(bytes), /\.png$/).map((png) =>
    PNG.sync.read(png).data.toString("base64"),
  );
  expect(new Set(pictures).size).toBe(4);
});

test("the slides of a search are at the link's stops, and say what the screen does", async ({ page }) => {
  await page.goto(presetLink("romania", `${ROMANIA}&step=4&stops=1,4,end`));
  await expect(part.sentence(page)).toContainText("Fagaras");
  const sentence = (await part.sentence(page).innerText()).replace(/\s/g, " ");
  await openExport(page);
  await leaveOut(page, "Title");
  const texts = await slideTexts(page, (await save(page, "Slides", "PowerPoint")).bytes);
  expect(texts.map(([subtitle]) => subtitle)).toEqual([1, 4, 6].map((step) => `A* · Given h · step ${step}`));
  expect(texts[1]).toEqual([expect.anything(), sentence]);
});

test("a zip's files are named by their steps, and its pictures hold still", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=search&algorithm=bfs"));
  await openExport(page);
  await stopsField(page).fill("end, 0, 7");
  const files = unzipped((await save(page, "Slides", "ZIP for Beamer")).bytes);
  const named = (format: string) =>
    ["00", "07", "48"].map((step) => `${format}/mud-bfs-step-${step}.${format}`);
  expect(Object.keys(files)).toEqual(["mud-bfs.tex", ...named("png"), ...named("svg")]);
  const sizes = filesIn(files, /png$/).map((png) => png.toString("hex", 16, 24));
  expect(new Set(sizes).size).toBe(1);
  const placesOfMaze = await page.evaluate(
    (sources) =>
      sources.map((source) => {
        const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
        const maze = document.body.appendChild(root).querySelector("[transform*=scale]");
        const place = JSON.stringify(maze?.getBoundingClientRect());
        root.remove();
        return place;
      }),
    filesIn(files, /svg$/).map(String),
  );
  expect(placesOfMaze).toEqual(Array(3).fill(expect.stringContaining("width")));
  expect(new Set(placesOfMaze).size).toBe(1);
});

test("searches side by side go on until the last has ended", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=search&view=compare&race=bfs,astar.given&stops=2,end"));
  await openExport(page);
  const [early, last] = filesIn(unzipped((await save(page, "Slides", "ZIP for Beamer")).bytes), /svg$/).map(
    String,
  );
  expect(early).toMatch(/Side by side · step 2.*BFS.*A\*/);
  expect(early).not.toContain("cost 418");
  expect(last).toMatch(/cost 450.*cost 418/);
});

test("a GIF shows a search flooding a maze", async ({ page }) => {
  await open(page, "S...\n.##.\n...G\n", "&mode=search&algorithm=bfs");
  const gif = new GifReader((await save(page, "Slides", "GIF")).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const blues = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    return pixels.filter((blue, at) => at % 4 === 2 && blue > 230 && blue > pixels[at - 2] + 30).length;
  });
  expect(blues).toHaveLength(11);
  expect([blues[0] < blues[4], blues[4] < blues[8]]).toEqual([true, true]);
});

test("the title, the caption and the legend can each be left out, and the picture is cropped", async ({
  page,
}) => {
  await page.goto(presetLink("romania", `${ROMANIA}&step=4`));
  await openExport(page);
  const shown = async () => {
    const source = `${(await save(page, "Search", "SVG")).bytes}`;
    return ["Romania", "Given h", "Expand Fagaras", "just taken"].map((text) => source.includes(text));
  };
  expect(await shown()).toEqual([true, true, true, true]);
  await leaveOut(page, "Title");
  expect(await shown()).toEqual([false, true, true, true]);
  await leaveOut(page, "Legend");
  expect(await shown()).toEqual([false, true, true, false]);
  await leaveOut(page, "Caption");
  expect(await shown()).toEqual([false, false, false, false]);

  const { name, bytes } = await save(page, "Search", "PNG");
  expect(name).toBe("romania-astar-step-4.png");
  const { width, height, data } = PNG.sync.read(bytes);
  const margins = [width, height, width, height];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at] === 255) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const [side, gap] of [x, y, width - x, height - y].entries())
      margins[side] = Math.min(margins[side], gap);
  }
  expect(margins.filter((margin) => margin < 4 || margin > 24)).toEqual([]);
});

test("no file calls a puzzle yours", async ({ page }) => {
  await open(page, UNTITLED, "&mode=search&view=compare");
  await slidesOf(page, "Solution");
  await stopsField(page).fill("1");
  for (const [subject, format] of [
    ["Board", "SVG"],
    ["Solution", "SVG"],
    ["Solution", "TXT"],
    ["Search", "SVG"],
    ["Slides", "ZIP for Beamer"],
    ["Slides", "PowerPoint"],
  ]) {
    const { name, bytes } = await save(page, subject, format);
    const files = subject === "Slides" ? Object.entries(unzipped(bytes)).flat() : [bytes];
    expect([name, ...files].join()).toMatch(/^fewest-/);
    expect(/your.puzzle/i.test([name, ...files].join()), name).toBe(false);
  }
  await page.goto("about:blank");
  await open(page, UNTITLED);
  await page.goto(pathToFileURL((await save(page, "Offline page", "HTML")).path).href);
  await expect(part.verdict(page)).toContainText("3 moves");
  await expect(page).toHaveTitle("Fewest");
  await expect(page.getByText("Your puzzle").filter({ visible: true })).toHaveCount(0);
});

test("a long export shows its progress, lets the page answer, and leaves nothing when it is cancelled", async ({
  page,
}) => {
  const saved: string[] = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  await page.goto(presetLink("hardest-eight", "&mode=search&algorithm=astar"));
  await openExport(page);
  const elements = () => page.evaluate(() => document.body.childElementCount);
  const before = await elements();
  await press(card(page, "Slides"), "PowerPoint");
  const bar = card(page, "Slides").getByRole("progressbar");
  const done = () => bar.evaluate((progress: HTMLProgressElement) => progress.value ?? 0);
  await expect.poll(done).toBeGreaterThan(0);
  await expect.poll(done).toBeGreaterThan(await done());
  await press(card(page, "Slides"), "Cancel");
  await expect(bar).toHaveCount(0);
  await expect.poll(elements).toBe(before);
  await save(page, "Board", "SVG");
  expect(saved).toEqual(["the-hardest-eight-puzzle-board.svg"]);
});

test("the PowerPoint script is loaded once it is wanted, and again if it failed", async ({
  page,
  serve,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load/);
  const heard: string[] = [];
  await page.route("**/powerpoint.js", (route) => route.abort(), { times: 1 });
  await page.goto(`${await serve({ heard })}#v=1&preset=greedy-trap&stops=2`);
  await openExport(page);
  await press(card(page, "Slides"), "PowerPoint");
  await expect(card(page, "Slides").getByRole("alert")).toContainText("powerpoint.js, which did not load");
  expect(heard).not.toContain("/powerpoint.js");
  await save(page, "Slides", "PowerPoint");
  await save(page, "Slides", "PowerPoint");
  expect(heard.filter((path) => path === "/powerpoint.js")).toHaveLength(1);
});
