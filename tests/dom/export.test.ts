import { card, open, slidesOf, stopsField, TITLE, TOYS } from "../browser/export-tab";
import { button, hopeless, press } from "../browser/page";
import { expect, test } from "./fixtures";

const TILES = `title: ${TITLE}\nmoves: step\nstart: 867/254/3.1\ngoal: 123/456/78.\n`;

test("an impossible puzzle says why it has no strip", async ({ page }) => {
  await open(page, "moves: step\nstart: 1#.\ngoal: .#1\n");
  await press(card(page, "Solution"), "SVG");
  await expect(card(page, "Solution").getByRole("alert")).toContainText("no solution");
});

test("a long export can be cancelled", async ({ page }) => {
  await open(page, hopeless(), "&algorithm=idastar");
  await press(card(page, "Slides"), "GIF");
  await press(card(page, "Slides"), "Cancel");
  await expect(card(page, "Slides").getByRole("progressbar")).toHaveCount(0);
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

test("a challenge has no stops, whose proposal would give away its length", async ({ page }) => {
  await open(page, TOYS, "&mode=play&challenge=1");
  await expect(stopsField(page)).toHaveCount(0);
  await press(card(page, "Slides"), "GIF");
  await expect(card(page, "Slides").getByRole("alert")).toContainText("give its answer away");
});

test("stops that cannot be read make no file, and too many are refused", async ({ page }) => {
  await open(page, TOYS);
  await stopsField(page).fill("1, two");
  await expect(button(card(page, "Slides"), "GIF")).toBeDisabled();
  await stopsField(page).fill([...Array(201).keys()].join());
  await press(card(page, "Slides"), "GIF");
  await expect(card(page, "Slides").getByRole("alert")).toContainText("at most 200 stops");
});

test("a solution and a search each keep their own stops", async ({ page }) => {
  await open(page, TOYS, "&mode=search&algorithm=bfs&stops=2,end");
  await expect(stopsField(page)).toHaveValue("2,end");
  await slidesOf(page, "Solution");
  await expect(stopsField(page)).toHaveValue("");
  await expect(button(card(page, "Slides"), "Propose")).toBeEnabled();
  await press(card(page, "Slides"), "Propose");
  await expect(stopsField(page)).toHaveValue("0,1,2,end");
  await slidesOf(page, "Search");
  await expect(stopsField(page)).toHaveValue("2,end");
});

test("a link to an unknown search still opens Export, which names the mistake", async ({ page }) => {
  await open(page, TOYS, "&mode=search&algorithm=nonsense");
  await press(card(page, "Slides"), "GIF");
  await expect(card(page, "Slides").getByRole("alert")).toContainText("nonsense");
});

test("a search from both ends says why it has no tree", async ({ page }) => {
  await open(page, "edges:\nS -- A\nA -- G\n", "&mode=search&algorithm=bidirectional&step=1");
  await press(card(page, "LaTeX"), "Tree");
  await expect(card(page, "LaTeX").getByRole("alert")).toContainText("no single tree");
});
