import type { Locator, Page } from "@playwright/test";
import { GifReader } from "omggif";
import { openExport, save } from "./exporting";
import { expect, test } from "./fixtures";
import { move, openMenu, presetLink, press } from "./page";
import { boxOf, expectInView } from "./scenes";

const canvas = (page: Page | Locator) => page.locator("canvas[data-painted]");
const sentence = (page: Page) => page.locator(".lead .sentence");
const card = (page: Page) => page.locator(".dot-card");

async function open(page: Page, id: string, keys = "") {
  await page.goto(presetLink(id, `&mode=search&view=map${keys}`));
  await expect(page.locator(".counter")).toHaveText(/\/ [\d,]+$/);
  await expect(canvas(page)).toBeVisible();
}

/** The places, in CSS pixels, of the pixels that are plainly of one hue. */
function pixels(map: Locator, hue: "red" | "green" | "blue") {
  return map.evaluate((element: HTMLCanvasElement, channel) => {
    const { data, width } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    const places = [];
    for (let at = 0; at < data.length; at += 4) {
      const others = [0, 1, 2].filter((other) => other !== channel).map((other) => data[at + other]);
      if (data[at + channel] > Math.max(...others) + 40)
        places.push({ x: (at / 4) % width, y: Math.floor(at / 4 / width) });
    }
    return places;
  }, ["red", "green", "blue"].indexOf(hue));
}

const area = async (map: Locator, hue: "red" | "green" | "blue") => (await pixels(map, hue)).length;

test("the search floods the map, says so, and is found again by a reload and by Back", async ({ page }) => {
  await open(page, "guarini");
  await expect(canvas(page)).toHaveAccessibleName(
    /280 in all, joined by 640 moves. The start is 16 moves from the goal/,
  );
  await expectInView(page, page.locator(".transport"));
  await page.getByRole("slider").fill("40");
  await expect(sentence(page)).toHaveText(/^BFS has taken 40 of 280 positions. \d+ are waiting.$/);
  await expect.poll(() => area(canvas(page), "green")).toBeGreaterThan(100);
  const early = await area(canvas(page), "blue");
  await press(page, "Go to the end");
  await expect(sentence(page)).toContainText("16 moves · proved shortest");
  await expect.poll(() => area(canvas(page), "blue")).toBeGreaterThan(3 * early);

  await press(page, "Rings");
  await expect(page).toHaveURL(/view=map&layout=rings&step=274/);
  await page.reload();
  await expect(page.locator(".counter")).toHaveText("274 / 274");
  await press(page, "Solution");
  await page.goBack();
  await expect(page.getByRole("button", { name: "Rings" })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".counter")).toHaveText("274 / 274");
});

test("a dot shows its board, can be stepped to alone, and can be played from", async ({ page }) => {
  await open(page, "guarini", "&step=200");
  await expect.poll(() => area(canvas(page), "green")).toBeGreaterThan(0);
  const [position] = await pixels(canvas(page), "green");
  await canvas(page).hover({ position });
  await expect(card(page)).toContainText("This dot");
  const board = await card(page).getByRole("img").getAttribute("aria-label");
  const [depth, distance] = (await card(page).innerText()).match(/\d+/g).map(Number);

  await canvas(page).click({ position });
  await press(page, "Step this branch");
  await expect(page.locator(".counter")).toHaveText(`1 / ${depth + 1}`);
  await press(page, "Go to the end");
  await expect(card(page).getByRole("img")).toHaveAccessibleName(board.replace("This dot", "Just taken"));

  await press(page, "Play from here");
  await expect(page.locator(".tally")).toContainText(new RegExp(`${distance}\\s*the optimum`));
  await page.goBack();
  await expect(sentence(page)).toContainText("of 280 positions");
});

test("the map zooms and pans by wheel, drag and keys, and leaves the arrows to the search while it is whole", async ({
  page,
}) => {
  await open(page, "greedy-trap", "&step=5");
  const picture = () => canvas(page).evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const changes = async (act: () => Promise<void>) => {
    const before = await picture();
    await act();
    await expect.poll(picture).not.toBe(before);
  };
  await canvas(page).press("ArrowRight");
  await expect(page.locator(".counter")).toHaveText(/^6 /);
  await changes(() => canvas(page).press("+"));
  await changes(() => canvas(page).press("ArrowRight"));
  await expect(page.locator(".counter")).toHaveText(/^6 /);
  await canvas(page).press("Enter");
  await expect(card(page)).toContainText("This dot");
  await canvas(page).press("0");
  await expect(page.getByRole("button", { name: "Zoom out" })).toBeDisabled();

  await canvas(page).hover();
  await page.mouse.wheel(0, -400);
  await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
  await changes(() => canvas(page).dragTo(canvas(page), { targetPosition: { x: 40, y: 40 } }));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("two fingers zoom, and a tap opens a dot in view", async ({ page, context }) => {
    await open(page, "greedy-trap");
    await canvas(page).tap();
    await expect(card(page)).toContainText("This dot");
    await expectInView(page, card(page));
    const { x, y, width, height } = await boxOf(canvas(page));
    const fingers = (apart: number) =>
      [-apart, apart].map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 }));
    const devtools = await context.newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (const apart of [40, 60, 80])
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test("a space that is too large gets the search's own tree, and a tree that outgrows Steps becomes dots", async ({
  page,
}) => {
  await open(page, "knight-spirit", "&algorithm=idastar&heuristic=differences-1&step=999");
  await expect(page.getByText("These dots are the search’s own tree.")).toBeVisible();
  await expect(sentence(page)).toContainText("7 moves · proved shortest");

  await page.goto(presetLink("five-move-eight", "&mode=search&algorithm=bfs&step=2&panels=tree"));
  await expect(page.locator(".tree .vertex").first()).toBeVisible();
  await press(page, "Go to the end");
  await expect(canvas(page)).toHaveAccessibleName(/^BFS has taken \d+ positions. Result: 5 moves/);
  await openMenu(page);
  await press(page, "Search tree");
  await expect(page.locator(".layers")).toBeVisible();
});

test("Compare floods a map for each search in step", async ({ page }) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=compare"));
  await press(page, "Maps");
  await expect(page.locator(".counter")).toHaveText(/\/ \d+$/);
  await press(page, "Go to the end");
  const ends = [/^\d+ taken · 14 moves · proved/, /^84 taken · 14 moves/, /^49 taken · 14 moves/];
  await expect(page.locator(".side-facts")).toHaveText(ends);
  const blue = (index: number) => area(canvas(page).nth(index), "blue");
  await expect.poll(async () => (await blue(0)) > 2 * (await blue(2)) && (await blue(2)) > 0).toBe(true);
  await expectInView(page, page.locator(".transport"));
  await press(page, "Remove BFS");
  await expect(page).toHaveURL(/maps=1&race=astar.misplaced%2Castar.matching/);
  await page.reload();
  await expect(page.locator(".side-facts")).toHaveText(ends.slice(1));
});

