import { violations } from "./axe";
import { open, TITLE } from "./export-tab";
import { save, textsOf } from "./exporting";
import { appUrl, expect, test } from "./fixtures";
import { cell, linkTo, numbers, paste, preset, presetLink, press, pressInNew, textBox } from "./page";
import { flood, part } from "./parts";
import { boxOf } from "./scenes";

const grid = (page) => page.getByRole("grid");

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
  flood(scope, kind).evaluate((path) =>
    [...path.getAttribute("d").matchAll(/h(\d+)/g)].reduce((sum, [, run]) => sum + run / 100, 0),
  );

test("a maze is drawn on one grid, and outlasts a reload and Undo", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&mode=edit`);
  await pressInNew(page, "Maze");
  await drag(page, [0, 10], [13, 10]);
  await press(page, "Terrain");
  await drag(page, [14, 9], [14, 11]);
  await drag(page, [7, 2], [13, 9]);
  await page.reload();
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("cost 29, in 17 moves proved cheapest");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("30 moves proved shortest");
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
  expect(await violations(page)).toEqual([]);
});

test("a course's maze is pasted, and played by arrow keys and taps", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&mode=play`);
  await paste(
    page,
    "%%%%%%%%%%%%%%%%%%\n%P               %\n%%%%%%%%%%%%%%%% %\n%.               %\n%%%%%%%%%%%%%%%%%%\n",
  );
  await expect(numbers(page)).toHaveText(["0", "32"]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(numbers(page)).toHaveText(["1", "32"]);
  await page.mouse.click(...(await pointAt(page, [0, 17])));
  await expect(numbers(page)).toHaveText(["15", "32"]);
  await cell(page, "Board", "q4").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "Board", "q2")).toBeFocused();
  await page.mouse.click(...(await pointAt(page, [3, 1])));
  await expect(part.verdict(page)).toContainText("Perfect");
});

test("a search is painted on its maze, and follows each edit without losing its method", async ({ page }) => {
  await page.goto(presetLink("open-field", "&mode=search&algorithm=astar&step=1"));
  await expect(part.method(page)).toHaveText("A* · Manhattan distance");
  await expect(part.cellNumbers(page)).toHaveText(["16", "16", "14", "14"]);
  expect([await painted(page, "explored"), await painted(page, "frontier")]).toEqual([1, 4]);
  await page.keyboard.press("End");
  await expect(part.sentence(page)).toContainText("14 is shortest");
  await press(page, "Edit the maze");
  await drag(page, [7, 5], [4, 5], [1, 5]);
  await expect(part.sentence(page)).toContainText("16 is shortest");
  await page.keyboard.press("ArrowLeft");
  await expect(part.sentence(page)).toContainText("lowest f");
  await page.reload();
  await expect(part.method(page)).toHaveText("A* · Manhattan distance");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("End");
  await expect(part.sentence(page)).toContainText("14 is shortest");
});

test("a long route through a maze exports as one picture, and a search with its legend", async ({ page }) => {
  await open(page, `title: ${TITLE}\n${LARGEST}`, "&mode=search&algorithm=bfs&step=500");
  const route = (await save(page, "Solution", "SVG")).bytes.toString();
  expect(route.match(/<polyline [^>]*points="([^"]*)"/)[1].split(" ")).toHaveLength(127);
  expect(await textsOf(page, "Search")).toContain("explored|frontier");
});

test("an embedded figure with no controls cannot be drawn on", async ({ page, host }) => {
  await host(`<fewest-puzzle mode="search" controls="none">${preset("mud")}</fewest-puzzle>`);
  await cell(page, "Current state", "b4").click();
  await expect(cell(page, "Current state", "b4")).toHaveAccessibleName("b4, empty");
});
