// The same slides in LibreOffice and in Beamer.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { card, open } from "../browser/export-tab";
import { save, unzipped } from "../browser/exporting";
import { expect, test } from "../browser/fixtures";
import { linkTo, preset, press } from "../browser/page";
import { AWKWARD_GRAPH, AWKWARD_NAMES, AWKWARD_TITLE } from "./awkward";
import { compile, type Pdf, printInOffice, runOn } from "./pdf";

const ENGLISH = { card: "Slides", zip: "ZIP for Beamer" };

/** Both files as PDFs, each of which has one picture on every page. */
async function printBoth(page: Page, program: string, names = ENGLISH): Promise<Pdf[]> {
  const files = unzipped((await save(page, names.card, names.zip)).bytes);
  const pathOf = (name: string) => test.info().outputPath("zip", name);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), bytes);
  }
  const beamer = await compile(pathOf(Object.keys(files)[0]));
  expect(beamer).toMatchObject({ program, warnings: [] });
  const pdfs = [beamer, await printInOffice((await save(page, names.card, "PowerPoint")).path)];
  for (const { path, pages } of pdfs) {
    const images = (await runOn(path, "pdfimages", "-list", path)).match(/^ *\d+(?= +\d+ image)/gm);
    expect(images?.map(Number)).toEqual(pages.map((_, index) => index + 1));
  }
  return pdfs;
}

/** A puzzle of each kind, with the keys of its link and what its last slide says. */
const KINDS = {
  "knight-spirit": ["&stops=0,3,end", /Knight Spirit 7 moves.*Move 7 of 7/],
  "huarong-dao": ["&stops=0,3,end", /Move 81 of 81/],
  cellar: ["&stops=0,3,end", /Move 102 of 102/],
  breadcrumbs: ["&mode=search&algorithm=astar&stops=0,3,end", /A\* · .* · step \d+ .*goal/],
  mud: ["&mode=search&algorithm=bfs&stops=0,3,end", /BFS · step 48 This is the goal: cost 40/],
  "aima-eight": ["&mode=search&algorithm=idastar&stops=0,3,end", /IDA\* · .*26/],
  romania: ["&mode=search&view=compare&race=bfs,astar.given&stops=0,3,end", /Side by side · step \d+/],
} as const;

for (const [id, [keys, ending]] of Object.entries(KINDS)) {
  test(`the slides of ${id} have a page for each stop`, async ({ page }) => {
    await open(page, preset(id), keys);
    for (const { pages } of await printBoth(page, "pdflatex")) {
      expect(pages).toHaveLength(3);
      expect(pages[2]).toMatch(ending);
    }
  });
}

test("a title and the names in a sentence print as they were typed", async ({ page }) => {
  await open(page, AWKWARD_GRAPH, "&mode=search&algorithm=astar");
  for (const { pages, text } of await printBoth(page, "pdflatex")) {
    expect(pages).toEqual(Array(6).fill(expect.stringContaining(AWKWARD_TITLE)));
    for (const name of AWKWARD_NAMES) expect(text).toContain(`Expand ${name}:`);
  }
});

test("slides with no words have only their pictures", async ({ page }) => {
  await open(page, preset("mud"), "&stops=0,end");
  for (const name of ["Title", "Caption"])
    await card(page, "Include").getByRole("checkbox", { name }).uncheck();
  for (const { pages } of await printBoth(page, "pdflatex")) expect(pages).toEqual(["", ""]);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("xelatex compiles the frame, whose files have Chinese names", async ({ page }) => {
    await page.goto(linkTo(preset("romania"), "&mode=search&algorithm=astar&stops=1,4"));
    await press(page, "分享");
    await press(page, "导出");
    for (const { pages } of await printBoth(page, "xelatex", { card: "幻灯片", zip: "Beamer 压缩包" })) {
      expect(pages[1].replaceAll(" ", "")).toMatch(/^罗马尼亚.*第4步扩展Fagaras/);
    }
  });
});
