import AxeBuilder from "@axe-core/playwright";
import { open, save, TITLE, textsOf } from "./exporting";
import { appUrl, expect, test } from "./fixtures";
import { cell, linkTo, openMenu, paste, presetLink, press, textBox } from "./page";
import { boxOf, preset } from "./scenes";

const verdict = (page) => page.locator(".verdict");
const sentence = (page) => page.locator(".sentence");
const grid = (page) => page.locator(".stage [role=grid]");
const tally = (page) => page.locator(".tally dd");

/** An open maze of 64 by 64, from its top left to its bottom right. */
const LARGEST = `moves: step\nstart:\n${["S", ...Array(63).fill(".")].map((first) => first.padEnd(64, ".")).join("\n")}\ngoal:\n${[...Array(63).fill("."), "S"].map((last) => last.padStart(64, ".")).join("\n")}\n`;

/** A large maze has no element for most cells, so they are found by measure. */
async function pointAt(page, [row, column]) {
  const { x, y, width, height } = await boxOf(grid(page));
  const [rows, columns] = await grid(page).evaluate((one) => [+one.ariaRowCount, +one.ariaColCount]);
  return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows];
}

async function drag(page, first, ...rest) {
  await page.mouse.move(...(await pointAt(page, first)));
  await page.mouse.down();
  for (const next of rest) await page.mouse.move(...(await pointAt(page, next)));
  await page.mouse.up();
}

/** How many cells have a colour. */
const painted = (scope, kind) =>
  scope
    .locator(`path.flood.${kind}`)
    .evaluate((path) =>
      [...path.getAttribute("d").matchAll(/h(\d+)/g)].reduce((sum, [, run]) => sum + run / 100, 0),
    );

test("a maze is drawn on one grid, and outlasts a reload and Undo", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&mode=edit`);
  await page.getByText("New", { exact: true }).click();
  await press(page, "Maze");
  await drag(page, [0, 10], [13, 10]);
  await press(page, "Terrain");
  await drag(page, [14, 9], [14, 11]);
  await drag(page, [7, 2], [13, 9]);
  await page.reload();
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("cost 29, in 17 moves proved cheapest");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("30 moves proved shortest");
});

test("the largest maze is drawn by keyboard, with only the cells round the cursor exposed", async ({
  page,
}) => {
  await page.goto(linkTo(LARGEST, "&mode=edit"));
  await cell(page, "Maze", "a64").focus();
  for (const key of ["ArrowDown", "ArrowDown", "7", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.down("Shift");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  await expect(cell(page, "Maze", "d62")).toBeFocused();
  await expect(cell(page, "Maze", "d62")).toHaveAccessibleName("d62, wall");
  await expect(grid(page).getByRole("gridcell")).toHaveCount(9);
  await expect(textBox(page)).toHaveValue(/costs:\n1+\n1+\n7###1/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a board does not turn into a maze under the pen, and terrain can be painted on it", async ({
  page,
}) => {
  await page.goto(linkTo("moves: step\nstart: ...\ngoal: ...", "&mode=edit"));
  await cell(page, "Start", "a1").click();
  await cell(page, "Goal", "c1").click();
  await press(page, "Terrain");
  await page.getByRole("combobox", { name: "Terrain costs" }).selectOption("8");
  await cell(page, "Start", "b1").click();
  await expect(cell(page, "Goal", "b1")).toHaveAccessibleName("b1, empty, cost 8");
  await press(page, "Solve");
  await expect(verdict(page)).toContainText("cost 9, in 2 moves");
});

test("a course's maze is pasted, and played by arrow keys and taps", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&mode=play`);
  await paste(
    page,
    "%%%%%%%%%%%%%%%%%%\n%P               %\n%%%%%%%%%%%%%%%% %\n%.               %\n%%%%%%%%%%%%%%%%%%\n",
  );
  await expect(tally(page)).toHaveText(["0", "32"]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(tally(page)).toHaveText(["1", "32"]);
  await page.mouse.click(...(await pointAt(page, [0, 17])));
  await expect(tally(page)).toHaveText(["15", "32"]);
  await cell(page, "Board", "q4").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "Board", "q2")).toBeFocused();
  await page.mouse.click(...(await pointAt(page, [3, 1])));
  await expect(verdict(page)).toContainText("Perfect");
});

test("the coach, the score and Check moves work in cost", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=play"));
  await press(page, "Coach");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".advice")).toContainText("kept to a cheapest route. Cost 13 to go.");
  await page.keyboard.press("ArrowRight");
  await expect(tally(page)).toHaveText(["6", "14", "14"]);
  await expect(page.locator(".advice")).toContainText("That move wasted 6.");
  await press(page, "Homework");
  await press(page, "Check moves");
  await page.getByRole("textbox", { name: "A student's moves" }).fill("RRRRRRRR");
  await expect(page.getByRole("dialog").locator(".verdict")).toContainText(
    "Dearer by 26 cost 40, in 8 moves",
  );
});

