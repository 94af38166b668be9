// Screens with room on them: how many controls are in view, and that nothing is cut short.

import { expect, test } from "./fixtures";
import { appUrl, chooseView, counter, linkTo, moveButtons, presetLink, press } from "./page";
import { part } from "./parts";
import { boxOf, controlsIn, expectInView, openAfresh } from "./scenes";

/** A puzzle of every kind. */
const PRESETS = [
  "u-trap",
  "back-room",
  "four-corners",
  "mud",
  "moving-toys",
  "aima-eight",
  "huarong-dao",
  "school-run",
  "knight-spirit",
  "bishops",
  "romania",
];

const LARGE_MAZE = `read: maze\n${["S".padEnd(70, "."), ...new Array(68).fill(".".repeat(70)), "G".padStart(70, ".")].join("\n")}\n`;

const SCREENS = [
  ["mode=edit", 26, part.board],
  ["mode=play", 20, part.tally],
  ["step=2", 20, part.verdict],
  ["mode=search&algorithm=astar&step=2", 20, part.leadSentence],
  [
    "mode=search&view=compare",
    20,
    (page) => part.sideFacts(page).or(page.getByText(/^(The shortest is|The cheapest|No entrant)/)),
  ],
  ["mode=search&view=map&step=3", 22, part.mapActions],
] as const;

for (const [keys, most, ready] of SCREENS) {
  test(`${keys} has at most ${most} controls in view`, async ({ page }) => {
    // A graph has no map.
    const ids = PRESETS.filter((one) => one !== "romania" || !keys.includes("map"));
    for (const id of [...ids, "large maze"]) {
      await openAfresh(
        page,
        id === "large maze" ? linkTo(LARGE_MAZE, `&${keys}`) : presetLink(id, `&${keys}`),
      );
      await ready(page).first().waitFor();
      const controls = await controlsIn(page);
      expect(controls.length, `${id}: ${controls.join(", ")}`).toBeLessThanOrEqual(most);
    }
  });
}

test("a graph's Draw stays within 26 controls with a node picked", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=edit"));
  await press(page, "Add a node");
  await page.getByRole("textbox", { name: "Name" }).waitFor();
  expect((await controlsIn(page)).length).toBeLessThanOrEqual(26);
});

test("on a phone, all of the New menu is on the page above a flat board", async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true });
  await page.goto(presetLink("first-push", "&mode=edit"));
  await page.getByText("New", { exact: true }).tap();
  await expectInView(page, page.getByRole("button", { name: "Graph" }));
  await page.close();
});

test("on a phone held sideways, each mode fits the screen with its controls", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  for (const id of ["mud", "aima-eight", "school-run", "romania"]) {
    for (const keys of [
      "mode=edit",
      "mode=play",
      "step=2",
      "mode=search&algorithm=astar&step=2",
      "mode=quiz",
    ]) {
      await openAfresh(page, presetLink(id, `&${keys}`));
      await part.stageBoard(page).first().waitFor();
      const { y, height } = await boxOf(part.layout(page));
      expect(y + height, `${id}&${keys}`).toBeLessThanOrEqual(360);
    }
  }
});

test("a phone's header has four controls", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(appUrl);
  await expect
    .poll(() => controlsIn(page.getByRole("banner")))
    .toEqual(["Puzzles", "Lessons", "Share", "Menu"]);
});

test("no move of a list is cut short", async ({ page }) => {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    for (const id of ["fifteen-spiral", "five-passes", "u-trap"]) {
      await openAfresh(page, presetLink(id, "&step=1"));
      await moveButtons(page).first().waitFor();
      const spill = await moveButtons(page).evaluateAll((all) =>
        all.map((one) => one.scrollWidth - one.clientWidth),
      );
      expect(Math.max(...spill), id).toBe(0);
    }
  }
});

test("four panes fill the width", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=search&view=compare&race=bfs,ucs,dfs,astar.no-walls"));
  await expect(part.sideBoards(page)).toHaveCount(4);
  const boxes = await Promise.all((await part.sideBoards(page).all()).map(boxOf));
  const { width } = await boxOf(part.stage(page));
  expect(boxes.reduce((sum, box) => sum + box.width, 0)).toBeGreaterThan(0.95 * width);
});

test("the keys step the search straight after a choice, and the step survives a change of view", async ({
  page,
}) => {
  await page.goto(presetLink("greedy-trap", "&mode=search"));
  const algorithm = page.getByRole("combobox", { name: "Algorithm" });
  await algorithm.focus();
  await algorithm.selectOption("bfs");
  await expect(counter(page)).toHaveText(/^0 \//);
  for (const key of ["ArrowLeft", "ArrowRight", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(counter(page)).toHaveText(/^3 \//);
  await expect(algorithm).toHaveValue("bfs");
  await chooseView(page, "map");
  await expect(part.leadSentence(page)).toContainText("has taken 3 of");
  await chooseView(page, "steps");
  await expect(counter(page)).toHaveText(/^3 \//);
});

test("the frontier is written out beside a tree, whose badges cover no label", async ({ page }) => {
  await page.goto(presetLink("five-move-eight", "&mode=search&algorithm=astar&step=5"));
  await expect(
    page
      .getByRole("list", { name: /^Frontier, next first/ })
      .getByRole("listitem")
      .first(),
  ).toContainText("5 + 0 = 5");
  const boxes = async (kind) => Promise.all((await part.treeNodes(page).locator(kind).all()).map(boxOf));
  const [badges, labels] = [await boxes(".badge"), await boxes(".sum")];
  const overlap = (one, other) =>
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height;
  expect(badges).toHaveLength(5);
  expect(badges.filter((badge) => labels.some((label) => overlap(badge, label)))).toEqual([]);
});
