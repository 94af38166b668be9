import type { Page } from "@playwright/test";
import { dragFinger, dragMouse, type Point } from "./dragging";
import { expect, test } from "./fixtures";
import { cell, linkTo, numbers } from "./page";
import { boxOf } from "./scenes";

const SIDE = 9;

/** A large maze with the piece on a9, the flag on i1 and one wall, on f9. */
function field(movement: string): string {
  const grid = (first: string, last: string): string =>
    [`${first}....#...`, ...Array(SIDE - 2).fill("........."), `........${last}`].join("\n");
  return `moves: ${movement}\nstart:\n${grid("S", ".")}\ngoal:\n${grid(".", "S")}\n`;
}

/** A large maze has no element for most cells, so they are found by measure. */
async function pointAt(page: Page, row: number, column: number): Promise<Point> {
  const { x, y, width, height } = await boxOf(page.getByRole("grid"));
  return [x + ((column + 0.5) * width) / SIDE, y + ((row + 0.5) * height) / SIDE];
}

async function expectPiece(page: Page, name: string, moves: number): Promise<void> {
  await expect(cell(page, "Board", name)).toHaveAccessibleName(/toy|knight/);
  await expect(numbers(page).first()).toHaveText(`${moves}`);
}

for (const [hand, drag] of Object.entries({ mouse: dragMouse, finger: dragFinger })) {
  test.describe(hand, () => {
    test.use({ hasTouch: hand === "finger" });
    const tap = async (page: Page, row: number, column: number): Promise<void> => {
      const point = await pointAt(page, row, column);
      await (hand === "finger" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    };

    test("a stepping piece walks after a crooked drag, wastes no move, and stops at a wall", async ({
      page,
    }) => {
      await page.goto(linkTo(field("step"), "&mode=play"));
      await drag(page, await pointAt(page, 0, 0), await pointAt(page, 0, 7));
      await expectPiece(page, "e9", 4);
      await drag(page, await pointAt(page, 0, 4), await pointAt(page, 3, 4), await pointAt(page, 3, 7));
      await expectPiece(page, "h6", 10);
    });

    test("a tap on the piece and then on a far square takes it there", async ({ page }) => {
      await page.goto(linkTo(field("step"), "&mode=play"));
      await tap(page, 0, 0);
      await tap(page, 3, 2);
      await expectPiece(page, "c6", 5);
    });

    test("a knight is dragged, or tapped and then sent", async ({ page }) => {
      await page.goto(linkTo(field("knight"), "&mode=play"));
      await drag(page, await pointAt(page, 0, 0), await pointAt(page, 2, 1));
      await expectPiece(page, "b7", 1);
      await tap(page, 2, 1);
      await tap(page, 3, 3);
      await expectPiece(page, "d6", 2);
    });
  });
}

test("a knight takes the keys at once, and again after a move by the pointer", async ({ page }) => {
  await page.goto(linkTo(field("knight"), "&mode=play"));
  await expect(numbers(page).first()).toHaveText("0");
  const jump = async (): Promise<void> => {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  };
  await jump();
  await expectPiece(page, "b7", 1);
  await page.mouse.click(...(await pointAt(page, 3, 3)));
  await expectPiece(page, "d6", 2);
  await jump();
  await expectPiece(page, "e4", 3);
});
