import { expect, test } from "./fixtures";
import { occupied } from "./page";

const HEAD = '<!doctype html><script src="fewest.js"></script>';
const SMALL = "moves: step\nstart: 1./..\ngoal: ../.1";
const BOARD = `<fewest-puzzle>${SMALL}</fewest-puzzle>`;
const grid = { name: "Board", exact: true };

test("playback stops when another puzzle loads", async ({ page, serve }) => {
  await page.goto(await serve(`${HEAD}<fewest-puzzle></fewest-puzzle>`));
  await page.evaluate(async (text) => {
    const board = document.querySelector("fewest-puzzle");
    await board?.solve();
    board?.play();
    await new Promise((stepped) => board?.addEventListener("fewest-step", stepped));
    board?.setAttribute("puzzle", text);
    await board?.solve();
  }, SMALL);
  await expect(page.locator("fewest-puzzle")).toHaveJSProperty("step", 0);
  expect(await occupied(page)).toEqual(["a2"]);
});

test("only the focused board takes arrow keys, while it has a step to take", async ({ page, serve }) => {
  await page.goto(await serve(HEAD + BOARD + BOARD));
  await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("fewest-puzzle")].map((board) => board.solve()));
    document.addEventListener("keydown", () => (document.title += "x"));
  });
  const boards = page.locator("fewest-puzzle");
  await boards.first().locator(".frame").focus();
  for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowRight");
  await expect(boards.first()).toHaveJSProperty("step", 2);
  await expect(boards.last()).toHaveJSProperty("step", 0);
  await expect(page).toHaveTitle("x");
});

test("a board made in a hidden slide draws when shown", async ({ page, serve }) => {
  await page.goto(await serve(`${HEAD}<section hidden>${BOARD}</section>`));
  await page.evaluate(() => document.querySelector("section")?.removeAttribute("hidden"));
  await expect(page.getByRole("grid", grid)).toBeVisible();
});

test("a board never scrolled to prints, without its controls", async ({ page, serve }) => {
  await page.goto(await serve(`${HEAD}<div style="height:5000px"></div>${BOARD}`));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid", grid)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
