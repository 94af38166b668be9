import { pathToFileURL } from "node:url";
// @ts-expect-error omggif ships no types.
import { GifReader } from "omggif";
import { card, open, TITLE, TOYS } from "./export-tab";
import { save, textsOf } from "./exporting";
import { expect, test } from "./fixtures";
import { orders, watchEngine } from "./held-engine";
import { hopeless, occupied, press } from "./page";
import { part } from "./parts";

/** One toy alone would make a maze. The other is at home already. */
const TWO_TOYS = `title: ${TITLE}\nmoves: step\nstart: 1../A..\ngoal: .../A.1\n`;

test("pictures and moves open, and a title stays text", async ({ page }) => {
  await open(page, TWO_TOYS);
  expect(await textsOf(page, "Board")).toMatch(/Start.*Goal/);
  expect(await textsOf(page, "Solution")).toMatch(/1\. a2–.*3\. ..–c1/);
  expect(await textsOf(page, "Search")).toMatch(/BFS.*3 is shortest.*Search tree/);
  const { name, bytes } = await save(page, "Solution", "TXT");
  expect(name).toBe("script-img-src-x-onerror-f-amp-moves.txt");
  expect(`${bytes}`).toMatch(/\n1\. a2–..\n2\. .*\n3\. ..–c1\n$/);
});

test("a solution's picture names the algorithm that a link asked for", async ({ page }) => {
  await open(page, TOYS, "&algorithm=best-first&heuristic=misplaced");
  expect(await textsOf(page, "Solution")).toContain("Greedy best-first · Misplaced");
});

test("the GIF loops from the start to the goal", async ({ page }) => {
  await open(page, TWO_TOYS.replace(TITLE, "Toy"));
  const gif = new GifReader((await save(page, "Slides", "GIF")).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const toys: string[] = [];
  for (let frame = 0; frame < gif.numFrames(); frame++) {
    gif.decodeAndBlitFrameRGBA(frame, pixels);
    const orange: Record<string, number> = {};
    for (let at = 0; at < pixels.length / 4; at++) {
      const [red = 0, , blue = 0] = pixels.subarray(at * 4, at * 4 + 3);
      if (red < 180 || blue > 60 || at % gif.width > 384) continue;
      const name = `${"abc"[Math.floor((at % gif.width) / 136)]}${at / gif.width < 258 ? 2 : 1}`;
      orange[name] = (orange[name] ?? 0) + 1;
    }
    toys.push(`${Object.keys(orange).filter((name) => (orange[name] ?? 0) > 1500)}`);
  }
  expect([gif.loopCount(), toys.length, toys[0], toys.at(-1)]).toEqual([0, 19, "a2", "c1"]);
});

test("the offline page solves from a file", async ({ page }) => {
  await open(page, TOYS);
  await page.goto(pathToFileURL((await save(page, "Offline page", "HTML")).path).href);
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByText(TITLE)).toBeVisible();
  await expect(page.getByText("3 moves").first()).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
});

test("the offline page holds the whole deck, and opens at the board on show", async ({ page }) => {
  const deck = ["1...", ".1..", "..1."].map((start) => `moves: step\nstart: ${start}\ngoal: ...1\n`);
  await open(page, deck.join("---\n"), "&boards=3&board=2");
  await page.goto(pathToFileURL((await save(page, "Offline page", "HTML")).path).href);
  await expect(part.verdict(page)).toContainText("2 moves");
  await press(page, "Next board");
  await expect(part.verdict(page)).toContainText("1 move");
  await press(page, "Previous board");
  await press(page, "Previous board");
  await expect(part.verdict(page)).toContainText("3 moves");
  expect(await occupied(page)).toEqual(["a1"]);
});

test("the offline page can leave out the rest of the deck", async ({ page }) => {
  await open(page, `${TOYS}\n---\n${TOYS}`);
  await press(page, "This board only");
  await page.goto(pathToFileURL((await save(page, "Offline page", "HTML")).path).href);
  await expect(part.verdict(page)).toContainText("3 moves");
  await expect(page.getByRole("button", { name: "Next board" })).toHaveCount(0);
});

test("closing the dialog cancels an export", async ({ page }) => {
  await watchEngine(page);
  await open(page, hopeless(), "&algorithm=idastar");
  await press(card(page, "Slides"), "GIF");
  await expect(card(page, "Slides").getByRole("progressbar")).toBeVisible();
  // One job proposes stops, and the other finds the solution.
  expect(await orders(page)).toEqual(["start", "start"]);
  await page.keyboard.press("Escape");
  await expect.poll(() => orders(page)).toEqual(["start", "start", "cancel", "cancel"]);
});
