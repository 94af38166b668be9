// Search and each view of Compare have at most 20 controls in view, with the header's, on every kind of puzzle.

import { expect, test } from "./fixtures";
import { button, chooseView, counter, linkTo, presetLink, viewMenu } from "./page";
import { controlsIn } from "./scenes";

const MOST = 20;
const KEYS = "&mode=search&algorithm=astar&step=2";

const LARGE_MAZE = [
  `S${".".repeat(69)}`,
  ...Array(68).fill(`${".".repeat(35)}#${".".repeat(34)}`),
  `${".".repeat(69)}G`,
].join("\n");

const PUZZLES = {
  toys: presetLink("moving-toys", KEYS),
  knights: presetLink("knight-spirit", KEYS),
  tiles: presetLink("aima-eight", KEYS),
  "fifteen tiles": presetLink("fifteen-spiral", KEYS),
  Klotski: presetLink("huarong-dao", KEYS),
  cars: presetLink("school-run", KEYS),
  "a maze": presetLink("u-trap", KEYS),
  "a maze with costs": presetLink("mud", KEYS),
  "a large maze": linkTo(LARGE_MAZE, KEYS),
  Sokoban: presetLink("cellar", KEYS),
  dots: presetLink("four-corners", KEYS),
  "a graph": presetLink("romania", KEYS),
};

/** A view has Cancel only while it works, so room is counted for it whether or not it shows just now. */
const CANCELLABLE = ["compare-race", "compare-many"];

for (const [kind, link] of Object.entries(PUZZLES)) {
  test(`Search and Compare have room on ${kind}`, async ({ page }) => {
    await page.goto(link);
    await expect(counter(page)).toHaveText(/^2 \//);
    const views = await viewMenu(page)
      .getByRole("option")
      .evaluateAll((all) => all.map((one) => one.getAttribute("value") ?? ""));
    for (const view of views.filter((one) => one === "steps" || one.startsWith("compare"))) {
      await chooseView(page, view);
      if (CANCELLABLE.includes(view))
        await page.getByRole("table").or(button(page, "Cancel")).first().waitFor();
      else await counter(page).waitFor();
      const controls = (await controlsIn(page)).filter((name) => name !== "Cancel");
      if (CANCELLABLE.includes(view)) controls.push("Cancel");
      expect.soft(controls.length, `${view}: ${controls.join(", ")}`).toBeLessThanOrEqual(MOST);
    }
  });
}
