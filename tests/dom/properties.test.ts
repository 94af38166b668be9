import { counter, hostPage, press, puzzleElement } from "../browser/page";
import { expect, test } from "./fixtures";

const LINE = "moves: step\nstart: 1.....\ngoal: .....1";
const BOARD = "<fewest-puzzle></fewest-puzzle>";
const FIND = `const board = document.querySelector("fewest-puzzle"), LINE = ${JSON.stringify(LINE)};`;

const assign = (page, values: object) =>
  puzzleElement(page).evaluate((element, all) => void Object.assign(element, all), values);

/** The engine cannot start until the page calls `release`. */
const HOLD_ENGINE = `<script>
  const held = new Promise((resolve) => (window.release = resolve));
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
</script>`;

test("a host that sets the step from each event does not stop playback", async ({ page, host }) => {
  const script = `${FIND} board.puzzle = LINE; board.speed = 4;
    board.addEventListener("fewest-step", ({ detail }) => (board.step = detail.step));`;
  await host(`${BOARD}<script>${script}</script>`);
  await press(page, "Start playback");
  await expect(counter(page)).toHaveText("5 / 5");
  await assign(page, { step: 2 });
  await expect(counter(page)).toHaveText("2 / 5");
  await assign(page, { step: 2, puzzle: null, preset: "guarini" });
  await expect(counter(page)).toHaveText("2 / 16");
});

test("properties that are set before the script loads count, and stay live", async ({ page }) => {
  const before = `${FIND} Object.assign(board, { puzzle: LINE, step: "2", speed: "4", challenge: false });`;
  await page.setContent(
    `${BOARD}<script>${before}</script><script src="fewest.js"></script><script>answer = board.solve()</script>`,
  );
  expect(await page.evaluate("answer")).toMatchObject({ length: 5 });
  await expect(counter(page)).toHaveText("2 / 5");
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await assign(page, { puzzle: null });
  await expect(counter(page)).toHaveText("0 / 7");
});

for (const [calls, end] of [
  ["board.goTo(3); board.play()", "5 / 5"],
  ["board.play(); board.goTo(3)", "3 / 5"],
  ["board.goTo(1); board.step = '3'", "3 / 5"],
  ["board.step = 3; board.play(); board.pause()", "3 / 5"],
]) {
  test(`before the engine starts, ${calls} ends at ${end}`, async ({ page }) => {
    await page.setContent(
      HOLD_ENGINE + hostPage(`${BOARD}<script>${FIND} board.puzzle = LINE; ${calls}</script>`),
    );
    expect(await page.evaluate("board.step")).toBe(3);
    await page.evaluate("release()");
    await expect(counter(page)).toHaveText(end);
    await expect(page.getByRole("button", { name: "Start playback" })).toBeVisible();
    await expect(counter(page)).toHaveText(end);
  });
}
