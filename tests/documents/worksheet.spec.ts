// Worksheets as LaTeX, for each kind of puzzle.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../browser/fixtures";
import { linkTo, preset, press } from "../browser/page";
import { part } from "../browser/parts";
import { AWKWARD_GRAPH, AWKWARD_NAMES, AWKWARD_TITLE } from "./awkward";
import { compile, runOn } from "./pdf";

const EVERYTHING = "ask=solve,order.bfs.10,order.idastar.10,table.astar.15,table.iddfs.15,audit";

async function saved(page, puzzle: string, keys: string): Promise<string> {
  await page.goto(linkTo(puzzle, `&${keys}&answers=1&sheet=1`));
  await expect(part.answerKey(page).first()).toBeVisible({ timeout: 120_000 });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "LaTeX")]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

for (const [id, heuristic, solution] of [
  ["romania", "given", "cost 418"],
  ["mud", "manhattan", "cost 14"],
  ["u-trap", "manhattan", "moves"],
  ["five-move-eight", "differences", "5 moves"],
  ["guarini", "distance", "16 moves"],
  ["huarong-dao", "distance", "81 moves"],
  ["quiet-street", "blocking", "moves"],
  ["first-push", "matching", "moves"],
  ["breadcrumbs", "spanning-tree", "moves"],
]) {
  test(`every question about ${id} compiles, with its key`, async ({ page }) => {
    const compiled = await compile(await saved(page, preset(id), `${EVERYTHING}&heuristic=${heuristic}`));
    expect(compiled).toMatchObject({ program: "pdflatex", warnings: [] });
    const [questions, key] = compiled.text.split("Answer key");
    expect(questions).toMatch(/The goal test is made.*\(f\) Admissible/);
    expect(key).toContain(solution);
    expect(key).toMatch(/\(f\) Admissible and consistent\? (Not a|A)dmissible/);
  });
}

test("a title and names print as they were typed", async ({ page }) => {
  const { text, warnings } = await compile(await saved(page, AWKWARD_GRAPH, `${EVERYTHING}&heuristic=given`));
  expect(warnings).toEqual([]);
  for (const typed of [AWKWARD_TITLE, ...AWKWARD_NAMES]) expect(text).toContain(typed);
});

test("versions come first and then their keys, which one word leaves out", async ({ page }) => {
  const path = await saved(page, `${preset("guarini")}---\n${preset("mud")}`, "versions=2&title=Quiz");
  const headings = ({ pages }) => pages.map((text) => /(Answer key · )?Quiz Version \w/.exec(text)?.[0]);
  expect(headings(await compile(path))).toEqual([
    "Quiz Version A",
    "Quiz Version B",
    "Answer key · Quiz Version A",
    "Answer key · Quiz Version B",
  ]);
  writeFileSync(path, readFileSync(path, "utf8").replace("\\ifkey\\keytrue", "\\ifkey\\keyfalse"));
  const students = await compile(path);
  expect(headings(students)).toEqual(["Quiz Version A", "Quiz Version B"]);
  expect(await runOn(students.path, "pdfinfo", students.path)).toContain("(letter)");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("xelatex compiles the sheet, on A4", async ({ page }) => {
    const compiled = await compile(await saved(page, preset("romania"), `${EVERYTHING}&heuristic=given`));
    expect(compiled).toMatchObject({ program: "xelatex", warnings: [] });
    expect(compiled.text.replaceAll(" ", "")).toMatch(/罗马尼亚.*参考答案.*代价418/);
    expect(await runOn(compiled.path, "pdfinfo", compiled.path)).toContain("(A4)");
  });
});
