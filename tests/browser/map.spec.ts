import type { Locator, Page } from "@playwright/test";
import { GifReader } from "omggif";
import { openExport } from "./export-tab";
import { save } from "./exporting";
import { expect, test } from "./fixtures";
import { chooseView, counter, explore, layers, move, openMenu, presetLink, press, pressInMenu } from "./page";
import { part } from "./parts";
import { boxOf, expectInView } from "./scenes";

async function open(page: Page, id: string, keys = "") {
  await page.goto(presetLink(id, `&mode=search&view=map${keys}`));
  await expect(counter(page)).toHaveText(/\/ [\d,]+$/);
  await expect(part.paintedMap(page)).toBeVisible();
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
  await expect(part.paintedMap(page)).toHaveAccessibleName(
    /280 in all, joined by 640 moves. The start is 16 moves from the goal/,
  );
  await expectInView(page, part.transport(page));
  await page.getByRole("slider").fill("40");
  await expect(part.leadSentence(page)).toHaveText(/^BFS has taken 40 of 280 states. \d+ are waiting.$/);
  await expect.poll(() => area(part.paintedMap(page), "green")).toBeGreaterThan(100);
  const early = await area(part.paintedMap(page), "blue");
  await pressInMenu(page, "Go to the end");
  await expect(part.leadSentence(page)).toContainText("16 moves · proved shortest");
  await expect.poll(() => area(part.paintedMap(page), "blue")).toBeGreaterThan(3 * early);

  await pressInMenu(page, "Rings");
  await expect(page).toHaveURL(/view=map&layout=rings&step=274/);
  await page.reload();
  await expect(counter(page)).toHaveText("274 / 274");
  await press(page, "Play");
  await page.goBack();
  await openMenu(page);
  await expect(page.getByRole("button", { name: "Rings" })).toHaveAttribute("aria-pressed", "true");
  await expect(counter(page)).toHaveText("274 / 274");
});

test("a dot shows its board, can be stepped to alone, and can be played from", async ({ page }) => {
  await open(page, "guarini", "&step=200");
  await expect.poll(() => area(part.paintedMap(page), "green")).toBeGreaterThan(0);
  const [position] = await pixels(part.paintedMap(page), "green");
  await part.paintedMap(page).hover({ position });
  await expect(part.dotCard(page)).toContainText("This dot");
  const board = await part.dotCard(page).getByRole("img").getAttribute("aria-label");
  const [depth, distance] = (await part.dotCard(page).innerText()).match(/\d+/g).map(Number);

  await part.paintedMap(page).click({ position });
  await press(page, "Step this branch");
  await expect(counter(page)).toHaveText(`1 / ${depth + 1}`);
  await pressInMenu(page, "Go to the end");
  await expect(part.dotCard(page).getByRole("img")).toHaveAccessibleName(
    board.replace("This dot", "Just taken"),
  );

  await press(page, "Play from here");
  await expect(part.tally(page)).toContainText(new RegExp(`${distance}\\s*the optimum`));
  await page.goBack();
  await expect(part.leadSentence(page)).toContainText("of 280 states");
});

