// The Solution tab, and scripts, on boards that are solved long before they are proved.

import type { Page } from "@playwright/test";
import { violations } from "./axe";
import { GUARINI, ROOKS, TWENTY_FOUR } from "./engine-boards";
import { expect, test } from "./fixtures";
import { isIdle, orders, release, watchEngine } from "./held-engine";
import { announcement, counter, linkTo, paste, press, puzzleElement, UNPROVED } from "./page";
import { part, verdictOfKind } from "./parts";

/** A 15-puzzle whose first solution is not its shortest. */
const PROVABLE = "1 14 9 6\n4 8 12 5\n7 2 3 0\n10 11 13 15";
const SPELL = 10_000;

const embed = (puzzle: string, attributes = "") =>
  `<!doctype html><meta charset="utf-8"><script>answers = [];
    addEventListener("fewest-answer", ({ detail }) => answers.push(detail))</script>
    <script src="fewest.js"></script><fewest-puzzle ${attributes}>${puzzle}</fewest-puzzle>`;

const better = (page: Page) => page.getByRole("button", { name: /^Show \d+ moves$/ });
const lengthOnBoard = async (page: Page) => Number(await page.getByRole("slider").getAttribute("max"));
const squares = (page: Page) =>
  page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));

/** Waits for the proof as a script does. Otherwise, on a busy computer, the search pauses before it gets there. */
const releaseUntilProved = (page: Page) =>
  puzzleElement(page).evaluate(async (element) => {
    await Promise.all([element.solve(), window.held.release()]);
  });

test("a solution plays while the proof is sought, and never looks proved", async ({ page }) => {
  await page.goto(linkTo(ROOKS));
  await press(page, "Solve");
  await expect(part.headline(page)).toHaveText(UNPROVED);
  await expect(page.getByRole("progressbar")).toHaveAccessibleName(/between \d+ and \d+ moves/);
  await expect(counter(page)).toHaveText(/^[1-9]/);
  await press(page, "Stop");
  await expect(announcement(page)).not.toContainText("proved shortest");
  await expect(verdictOfKind(page, "unproved")).toContainText("Stopped");
  await page.keyboard.press("End");
  await expect(part.piecesAtHome(page)).toHaveCount(20);
  expect(await violations(page)).toEqual([]);
});

test("a board that is proved within the hold-back shows and says nothing else", async ({ page, serve }) => {
  await page.goto(await serve(embed(GUARINI, "challenge")));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const seen = await puzzleElement(page).evaluate(async (board, puzzle) => {
    const texts: string[] = [];
    const root = board.shadowRoot;
    new MutationObserver(() => texts.push(root.textContent)).observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    board.setAttribute("puzzle", puzzle);
    await board.solve();
    return texts.join();
  }, PROVABLE);
  expect(seen).not.toContain("not yet proved");
  await expect(verdictOfKind(page, "proved")).toBeVisible();
});

test.describe("a better solution", () => {
  test.beforeEach(({ page }) => watchEngine(page, true));

  test("takes over silently at the start", async ({ page, serve }) => {
    await page.goto(await serve(embed(TWENTY_FOUR)));
    await expect(announcement(page)).toContainText("not yet proved");
    const first = await lengthOnBoard(page);
    await release(page);
    await expect.poll(() => lengthOnBoard(page)).toBeLessThan(first);
    await expect(better(page)).toHaveCount(0);
  });

  test("is only offered to someone who is part of the way through", async ({ page, serve }) => {
    await page.goto(await serve(embed(TWENTY_FOUR)));
    await page.getByRole("slider").fill("30");
    const list = page.getByRole("list", { name: "Moves" });
    const [first, before, place] = [await lengthOnBoard(page), await squares(page), await list.boundingBox()];
    await release(page);
    await expect(better(page)).toBeVisible();
    await expect(announcement(page)).toContainText("A shorter solution has been found");
    await expect(counter(page)).toHaveText(`30 / ${first}`);
    expect([await squares(page), await list.boundingBox()]).toEqual([before, place]);
    await better(page).click();
    await expect(counter(page)).toHaveText(/^0 /);
    expect(await lengthOnBoard(page)).toBeLessThan(first);
  });

  test("waits for a hand to leave the scrubber", async ({ page, serve }) => {
    await page.goto(await serve(embed(TWENTY_FOUR)));
    await page.getByRole("slider").hover({ position: { x: 2, y: 14 } });
    await page.mouse.down();
    const first = await lengthOnBoard(page);
    await release(page);
    await expect(better(page)).toBeVisible();
    await page.mouse.up();
    await expect.poll(() => lengthOnBoard(page)).toBeLessThan(first);
  });

  test("that is proved does not lend its proof to the one that is playing", async ({ page, serve }) => {
    await page.goto(await serve(embed(PROVABLE, "autoplay speed=0.25")));
    await expect(counter(page)).toHaveText(/^[1-9]/);
    const first = await lengthOnBoard(page);
    await releaseUntilProved(page);
    await expect(part.headline(page)).toHaveText(`${first} moves not the shortest`);
    await expect(verdictOfKind(page, "proved")).toHaveCount(0);
    await better(page).click();
    await expect(verdictOfKind(page, "proved")).toBeVisible();
    await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  });

  test("leaves a range in the markup alone, until it is the shortest", async ({ page, serve }) => {
    await page.goto(await serve(embed(PROVABLE, "range=3-8 step=5")));
    await expect(counter(page)).toHaveText("5 / 8");
    await releaseUntilProved(page);
    await expect(verdictOfKind(page, "proved")).toBeVisible();
    await expect(counter(page)).toHaveText("5 / 8");
  });
});

