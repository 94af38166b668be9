import { expect, test } from "./fixtures";
import { counter, numbers, openMenu, press, pressInHeader, pressInMenu } from "./page";
import { part } from "./parts";
import { EIGHT, jump, open, TRAP } from "./search-steps";

test("the five-move eight-puzzle expands 5 positions, and its whole tree is legible on a projector", async ({
  page,
}) => {
  await open(page, EIGHT, "astar", "manhattan");
  await pressInMenu(page, "Go to the end");
  await expect(part.sentence(page)).toContainText("5 is shortest");
  await expect(numbers(page).first()).toHaveText("5");
  const boxes = await part
    .treeNodeOutlines(page)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(12);
  for (const { width, right, bottom } of boxes)
    expect([width > 60, right < 1280, bottom < 720]).toEqual([true, true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("a board of 16 columns is legible, and its search fits the window", async ({ page }) => {
  const floor = ".".repeat(16);
  const start = ["1.1.............", floor, floor, floor].join("/");
  const goal = [floor, floor, floor, ".............1.1"].join("/");
  await open(page, `moves: step\nstart: ${start}\ngoal: ${goal}`, "bfs");
  await jump(page, 80);
  await expect(counter(page)).toHaveText(/^80 \//);
  const widthOf = async (boards) => (await boards.first().boundingBox()).width;
  expect(await widthOf(part.stageBoard(page))).toBeGreaterThan(440);
  expect(await widthOf(part.strip(page).getByRole("img"))).toBeGreaterThan(135);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await page.keyboard.press("Escape");
  await pressInHeader(page, "Present");
  await expect(part.presentingBar(page)).toBeInViewport({ ratio: 1 });
});

test("the pseudocode lights its line, and a cell lights its bit", async ({ page }) => {
  await open(page, TRAP, "bfs");
  await openMenu(page);
  await press(page, "Code");
  await press(page, "Bits");
  await expect(part.currentCodeLine(page)).toHaveText("queue = [start]; seen = {start}");
  await page.getByRole("gridcell").first().hover();
  await expect(part.rings(page)).toHaveCount(1);
});
