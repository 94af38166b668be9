import { move, press, puzzleElement } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const element = (attributes) => `<fewest-puzzle ${attributes}></fewest-puzzle>`;

test("a figure can be played by hand, and a challenge keeps its answer until it is asked", async ({
  page,
  host,
}) => {
  await host(
    element('figure="board" mode="play" challenge puzzle="moves: step&#10;start: 1..&#10;goal: .1."'),
  );
  await move(page, "a1", "b1");
  await expect(part.sentence(page)).toContainText("1 move");
  await puzzleElement(page).evaluate((figure) => figure.setAttribute("mode", "watch"));
  await expect(part.sentence(page)).not.toContainText("1 move");
  await press(page, "Solve");
  await expect(part.sentence(page)).toHaveText("1 move · proved shortest");
});
