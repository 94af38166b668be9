import type { Page } from "@playwright/test";
import { violations } from "./axe";
import { centreOf, dragFinger, dragMouse, type Point } from "./dragging";
import { expect, test } from "./fixtures";
import {
  button,
  cell,
  linkTo,
  occupied,
  palette,
  paste,
  presetLink,
  press,
  pressInMenu,
  puzzleElement,
  resizeTo,
} from "./page";
import { part } from "./parts";
import { expectInView, FIFTEEN } from "./scenes";

const NO_BLOCKS = "pieces: blocks\nmoves: glide\nstart: ..../..../..../....\ngoal: ????/????/????/????\n";

const pointOn = (page: Page, grid: string, name: string): Promise<Point> => centreOf(cell(page, grid, name));

test("a crooked diagonal makes a rectangle, and Extend adds a cell to it", async ({ page }) => {
  await page.goto(linkTo(NO_BLOCKS, "&mode=edit"));
  await dragMouse(page, await pointOn(page, "Start", "a4"), await pointOn(page, "Start", "b3"));
  expect(await occupied(page, "Start")).toEqual(["a4", "b4", "a3", "b3"]);
  await press(page, "Extend");
  await cell(page, "Start", "c3").click();
  await expect(cell(page, "Start", "c3")).toHaveAccessibleName("c3, block A");
  for (const _ of ["the cell", "the rectangle"]) await press(page, "Undo");
  expect(await occupied(page, "Start")).toEqual([]);
});

const LOT = "pieces: blocks\nmoves: car\nstart: AA.B/...B/..../....\ngoal: ??AA/????/????/????\n";

test("the exit is dragged round the edge, as one step for Undo, and moves by keys", async ({ page }) => {
  await page.goto(linkTo(LOT, "&mode=edit"));
  const exit = button(page, /^Exit/);
  await expect(exit).toHaveAccessibleName("Exit: right of d4");
  expect(await violations(page)).toEqual([]);
  const from = await centreOf(exit);
  await dragMouse(page, from, [from[0], (await pointOn(page, "Car park", "d2"))[1]]);
  await expect(exit).toHaveAccessibleName("Exit: right of d2");
  expect(await occupied(page, "Car park")).toEqual(["d4", "d3", "a2", "b2"]);
  await press(page, "Undo");
  await expect(exit).toHaveAccessibleName("Exit: right of d4");
  await exit.press("ArrowDown");
  await exit.press("ArrowLeft");
  await expect(exit).toHaveAccessibleName("Exit: left of a3");
});

test("the exit follows the edge on a resize, so the car in the way still has to move", async ({ page }) => {
  await page.goto(linkTo(LOT, "&mode=edit"));
  await resizeTo(page, "Columns", 6);
  await expect(button(page, /^Exit/)).toHaveAccessibleName("Exit: right of f4");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("2 moves proved shortest");
});

test.describe("a double click", () => {
  /** The clicks are stamped 0.15 s apart, as a hand's would be, however long the page takes to show its board between them. */
  async function doubleClick(page: Page, [x, y]: Point): Promise<void> {
    const session = await page.context().newCDPSession(page);
    await page.mouse.move(x, y);
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const timestamp = start + (clickCount - 1) * 0.15;
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
      }
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await session.detach();
  }

  test("on a choice of New paints nothing, and the next click does", async ({ page }) => {
    await page.goto(linkTo(NO_BLOCKS, "&mode=edit"));
    await page.getByText("New", { exact: true }).click();
    await doubleClick(page, await centreOf(button(page, "Knights")));
    await expect(cell(page, "Start", "e5")).toBeVisible();
    expect(await occupied(page, "Start")).toEqual([]);
    await cell(page, "Start", "a5").click();
    expect(await occupied(page, "Start")).toEqual(["a5"]);
  });

  test("on a card reaches no cell of its board", async ({ page }) => {
    await page.goto(presetLink("greedy-trap", "&mode=play"));
    await doubleClick(page, await centreOf(button(page, "Puzzles")));
    const card = button(page.getByRole("dialog"), "Moving Toys");
    await card.scrollIntoViewIfNeeded();
    const presses = await puzzleElement(page).evaluateHandle((element) => {
      const heard: string[] = [];
      for (const type of ["pointerdown", "click"]) element.addEventListener(type, () => heard.push(type));
      return heard;
    });
    await doubleClick(page, await centreOf(card));
    await expect(part.title(page)).toHaveText("Moving Toys");
    expect(await presses.jsonValue()).toEqual([]);
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a stroke upwards paints, and does not scroll", async ({ page }) => {
    await page.goto(linkTo("moves: step\nstart: .../.../...\ngoal: .../.../...", "&mode=edit"));
    await dragFinger(page, await pointOn(page, "Start", "b1"), await pointOn(page, "Start", "b3"));
    await expect.poll(() => occupied(page, "Start")).toEqual(["b3", "b2", "b1"]);
    await expectInView(page, palette(page));
  });

  test("every brush is in reach", async ({ page }) => {
    await page.goto(linkTo(FIFTEEN, "&mode=edit"));
    await palette(page).getByText("Pieces", { exact: true }).tap();
    const brushes = palette(page).getByRole("button");
    await expect(brushes).toHaveCount(19);
    for (const brush of await brushes.all()) await expectInView(page, brush);
    await button(page, /^tile 15:/).tap();
    await cell(page, "Goal", "a1").tap();
    await expect(cell(page, "Goal", "a1")).toHaveAccessibleName("a1, tile 15");
  });

  test("a refused stroke and a refused paste are explained in view", async ({ page }) => {
    await page.goto(presetLink("make-way", "&mode=edit"));
    await pressInMenu(page, "Leave goal squares open (?)");
    await cell(page, "Start", "c1").tap();
    await expectInView(page, page.getByText("Only the goal can have a ? square."));
    await paste(page, "moves: night\nstart: 1.\ngoal: .1");
    await expectInView(page, page.getByRole("alert"));
  });
});
