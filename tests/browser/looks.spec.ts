import type { Locator, Page } from "@playwright/test";
import { worthOf } from "../sums";
import { expect, test } from "./fixtures";
import { button, cell, chooseView, counter, explore, linkTo, openMenu, preset, press } from "./page";
import { part } from "./parts";
import { type Box, boxOf, FIFTEEN } from "./scenes";

const SCRAMBLED =
  "moves: step\nstart:\n14 13 15 7\n11 12 9 5\n6 . 2 1\n4 8 10 3\ngoal:\n. 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15\n";

const routes = (page: Page): Locator => part.routes(part.stage(page)).filter({ visible: true });

async function badgeSum(page: Page): Promise<number> {
  return (await part.pieceBadges(page).allTextContents()).reduce((sum, text) => sum + Number(text), 0);
}

/** Checks that the middle of every piece, where its figure or number is, has nothing of `drawn` on it. */
async function expectPiecesClear(page: Page, drawn: Locator): Promise<void> {
  const boxes = await Promise.all((await drawn.all()).map(boxOf));
  const cells = await part
    .stage(page)
    .getByRole("gridcell", { name: /^\w+, (?!empty|wall)/ })
    .all();
  expect(Math.min(boxes.length, cells.length)).toBeGreaterThan(0);
  for (const { x, y, width } of await Promise.all(cells.map(boxOf))) {
    const covers = (box: Box): boolean =>
      box.x < x + width * 0.7 &&
      box.x + box.width > x + width * 0.3 &&
      box.y < y + width * 0.65 &&
      box.y + box.height > y + width * 0.35;
    expect(boxes.filter(covers)).toEqual([]);
  }
}

const SHARES = [
  { heuristic: "distance", board: SCRAMBLED, rest: 0 },
  { heuristic: "manhattan", board: preset("knight-spirit"), rest: 0 },
  { heuristic: "hamming", board: SCRAMBLED, rest: 0 },
  { heuristic: "misplaced", board: SCRAMBLED, rest: 0 },
  { heuristic: "matching", board: preset("hardest-knights"), rest: 0 },
  { heuristic: "differences", board: preset("knight-spirit"), rest: 0 },
  { heuristic: "differences-1", board: preset("knight-spirit"), rest: -1 },
];

for (const { heuristic, board, rest } of SHARES) {
  test(`the badges of ${heuristic} make h, and hide no piece`, async ({ page }) => {
    await page.goto(linkTo(board, `&mode=search&algorithm=best-first&heuristic=${heuristic}&step=1`));
    await expect(part.sentence(page)).toContainText("lowest h");
    const h = Number(/lowest h: (\d+)/.exec(await part.sentence(page).innerText())?.[1]);
    expect((await badgeSum(page)) + rest).toBe(h);
    const [, working, total = working] = (await part.sumOfBadges(page).innerText()).split(" = ");
    expect([worthOf(working), worthOf(total)]).toEqual([h, h]);
    await expectPiecesClear(page, part.pieceBadges(page));
  });
}

test("pattern tables show their groups, whose values add up to h, and a weight is named", async ({
  page,
}) => {
  await page.goto(
    linkTo(preset("hardest-eight"), "&mode=search&algorithm=astar&heuristic=patterns&weight=2&step=1"),
  );
  await expect(part.sentence(page)).toContainText("2×");
  const h = Number(/2×(\d+)/.exec(await part.sentence(page).innerText())?.[1]);
  await expect(part.sumOfBadges(page)).toHaveText(new RegExp(`^h = ${h}: A \\d+ \\+ B \\d+ \\+ C \\d+$`));
  const [, ...values] = (await part.sumOfBadges(page).innerText()).match(/\d+/g).map(Number);
  expect(values.reduce((sum, value) => sum + value)).toBe(h);
  await expect(part.pieceBadges(page)).toHaveText(Array(8).fill(/^\s*[ABC]$/));
  await expectPiecesClear(page, part.pieceBadges(page));
});