test("in Play the moves leave a trail, which Undo takes back, and a challenge has no map", async ({
  page,
}) => {
  await page.goto(presetLink("guarini", "&mode=play"));
  await press(page, "Map");
  await expect(canvas(page)).toHaveAccessibleName(
    /You are here: 0 moves from the start; 16 moves from the goal/,
  );
  await move(page, "a1", "c2");
  await expect(canvas(page)).toHaveAccessibleName(
    /You are here: 1 move from the start; 15 moves from the goal/,
  );
  await expectInView(page, page.locator(".moves-bar"));
  await press(page, "Undo");
  await expect(canvas(page)).toHaveAccessibleName(/You are here: 0 moves/);
  await page.goto(presetLink("greedy-trap", "&mode=play&challenge=1"));
  await expect(page.locator(".heading .title")).toContainText("greedy");
  await expect(page.locator(".trail-map")).toHaveCount(0);
});

test("the map is exported as a poster, and its search as an animation", async ({ page }) => {
  await open(page, "greedy-trap", "&algorithm=astar&step=2");
  await expect(page.locator(".counter")).toHaveText("2 / 7");
  await openExport(page);
  const { bytes } = await save(page, "Map", "PNG");
  expect(bytes.readUInt32BE(16)).toBeGreaterThan(2400);
  const gif = new GifReader((await save(page, "Map", "GIF")).bytes);
  const frame = new Uint8Array(gif.width * gif.height * 4);
  const greens = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, frame);
    return frame.filter(
      (green, at) => at % 4 === 1 && green > frame[at - 1] + 90 && green > frame[at + 1] + 40,
    ).length;
  });
  expect(greens).toHaveLength(8);
  expect(greens[7]).toBeGreaterThan(greens[1] + 300);
});

test.describe("in another page", () => {
  const TALL = '<div style="height: 2000px"></div>';
  const scrolled = (page: Page) => page.evaluate(() => scrollY);

  test("the wheel scrolls past a figure until it is clicked, and then zooms it", async ({ page, host }) => {
    await host(
      `<div style="height: 200px"></div><fewest-puzzle preset="guarini" figure="map"></fewest-puzzle>${TALL}`,
    );
    const map = page.locator("canvas[data-painted]");
    const zoomOut = page.getByRole("button", { name: "Zoom out" });
    await map.hover();
    for (const [turn, place] of [
      [100, 100],
      [-60, 40],
    ] as const) {
      await page.mouse.wheel(0, turn);
      await expect.poll(() => scrolled(page)).toBe(place);
    }
    await expect(zoomOut).toBeDisabled();

    await map.press("Enter");
    await expect(page.locator(".dot-card")).toContainText("This dot");
    await map.click();
    await page.mouse.wheel(0, -400);
    await expect(zoomOut).toBeEnabled();
    expect(await scrolled(page)).toBe(40);
    const picture = () => map.evaluate((element: HTMLCanvasElement) => element.toDataURL());
    const before = await picture();
    await map.dragTo(map, { targetPosition: { x: 40, y: 40 } });
    await expect.poll(picture).not.toBe(before);
  });

  test("a tree of dots zooms", async ({ page, host }) => {
    await host(
      '<fewest-puzzle preset="huarong-dao" figure="tree" algorithm="bfs" step="500"></fewest-puzzle>',
    );
    await page.locator(".dot-tree canvas[data-painted]").press("+");
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
  });

  test("Play has the map with the trail, which zooms", async ({ page, host }) => {
    await host('<fewest-puzzle preset="guarini" mode="play"></fewest-puzzle>');
    await press(page, "Map");
    await page.locator(".trail-map canvas[data-painted]").press("+");
    await expect(page.locator(".trail-map .zoomed")).toBeVisible();
  });
});
