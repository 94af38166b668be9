import { expect, test } from "./fixtures";
import { cell, deal, move, numbers, paste, pastWelcome, press } from "./page";
import { part } from "./parts";

async function open(page, text?: string) {
  await page.goto(pastWelcome);
  if (text) await paste(page, text);
  await press(page, "Play");
}

const hands = {
  mouse: move,
  async touch(page, from, to) {
    await cell(page, "Board", from).tap();
    await cell(page, "Board", to).tap();
  },
  async keyboard(page, from, to) {
    await page.locator('[role=gridcell][tabindex="0"]').focus();
    for (const name of [from, to]) {
      const here = await page.getByRole("gridcell").and(page.locator(":focus")).getAttribute("aria-label");
      const [right, up] = [0, 1].map((axis) => name.charCodeAt(axis) - here.charCodeAt(axis));
      const presses = (count, more, fewer) => Array(Math.abs(count)).fill(count > 0 ? more : fewer);
      const keys = [
        ...presses(right, "ArrowRight", "ArrowLeft"),
        ...presses(up, "ArrowUp", "ArrowDown"),
        "Enter",
      ];
      for (const key of keys) await page.keyboard.press(key);
    }
  },
};

for (const [name, hand] of Object.entries(hands)) {
  test.describe(name, () => {
    test.use({ hasTouch: name === "touch" });

    // A tap on a piece that has just landed is told by the date from one that is meant to move it again.
    test.beforeEach(({ page }) => page.clock.setFixedTime(0));

    test("following only hints from a dealt board takes the fewest moves", async ({ page }) => {
      await open(page);
      await deal(page, 5);
      await expect(numbers(page).last()).toHaveText("5");
      for (let made = 0; made < 5; made++) {
        await expect(numbers(page).first()).toHaveText(`${made}`);
        await press(page, "Hint");
        const [, from, to] = /(\w\d)–(\w\d)/.exec(
          await part.advice(page).filter({ hasText: "Try" }).innerText(),
        );
        await hand(page, from, to);
      }
      await expect(part.verdict(page)).toContainText(/Solved with help 5 moves\s+That is the optimum/);
    });
  });
}