test("a route is drawn only for the piece under the pointer or the focus", async ({ page }) => {
  await page.goto(linkTo(SCRAMBLED, "&mode=search&algorithm=astar&heuristic=distance&step=1"));
  const corner = cell(page, "Current state", "a4");
  await expect(corner).toHaveAccessibleName("a4, tile 14, 5 moves from c1");
  await expect(routes(page)).toHaveCount(0);
  await corner.hover();
  await expect(routes(page)).toHaveCount(1);
  await expectPiecesClear(page, part.routeDots(part.stage(page)).filter({ visible: true }));
  await page.mouse.move(0, 0);
  await expect(routes(page)).toHaveCount(0);

  await page.getByRole("grid").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(part.routes(cell(page, "Current state", "b4"))).toBeVisible();
  await expect(routes(page)).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(counter(page)).toHaveText(/^2 \//);
});

test("the coach gives each queen one badge, and grades the moves of the one under the pointer", async ({
  page,
}) => {
  await page.goto(linkTo(preset("five-queens"), "&mode=play"));
  await press(page, "Coach");
  await expect(part.pieceBadges(page)).toHaveText(["+1", "−1", "−1", "−1", "−1"]);
  await expect(
    part
      .gradedMoves(part.stage(page))
      .or(part.arrows(part.stage(page)))
      .filter({ visible: true }),
  ).toHaveCount(0);
  await cell(page, "Board", "c5").hover();
  await expect(part.gradedMoves(page).filter({ visible: true })).toHaveCount(8);
  await expect(part.closerMoves(page).filter({ visible: true })).toHaveCount(2);
  await expectPiecesClear(page, part.stageBadges(page).filter({ visible: true }));
});

test("a pairing of three shows its routes clear of the toys, and a larger one shows them singly", async ({
  page,
}) => {
  await page.goto(linkTo(preset("greedy-trap"), "&mode=search&algorithm=greedy-pairing"));
  await expect(routes(page)).toHaveCount(6);
  expect(await badgeSum(page)).toBe(8 + 6);
  await expectPiecesClear(page, part.stageBadges(page).or(part.routeDots(part.stage(page))));

  await page.goto(
    linkTo(
      "moves: step\nstart: 1111/..../....\ngoal: ..../..../1111",
      "&mode=search&algorithm=greedy-pairing",
    ),
  );
  await expect(part.pieceBadges(page)).toHaveCount(8);
  await expect(routes(page)).toHaveCount(0);
  await cell(page, "Optimal pairing", "a3").hover();
  await expect(routes(page)).toHaveCount(1);
});

for (const theme of ["light", "dark"]) {
  test(`white knights are white and black ones black in the ${theme} theme`, async ({ page }) => {
    await page.goto(linkTo(preset("knight-spirit"), `&mode=watch&theme=${theme}`));
    const channels = async (shapes: Locator): Promise<number[]> => {
      await expect(shapes).toHaveCount(12);
      const fills = await shapes.evaluateAll((all) => all.map((shape) => getComputedStyle(shape).fill));
      return (fills.join().match(/\d+/g) ?? []).map(Number);
    };
    expect(Math.min(...(await channels(part.whitePieceShapes(page))))).toBeGreaterThan(220);
    expect(Math.max(...(await channels(part.blackPieceShapes(page))))).toBeLessThan(70);
  });
}

test("a tile at home keeps its size and colour, and a vacant goal square shows whose it is", async ({
  page,
}) => {
  await page.goto(linkTo(FIFTEEN, "&mode=play"));
  const lookOf = (faces: Locator): Promise<unknown> =>
    faces
      .first()
      .evaluate((face) => [Math.round(face.getBoundingClientRect().width), getComputedStyle(face).fill]);
  expect(await lookOf(part.faceAtHome(page))).toEqual(await lookOf(part.faceAway(page)));
  await expect(part.piecesAtHome(page)).toHaveText(["4", "6", "8", "10", "15"]);
  await expect(part.dottedPieces(page)).toHaveCount(0);
  await expect(part.vacancies(page)).toHaveText("14");
});

test("the menu holds the rarer controls, works by keyboard, and closes on Escape or a click elsewhere", async ({
  page,
}) => {
  await page.goto(linkTo(preset("moving-toys"), "&mode=search&algorithm=astar&step=1"));
  const more = part.menuButton(page);
  const fields = ["Speed", "Go to step", "Weight"].map((name) => page.getByLabel(name));
  const toggles = ["Finish this f", "Code", "Bits"].map((name) => page.getByRole("button", { name }));
  for (const control of [...fields, ...toggles]) await expect(control).toBeHidden();

  await more.press("Space");
  for (const control of [...fields, ...toggles]) await expect(control).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Speed")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Speed")).toBeHidden();
  await expect(more).toBeFocused();
  await expect(counter(page)).toHaveText(/^1 \//);

  await openMenu(page);
  await part.sentence(page).click();
  await expect(page.getByLabel("Speed")).toBeHidden();
});

test("the weight can be changed from the menu, and stays in reach where there is no menu", async ({
  page,
}) => {
  await page.goto(
    linkTo(preset("five-move-eight"), "&mode=search&algorithm=astar&heuristic=distance&step=1"),
  );
  await openMenu(page);
  await page.getByLabel("Weight").fill("2");
  await page.keyboard.press("Enter");
  await expect(part.method(page)).toHaveText("Weighted A*, w = 2 · Manhattan distance");
  await expect(page.getByLabel("Weight")).toBeFocused();
  await press(page, "Step forward");
  await expect(part.sentence(page)).toContainText("2×");
  await chooseView(page, "trace");
  await expect(page.getByLabel("Weight")).toBeVisible();
  await expect(page.getByLabel("Weight")).toHaveValue("2");
});

test("a refused deal moves neither its field nor its buttons", async ({ page }) => {
  await page.goto(linkTo(preset("greedy-trap"), "&mode=play"));
  await explore(page);
  await expect(part.histogram(page)).toBeVisible();
  const before = await boxOf(part.dealRow(page));
  await page.getByRole("spinbutton").fill("-3");
  await button(page, /^New board/).click();
  await expect(page.getByRole("alert")).toBeInViewport();
  expect(await boxOf(part.dealRow(page))).toEqual(before);
});

test("the few pieces that are not home have a dot", async ({ page }) => {
  await page.goto(linkTo(preset("knight-spirit"), "&mode=play"));
  await expect(part.piecesAtHome(page)).toHaveCount(19);
  await expect(part.dottedPieces(page)).toHaveCount(5);
});
