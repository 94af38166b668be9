import { puzzleElement } from "../browser/page";
import { expect, test } from "./fixtures";

test("step reads as the step on show, within the range", async ({ page, host }) => {
  await host('<fewest-puzzle preset="knight-spirit" step="2"></fewest-puzzle>');
  const board = puzzleElement(page);
  await board.evaluate(() => document.querySelector("fewest-puzzle")?.solve());
  await expect(board).toHaveJSProperty("step", 2);
  await board.evaluate((element) => element.setAttribute("step", "junk"));
  await expect(board).toHaveJSProperty("step", 0);
  await board.evaluate((element) => element.setAttribute("range", "3-5"));
  await expect(board).toHaveJSProperty("step", 3);
  await board.evaluate(() => document.querySelector("fewest-puzzle")?.play());
  await expect(board).toHaveJSProperty("step", 5);
});

test("solve() works detached, answers once, and rejects bad text", async ({ page, host }) => {
  await host("");
  const outcome = await page.evaluate(async () => {
    const board = document.createElement("fewest-puzzle");
    const events: boolean[] = [];
    board.addEventListener("fewest-answer", (event) => events.push(event.bubbles && event.composed));
    const answers = await Promise.all([board.solve(), board.solve()]);
    board.textContent = "moves: nonsense";
    const rejected = await board.solve().catch((error) => error instanceof Error && "code" in error);
    return { statuses: answers.map(({ status }) => status), events, rejected };
  });
  expect(outcome).toEqual({ statuses: ["solved", "solved"], events: [true], rejected: true });
});
