import { card, open, TITLE, TOYS } from "../browser/export-tab";
import { hopeless, press } from "../browser/page";
import { expect, test } from "./fixtures";

const TILES = `title: ${TITLE}\nmoves: step\nstart: 867/254/3.1\ngoal: 123/456/78.\n`;

test("an impossible puzzle says why it has no strip", async ({ page }) => {
  await open(page, "moves: step\nstart: 1#.\ngoal: .#1\n");
  await press(card(page, "Solution"), "SVG");
  await expect(card(page, "Solution").getByRole("alert")).toContainText("no solution");
});

test("a long export can be cancelled", async ({ page }) => {
  await open(page, hopeless(), "&algorithm=idastar");
  await press(card(page, "Animation"), "GIF");
  await press(card(page, "Animation"), "Cancel");
  await expect(card(page, "Animation").getByRole("progressbar")).toHaveCount(0);
});

for (const [what, puzzle, keys, reason] of [
  ["a challenge", TOYS, "&challenge=1", "give its answer away"],
  [
    "an impossible pairing",
    "moves: step\nstart: 1#.\ngoal: .#1\n",
    "&algorithm=greedy-pairing",
    "no pairing",
  ],
  ["an algorithm that does not fit", TILES, "&algorithm=greedy-pairing", "one label"],
]) {
  test(`${what} has no picture, and says why`, async ({ page }) => {
    await open(page, puzzle, `&mode=search${keys}`);
    await press(card(page, "Search"), "SVG");
    await expect(card(page, "Search").getByRole("alert")).toContainText(reason);
  });
}
