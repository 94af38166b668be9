import { linkTo } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const SMALL = "moves: step\nstart: 1../...\ngoal: .../..1";

for (const step of [2 ** 32 - 1, 2 ** 32, 1e30]) {
  test(`step ${step} is the end of a search, and of a quiz`, async ({ page, host }) => {
    await page.goto(linkTo(SMALL, `&mode=search&algorithm=bfs&step=${encodeURIComponent(step)}`));
    await expect(part.sentence(page)).toContainText("3 is shortest");
    const quiz = `<fewest-puzzle mode="quiz" step="${step}">${SMALL}</fewest-puzzle>`;
    await host(quiz);
    await expect(page.getByRole("button", { name: "Start again" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
