// The Search export pictures what is on show.

import { open, openExport, TITLE, TOYS } from "./export-tab";
import { save, textsOf } from "./exporting";
import { expect, test } from "./fixtures";
import { linkTo, press, traceTable } from "./page";
import { part } from "./parts";

const TRAP = `title: ${TITLE}\nmoves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....\n`;
const TILES = `title: ${TITLE}\nmoves: step\nstart: 867/254/3.1\ngoal: 123/456/78.\n`;
const STRIP = `title: ${TITLE}\nmoves: step\nstart: .721/4365\ngoal: 1234/567.\n`;
const SEARCH = "&mode=search";

test("a search at its step, with its heuristic and weight", async ({ page }) => {
  await open(page, TOYS, `${SEARCH}&algorithm=astar&weight=2&step=2`);
  expect(await textsOf(page, "Search")).toMatch(
    /Weighted A\*, w = 2 · Manhattan distance · step 2.*lowest f/,
  );
});

for (const [algorithm, name] of Object.entries({
  astar: "A* · Manhattan distance",
  bfs: "BFS",
  idastar: "IDA* · Manhattan distance",
})) {
  test(`${name} at step 0 has not begun`, async ({ page }) => {
    await page.goto(linkTo(TOYS, `${SEARCH}&algorithm=${algorithm}`));
    const sentence = await part.sentence(page).innerText();
    await openExport(page);
    const texts = await textsOf(page, "Search");
    expect(texts).toContain(`${name} · step 0`);
    expect(texts.replaceAll("|", "")).toContain(sentence);
    expect(texts).not.toContain("shortest");
  });
}

for (const [view, keys] of Object.entries({
  "greedy pairing": "&algorithm=greedy-pairing",
  "Compare's duel": "&algorithm=astar&view=compare&duel=1",
})) {
  test(`${view} gives both pairings at their step`, async ({ page }) => {
    await open(page, TRAP, `${SEARCH}${keys}&step=2`);
    const texts = await textsOf(page, "Search");
    expect(texts).toContain("Greedy pairing · Optimal pairing · step 2");
    expect(texts).toMatch(/\|Greedy pairing\|[^|]* = 8\|.*\|Optimal pairing\|[^|]* = 6\|/);
    expect(texts).not.toMatch(/BFS|A\*/);
  });
}

test("the pairings' boards move with the step, and stop at the end", async ({ page }) => {
  const boardsAt = async (step: number) => {
    await page.goto("about:blank");
    await open(page, TRAP, `${SEARCH}&algorithm=greedy-pairing&step=${step}`);
    return `${(await save(page, "Search", "SVG")).bytes}`.replace(/step \d+/, "");
  };
  const [before, last, past] = [await boardsAt(7), await boardsAt(8), await boardsAt(99)];
  expect([before === last, past === last]).toEqual([false, true]);
});

test("from another tab, the search that was picked is run to its end", async ({ page }) => {
  await page.goto(linkTo(TRAP, `${SEARCH}&algorithm=astar&step=1`));
  await press(page, "Play");
  await openExport(page);
  expect(await textsOf(page, "Search")).toMatch(/A\* · Matching · step \d+.*6 is shortest/);
  await page.goto("about:blank");
  await page.goto(linkTo(TRAP, `${SEARCH}&algorithm=greedy-pairing`));
  await press(page, "Draw");
  await openExport(page);
  expect(await textsOf(page, "Search")).toContain("Optimal pairing · step 8");
});

test("a race has the rows and results that are on show", async ({ page }) => {
  await page.goto(linkTo(TRAP, `${SEARCH}&view=compare&race=bfs,astar.distance.2,greedy-pairing`));
  await expect(part.sentence(page)).toContainText("The shortest is 6 moves");
  const cells = await page
    .getByRole("table", { name: "Results of the race" })
    .locator("tbody")
    .locator("th, td")
    .allInnerTexts();
  expect(cells).toHaveLength(15);
  // A length and its remark differ in colour, so each is a text of its own.
  const parts = cells.map((cell) => cell.trim().replace(/^(\d+) (?=(not )?proved)/, "$1|"));
  await openExport(page);
  const squeezed = (text: string) => text.replace(/\s/g, "");
  const texts = await textsOf(page, "Search");
  expect(squeezed(texts)).toContain(squeezed(parts.join("|")));
  expect(texts).toContain("The shortest is 6 moves");
});

test("an audit has its plot and its findings", async ({ page }) => {
  await page.goto(linkTo(TILES, `${SEARCH}&view=audit&heuristic=differences`));
  const findings = part.auditFindings(page);
  await expect(findings.first()).toHaveText("Not admissible");
  const shown = await findings.allInnerTexts();
  await openExport(page);
  const texts = await textsOf(page, "Search");
  expect(texts).toMatch(/Check a heuristic · Differences\|.*\|30\|.*true distance to the goal.*181,440/);
  for (const text of shown) expect(texts.replaceAll("|", "")).toContain(text.trim());
});

test("a trace has the rows that are on show", async ({ page }) => {
  await page.goto(linkTo(STRIP, `${SEARCH}&view=trace&algorithm=astar&heuristic=misplaced`));
  const rows = traceTable(page).locator("tbody tr");
  await expect(rows).toHaveCount(50);
  await press(page, "Show more");
  await expect(rows).toHaveCount(100);
  const [, , ...figures] = await rows.last().locator("th, td").allInnerTexts();
  await openExport(page);
  const texts = await textsOf(page, "Search");
  expect(texts).toMatch(/Trace · A\* · Misplaced.*The first 100 states/);
  expect(texts).toMatch(new RegExp(`\\|100(\\|\\d){7}\\|${figures.join("\\|")}$`));
});