test("the map zooms and pans by wheel, drag and keys, and leaves the arrows to the search while it is whole", async ({
  page,
}) => {
  await open(page, "greedy-trap", "&step=5");
  const picture = () => part.paintedMap(page).evaluate((element: HTMLCanvasElement) => element.toDataURL());
  const changes = async (act: () => Promise<void>) => {
    const before = await picture();
    await act();
    await expect.poll(picture).not.toBe(before);
  };
  await part.paintedMap(page).press("ArrowRight");
  await expect(counter(page)).toHaveText(/^6 /);
  await changes(() => part.paintedMap(page).press("+"));
  await changes(() => part.paintedMap(page).press("ArrowRight"));
  await expect(counter(page)).toHaveText(/^6 /);
  await part.paintedMap(page).press("Enter");
  await expect(part.dotCard(page)).toContainText("This dot");
  await part.paintedMap(page).press("0");
  await expect(page.getByRole("button", { name: "Zoom out" })).toBeDisabled();

  await part.paintedMap(page).hover();
  await page.mouse.wheel(0, -400);
  await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
  await changes(() =>
    part.paintedMap(page).dragTo(part.paintedMap(page), { targetPosition: { x: 40, y: 40 } }),
  );
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("in Play, the card of a dot does not cover the dot", async ({ page }) => {
    await page.goto(presetLink("moving-toys", "&mode=play"));
    await explore(page);
    await press(page, "Map");
    const { width, height } = await boxOf(part.paintedMap(page));
    for (const y of [0.3 * height, 0.7 * height]) {
      await part.paintedMap(page).tap({ position: { x: width / 2, y } });
      await expect(async () => {
        const [map, card] = [await boxOf(part.paintedMap(page)), await boxOf(part.dotCard(page))];
        expect(Math.abs(card.y + card.height / 2 - map.y - y)).toBeGreaterThan(card.height / 2 + 10);
      }).toPass();
    }
  });

  test("two fingers zoom, and a tap opens a dot in view", async ({ page, context }) => {
    await open(page, "greedy-trap");
    await part.paintedMap(page).tap();
    await expect(part.dotCard(page)).toContainText("This dot");
    await expectInView(page, part.dotCard(page));
    const { x, y, width, height } = await boxOf(part.paintedMap(page));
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
  await expect(part.leadSentence(page)).toContainText("7 moves · proved shortest");

  await page.goto(presetLink("five-move-eight", "&mode=search&algorithm=bfs&step=2&panels=tree"));
  await expect(part.treeNodes(page).first()).toBeVisible();
  await pressInMenu(page, "Go to the end");
  await expect(part.paintedMap(page)).toHaveAccessibleName(/^BFS has taken \d+ states. Result: 5 moves/);
  await openMenu(page);
  await press(page, "Search tree");
  await expect(layers(page)).toBeVisible();
});

test("Compare floods a map for each search in step", async ({ page }) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=compare"));
  await chooseView(page, "compare-maps");
  await expect(counter(page)).toHaveText(/\/ \d+$/);
  await pressInMenu(page, "Go to the end");
  const ends = [/^\d+ taken · 14 moves · proved/, /^84 taken · 14 moves/, /^49 taken · 14 moves/];
  await expect(part.sideFacts(page)).toHaveText(ends);
  const blue = (index: number) => area(part.paintedMap(page).nth(index), "blue");
  await expect.poll(async () => (await blue(0)) > 2 * (await blue(2)) && (await blue(2)) > 0).toBe(true);
  await expectInView(page, part.transport(page));
  await pressInMenu(page, "Remove BFS");
  await expect(page).toHaveURL(/maps=1&race=astar.misplaced%2Castar.matching/);
  await page.reload();
  await expect(part.sideFacts(page)).toHaveText(ends.slice(1));
});

test("in Play the moves leave a trail, which Undo takes back, and a challenge has no map", async ({
  page,
}) => {
  await page.goto(presetLink("guarini", "&mode=play"));
  await explore(page);
  await press(page, "Map");
  await expect(part.paintedMap(page)).toHaveAccessibleName(
    /You are here: 0 moves from the start; 16 moves from the goal/,
  );
  await move(page, "a1", "c2");
  await expect(part.paintedMap(page)).toHaveAccessibleName(
    /You are here: 1 move from the start; 15 moves from the goal/,
  );
  await expectInView(page, part.playButtons(page));
  await press(page, "Undo");
  await expect(part.paintedMap(page)).toHaveAccessibleName(/You are here: 0 moves/);
  await page.goto(presetLink("greedy-trap", "&mode=play&challenge=1"));
  await expect(part.title(page)).toContainText("greedy");
  await expect(part.trailMap(page)).toHaveCount(0);
});

test("the map is exported as a poster, and its search as an animation", async ({ page }) => {
  await open(page, "greedy-trap", "&algorithm=astar&step=2");
  await expect(counter(page)).toHaveText("2 / 7");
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
    const map = part.paintedMap(page);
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
    await expect(part.dotCard(page)).toContainText("This dot");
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
    await part.paintedMap(part.dotTree(page)).press("+");
    await expect(page.getByRole("button", { name: "Zoom out" })).toBeEnabled();
  });

  test("Play has the map with the trail, which zooms", async ({ page, host }) => {
    await host('<fewest-puzzle preset="guarini" mode="play"></fewest-puzzle>');
    await explore(page);
    await press(page, "Map");
    await part.paintedMap(part.trailMap(page)).press("+");
    await expect(part.zoomedMap(part.trailMap(page))).toBeVisible();
  });
});