test("the work pauses, with an answer for listeners, and goes on with the same search", async ({
  page,
  serve,
}) => {
  await watchEngine(page);
  await page.clock.install();
  await page.goto(await serve(embed(TWENTY_FOUR, "challenge")));
  const board = puzzleElement(page);
  await expect(board.getByRole("button", { name: "Solve" })).toBeVisible();
  expect(await orders(page)).toEqual([]);
  await press(page, "Solve");
  await expect(part.headline(page)).toHaveText(UNPROVED);
  // Each move of a playback is announced too, in place of whatever was said before.
  await board.evaluate((element) => element.pause());
  await page.clock.fastForward(SPELL);
  await expect
    .poll(() => page.evaluate(() => answers))
    .toMatchObject([{ status: "limit", reason: "time", best: { moves: expect.any(Array) } }]);
  await expect(announcement(page)).toContainText(/not yet proved.*Paused/);
  await expect.poll(() => isIdle(page)).toBe(true);

  await press(page, "Keep searching");
  await expect.poll(() => isIdle(page)).toBe(false);
  await press(page, "Stop");
  await expect
    .poll(() => page.evaluate(() => answers.map(({ reason }) => reason)))
    .toEqual(["time", "interrupted"]);
  await board.evaluate((element) => element.remove());
  expect(await orders(page)).toEqual(["start", "pause", "resume", "pause", "cancel"]);
});

test("an element does not pause while a script waits for its answer", async ({ page, serve }) => {
  await watchEngine(page);
  await page.clock.install();
  await page.goto(await serve(embed(TWENTY_FOUR, "challenge")));
  const answer = puzzleElement(page).evaluate((element) => element.solve());
  await expect(part.headline(page)).toHaveText(UNPROVED);
  await page.clock.fastForward(2 * SPELL);
  expect(await orders(page)).toEqual(["start"]);
  await press(page, "Stop");
  expect(await answer).toMatchObject({ status: "limit", reason: "interrupted" });
});

test("Fewest.solve does not pause, and gives its bounds and its best", async ({ page, serve }) => {
  await watchEngine(page);
  await page.clock.install();
  await page.goto(await serve(embed(GUARINI, "challenge")));
  const outcome = page.evaluate(async (puzzle) => {
    const onProgress = (progress) => Object.assign(window, { progress });
    return window.Fewest.solve(puzzle, { timeLimit: 2, onProgress });
  }, TWENTY_FOUR);
  await expect.poll(() => page.evaluate("window.progress?.upperBound")).toBeGreaterThan(0);
  await page.clock.fastForward(2 * SPELL);
  const { best, status } = await outcome;
  expect([status, best.cost, best.moves.length]).toEqual(["limit", best.length, best.length]);
  expect(await orders(page)).toEqual(["start"]);
});

test("the address brings back the solution that was being watched, and another board frees the search", async ({
  page,
}) => {
  await watchEngine(page, true);
  await page.goto(linkTo(TWENTY_FOUR));
  await press(page, "Solve");
  await page.getByRole("slider").fill("30");
  const [first, before] = [await lengthOnBoard(page), await squares(page)];
  await expect(page).toHaveURL(/&moves=[\w.]+&step=30&/);
  await page.reload();
  await expect(part.headline(page)).toHaveText(UNPROVED);
  await release(page);
  await expect(better(page)).toBeVisible();
  await expect(counter(page)).toHaveText(`30 / ${first}`);
  expect(await squares(page)).toEqual(before);

  await press(page, "Stop");
  await paste(page, GUARINI);
  await expect(part.verdict(page)).toHaveCount(0);
  expect(await orders(page)).toEqual(["start", "pause", "cancel"]);
  await page.goBack();
  await expect(counter(page)).toHaveText(`30 / ${first}`);
  expect(await squares(page)).toEqual(before);
});