test("BFS in mud shows its dearer route beside the cheapest, in Search and in Solution", async ({ page }) => {
  for (const keys of ["&mode=search&algorithm=bfs&step=999", "&algorithm=bfs&step=1"]) {
    await page.goto(presetLink("mud", keys));
    await expect(page.locator(".layout")).toContainText("cost 40, in 8 moves");
    await expect(page.locator(".better")).toContainText("The cheapest has cost 14, in 14 moves.");
    await expect(page.locator(".stage .way.best")).toHaveCount(1);
  }
});

test("a search is painted on its maze, and follows each edit without losing its method", async ({ page }) => {
  await page.goto(presetLink("open-field", "&mode=search&algorithm=astar&step=1"));
  await expect(page.locator(".method")).toHaveText("A* · Manhattan distance");
  await expect(page.locator(".stage .figure-main")).toHaveText(["16", "16", "14", "14"]);
  expect([await painted(page, "explored"), await painted(page, "frontier")]).toEqual([1, 4]);
  await page.keyboard.press("End");
  await expect(sentence(page)).toContainText("14 is shortest");
  await drag(page, [7, 5], [4, 5], [1, 5]);
  await expect(sentence(page)).toContainText("16 is shortest");
  await page.keyboard.press("ArrowLeft");
  await expect(sentence(page)).toContainText("lowest f");
  await page.reload();
  await expect(page.locator(".method")).toHaveText("A* · Manhattan distance");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("End");
  await expect(sentence(page)).toContainText("14 is shortest");
});

test("the two switches break a search, are named on its picture, and go into links and attributes", async ({
  page,
  host,
}) => {
  await page.goto(presetLink("open-field", "&mode=search&algorithm=astar"));
  await openMenu(page);
  await press(page, "Never reopen");
  await expect(page.locator(".method")).toContainText("Never reopen");
  await press(page, "No visited set");
  await expect(page.locator(".method")).toHaveText("A* · Manhattan distance · No visited set");
  await expect(page).toHaveURL(/variant=tree-search/);

  await host('<fewest-puzzle preset="open-field" mode="search" variant="tree-search" step="99">');
  await expect(page.locator(".facts dd").first()).toHaveText("99");
  expect(await painted(page, "repeated")).toBeGreaterThan(0);
  expect(await painted(page, "explored")).toBeLessThan(20);
});

test("Compare runs a maze under each algorithm in step", async ({ page }) => {
  await page.goto(presetLink("u-trap", "&mode=search&view=compare&step=30"));
  await expect(page.locator(".side-facts")).toHaveText(Array(6).fill("30 expanded"));
  const both = page.getByRole("region", { name: "Bidirectional" });
  expect((await painted(both, "explored")) + (await painted(both, "explored-back"))).toBe(30);
  await press(page, "Remove DFS");
  await page.keyboard.press("End");
  await expect(page.getByRole("region", { name: /^Greedy/ })).toContainText("46 moves");
  await expect(page).toHaveURL(/step=\d{3}/);
  await page.reload();
  await expect(page.locator(".side-facts")).toHaveCount(5);
  await expect(page.getByRole("region", { name: "BFS" })).toContainText("26 moves · proved");
  await press(page, "Race");
  await expect(sentence(page)).toContainText("The shortest is 26 moves.");
});

test("Trace, Audit and Quiz work on a large maze", async ({ page }) => {
  await page.goto(presetLink("knight-maze", "&mode=search&view=audit&heuristic=manhattan"));
  await expect(page.locator(".audit-card").first()).toContainText("Not admissible");
  await press(page, "Trace");
  await expect(page.locator("td.position").first()).toHaveText("a9");
  await page.goto(presetLink("u-trap", "&mode=quiz"));
  await page.locator(".options button", { hasText: "c7" }).click();
  await expect(verdict(page)).toContainText("Right");
});

test("a long route through a maze exports as one picture, and a search with its legend", async ({ page }) => {
  await open(page, `title: ${TITLE}\n${LARGEST}`, "&mode=search&algorithm=bfs&step=500");
  const route = (await save(page, "Solution", "SVG")).bytes.toString();
  expect(route.match(/<polyline [^>]*points="([^"]*)"/)[1].split(" ")).toHaveLength(127);
  expect(await textsOf(page, "Search")).toContain("explored|frontier");
});

test("an embedded figure with no controls cannot be drawn on", async ({ page, host }) => {
  await host(`<fewest-puzzle mode="search" controls="none">${preset("mud")}</fewest-puzzle>`);
  await cell(page, "Current position", "b4").click();
  await expect(cell(page, "Current position", "b4")).toHaveAccessibleName("b4, empty");
});
