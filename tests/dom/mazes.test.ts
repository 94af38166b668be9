import { cell, chooseView, linkTo, numbers, openMenu, presetLink, press, pressInMenu } from "../browser/page";
import { flood, part } from "../browser/parts";
import { expect, test } from "./fixtures";

/** How many cells have a colour. */
const painted = (scope, kind) =>
  flood(scope, kind).evaluate((path) =>
    [...path.getAttribute("d").matchAll(/h(\d+)/g)].reduce((sum, [, run]) => sum + run / 100, 0),
  );

test("a board does not turn into a maze under the pen, and terrain can be painted on it", async ({
  page,
}) => {
  await page.goto(linkTo("moves: step\nstart: ...\ngoal: ...", "&mode=edit"));
  await cell(page, "Start", "a1").click();
  await cell(page, "Goal", "c1").click();
  await pressInMenu(page, "Paint terrain");
  await page.getByRole("combobox", { name: "Terrain costs" }).selectOption("8");
  await cell(page, "Start", "b1").click();
  await expect(cell(page, "Goal", "b1")).toHaveAccessibleName("b1, empty, cost 8");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("cost 9, in 2 moves");
});

test("the coach, the score and Check moves work in cost", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=play"));
  await press(page, "Coach");
  await page.keyboard.press("ArrowRight");
  await expect(part.advice(page)).toContainText("kept to a cheapest route. Cost 13 to go.");
  await page.keyboard.press("ArrowRight");
  await expect(numbers(page)).toHaveText(["6", "14", "14"]);
  await expect(part.advice(page)).toContainText("That move wasted 6.");
  await press(page, "Teach");
  await press(page, "Check moves");
  await page.getByRole("textbox", { name: "A student's moves" }).fill("RRRRRRRR");
  await expect(part.verdict(page.getByRole("dialog"))).toContainText("Dearer by 26 cost 40, in 8 moves");
});

test("BFS in mud shows its dearer route beside the cheapest, in Search and in Solution", async ({ page }) => {
  for (const keys of ["&mode=search&algorithm=bfs&step=999", "&algorithm=bfs&step=1"]) {
    await page.goto(presetLink("mud", keys));
    await expect(part.layout(page)).toContainText("cost 40, in 8 moves");
    await expect(part.cheaperRoute(page)).toContainText("The cheapest has cost 14, in 14 moves.");
    await expect(part.cheapestWay(page)).toHaveCount(1);
  }
});

test("the two switches break a search, are named on its picture, and go into links and attributes", async ({
  page,
  host,
}) => {
  await page.goto(presetLink("open-field", "&mode=search&algorithm=astar"));
  await openMenu(page);
  await press(page, "Never reopen");
  await expect(part.method(page)).toContainText("Never reopen");
  await press(page, "No visited set");
  await expect(part.method(page)).toHaveText("A* · Manhattan distance · No visited set");
  await expect(page).toHaveURL(/variant=tree-search/);

  await host('<fewest-puzzle preset="open-field" mode="search" variant="tree-search" step="99">');
  await expect(numbers(page).first()).toHaveText("99");
  expect(await painted(page, "repeated")).toBeGreaterThan(0);
  expect(await painted(page, "explored")).toBeLessThan(20);
});

test("Compare runs a maze under each algorithm in step", async ({ page }) => {
  await page.goto(presetLink("u-trap", "&mode=search&view=compare&step=30"));
  await expect(part.sideFacts(page)).toHaveText(Array(6).fill("30 expanded"));
  const both = page.getByRole("region", { name: "Bidirectional" });
  expect((await painted(both, "explored")) + (await painted(both, "explored-back"))).toBe(30);
  await pressInMenu(page, "Remove DFS");
  await page.keyboard.press("End");
  await expect(page.getByRole("region", { name: /^Greedy/ })).toContainText("46 moves");
  await expect(page).toHaveURL(/step=\d{3}/);
  await page.reload();
  await expect(part.sideFacts(page)).toHaveCount(5);
  await expect(page.getByRole("region", { name: "BFS" })).toContainText("26 moves · proved");
  await chooseView(page, "compare-race");
  await expect(part.sentence(page)).toContainText("The shortest is 26 moves.");
});

test("Trace, Audit and Quiz work on a large maze", async ({ page }) => {
  await page.goto(presetLink("knight-maze", "&mode=search&view=audit&heuristic=manhattan"));
  await expect(page.getByRole("region", { name: "Admissible", exact: true })).toContainText("Not admissible");
  await chooseView(page, "trace");
  await expect(part.tracedPositions(page).first()).toHaveText("a9");
  await page.goto(presetLink("u-trap", "&mode=quiz"));
  await part.quizOptions(page).filter({ hasText: "c7" }).click();
  await expect(part.verdict(page)).toContainText("Right");
});

test("a cell shows one number, and a tap tells the rest without changing the maze", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=search&algorithm=astar&step=2"));
  await expect(part.cellNumbers(page)).toHaveText(["10", "10", "8", "12", "10", "10"]);
  await cell(page, "Current state", "c4").click();
  await expect(page.getByText("c4: in the frontier · g = 6, h = 6, f = 12 · costs 5 to enter")).toBeVisible();
  await expect(page).toHaveURL(/preset=mud/);

  await press(page, "Edit the maze");
  await cell(page, "Current state", "b6").click();
  await expect(cell(page, "Current state", "b6")).toHaveAccessibleName("b6, wall");
  await press(page, "Undo");
  await expect(cell(page, "Current state", "b6")).toHaveAccessibleName("b6, empty");
});
