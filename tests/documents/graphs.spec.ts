// A graph, its search tree and its trace table, in LaTeX and Graphviz.

import { card, open } from "../browser/export-tab";
import { save } from "../browser/exporting";
import { expect, test } from "../browser/fixtures";
import { preset } from "../browser/page";
import { AWKWARD_GRAPH, AWKWARD_NAMES, AWKWARD_TITLE } from "./awkward";
import { compile, runOn } from "./pdf";

const FILES = [
  ["Board", "TikZ"],
  ["LaTeX", "Graph"],
  ["LaTeX", "Tree"],
  ["LaTeX", "Trace table"],
];
const AT_END = "&mode=search&step=9999";

/** Poppler guesses at the spaces between Chinese characters. */
const unspaced = (text: string) => text.replaceAll(" ", "");

const GRAPHS = {
  pdflatex: { text: AWKWARD_GRAPH, shown: [AWKWARD_TITLE, ...AWKWARD_NAMES] },
  xelatex: {
    text: AWKWARD_GRAPH.replace("title: ", "title: 地图").replace(/\bG\b/g, "北京"),
    shown: [`地图${AWKWARD_TITLE}`, ...AWKWARD_NAMES, "北京"],
  },
};

for (const [program, { text, shown }] of Object.entries(GRAPHS)) {
  test(`${program} compiles each file of a graph, and prints its names as they were typed`, async ({
    page,
  }) => {
    await open(page, text, `${AT_END}&algorithm=astar`);
    for (const [subject, format] of FILES) {
      const pdf = await compile((await save(page, subject, format)).path);
      expect(pdf, format).toMatchObject({ program, warnings: [], pages: [expect.anything()] });
      for (const typed of shown) expect(unspaced(pdf.text), format).toContain(unspaced(typed));
    }
  });
}

test("the tree and the table of Romania are the textbook's", async ({ page }) => {
  await open(page, preset("romania"), "&mode=search&algorithm=astar&step=2");
  const tree = await save(page, "LaTeX", "Tree");
  expect(tree.name).toBe("romania-astar-tree-step-2.tex");
  const { text } = await compile(tree.path);
  for (const sum of ["0 + 366 = 366", "118 + 329 = 447", "239 + 176 = 415", "220 + 193 = 413"])
    expect(text).toContain(sum);
  expect(text).not.toContain("Pitesti");
  expect((await compile((await save(page, "LaTeX", "Trace table")).path)).text).toMatch(
    /1 Arad 0 366 366 Sibiu \(393\), Timisoara \(447\).* 6 Bucharest 418 0 418/,
  );
});

for (const algorithm of ["bfs", "dfs", "ucs", "iddfs", "idastar"]) {
  test(`the files of ${algorithm} compile, with nothing over the edge of the page`, async ({ page }) => {
    await open(page, preset("romania"), `${AT_END}&algorithm=${algorithm}`);
    for (const [subject, format] of FILES.slice(1)) {
      const pdf = await compile((await save(page, subject, format)).path);
      expect(pdf.warnings, format).toEqual([]);
      expect(pdf.text, format).toContain("Sibiu");
    }
  });
}

test("a figure can be had with no words but its own", async ({ page }) => {
  await open(page, "title: Roads\nedges:\nS -> G 7\n", AT_END);
  for (const box of await card(page, "Include").getByRole("checkbox").all()) await box.uncheck();
  const { text } = await compile((await save(page, "LaTeX", "Graph")).path);
  expect(text.split(" ").sort()).toEqual(["7", "G", "S"]);
});

test("Graphviz draws the DOT, with its names as they were typed", async ({ page }) => {
  const text = GRAPHS.xelatex.text.replace("start:", '"&amp;*/\\\\N\\\\" -> S 2\nstart:');
  await open(page, text.replace("goal: 北京", 'goal: 北京, "&amp;*/\\\\N\\\\"'));
  const { path } = await save(page, "Board", "DOT");
  for (const program of ["dot", "neato"]) {
    const drawn = await page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
          (one) => one.textContent,
        ),
      await runOn(path, program, "-Tsvg", path),
    );
    expect(drawn).toEqual(
      expect.arrayContaining([
        `地图${AWKWARD_TITLE}`,
        ...AWKWARD_NAMES,
        "北京",
        "&amp;*/\\N\\",
        "1.5",
        "h = 5",
      ]),
    );
  }
});
