import { expect, test } from "./fixtures";
import { cell, counter, occupied, puzzleElement } from "./page";
import { part } from "./parts";

const SMALL = "moves: step\nstart: 1./..\ngoal: ../.1";
const BOARD = `<fewest-puzzle>${SMALL}</fewest-puzzle>`;
const grid = { name: "Board", exact: true };

test("only the focused board takes arrow keys, while it has a step to take", async ({ page, host }) => {
  await host(BOARD + BOARD);
  await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("fewest-puzzle")].map((board) => board.solve()));
    document.addEventListener("keydown", () => (document.title += "x"));
  });
  const boards = puzzleElement(page);
  await part.frame(boards.first()).focus();
  for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowRight");
  await expect(boards.first()).toHaveJSProperty("step", 2);
  await expect(boards.last()).toHaveJSProperty("step", 0);
  await expect(page).toHaveTitle("x");
});

test("a board made in a hidden slide draws when shown", async ({ page, host }) => {
  await host(`<section hidden>${BOARD}</section>`);
  await page.evaluate(() => document.querySelector("section")?.removeAttribute("hidden"));
  await expect(page.getByRole("grid", grid)).toBeVisible();
});

test("a board never scrolled to prints, without its controls", async ({ page, host }) => {
  await host(`<div style="height:5000px"></div>${BOARD}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid", grid)).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

const TALL = '<div style="height: 3000px"></div>';

test("clicks land on the right square after the layout shifts, and under zoom", async ({ page, host }) => {
  await host('<fewest-puzzle preset="greedy-trap" mode="play"></fewest-puzzle>');
  await cell(page, "Board", "b2").click();
  await page.evaluate(() => {
    document.body.style.cssText = "margin: 90px 0 0 130px; zoom: 1.25; transform: scale(0.8)";
  });
  await cell(page, "Board", "c2").click();
  await cell(page, "Board", "d3").dragTo(cell(page, "Board", "d4"));
  await expect.poll(() => occupied(page)).toEqual(["d4", "c2", "d1"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("pieces drag without scrolling the page, and the rest of the board scrolls it", async ({
    page,
    host,
  }) => {
    await host(`<fewest-puzzle preset="greedy-trap" mode="play"></fewest-puzzle>${TALL}`);
    const session = await page.context().newCDPSession(page);
    const swipeUp = async (name: string) => {
      const { x, y, width, height } = await cell(page, "Board", name).boundingBox();
      const at = (share: number) => [{ x: x + width / 2, y: y + height * (0.5 - share) }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const share of [0.25, 0.5, 0.75, 1])
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    // This waits for the board to be painted. Until then the browser takes any touch for scrolling.
    await cell(page, "Board", "b2").scrollIntoViewIfNeeded();
    await swipeUp("b2");
    await expect.poll(() => occupied(page)).toEqual(["b3", "d3", "d1"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeUp("a1");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("an embed takes neither focus nor scroll on load, and among dozens starts only when it is in view", async ({
  page,
  host,
}) => {
  const board = '<fewest-puzzle preset="greedy-trap" autoplay speed="4"></fewest-puzzle>';
  await host(`<input autofocus>${board}${TALL}${board.repeat(24)}`);
  await expect(counter(page)).toHaveText("6 / 6");
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["INPUT", 0]);
  await puzzleElement(page).last().scrollIntoViewIfNeeded();
  await expect(part.verdict(puzzleElement(page).last())).toContainText("6 moves");
});

test("the goal is shown in every mode, and with no controls", async ({ page, host }) => {
  const ways = [
    "mode=watch",
    "mode=play",
    "mode=edit",
    "mode=search",
    "mode=search algorithm=matching",
    "controls=none",
  ];
  await host(ways.map((way) => `<fewest-puzzle preset="greedy-trap" ${way}></fewest-puzzle>`).join(""));
  for (const board of await puzzleElement(page).all()) {
    await board.scrollIntoViewIfNeeded();
    await expect(board.getByLabel(/^Goal/)).toBeVisible();
  }
});

test("after five moves of BFS the picture still fits, from the root's layer to the goal's", async ({
  page,
  host,
}) => {
  await host(
    '<fewest-puzzle preset="five-move-eight" mode="search" algorithm="bfs" step="9999"></fewest-puzzle>',
  );
  await expect(part.sentence(page)).toContainText("5 is shortest");
  for (const shown of [
    part.layerBars(page).nth(0),
    part.layerBars(page).nth(5),
    part.stageBoard(page),
    part.goalThumbnail(page),
  ]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
});
