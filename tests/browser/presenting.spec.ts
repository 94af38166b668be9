import { expect, test } from "./fixtures";
import { appUrl, button, counter, linkTo, paste, presetLink, press, pressInHeader, title } from "./page";
import { part } from "./parts";

const board = (name: string, start: string) => `title: ${name}\nmoves: step\nstart:\n${start}\ngoal:\n..1\n`;
const [FIRST, SECOND] = [board("First", "1.."), board("Second", ".1.")];
const DECK = `${FIRST}---\n${SECOND}`;

/** What a class sees after each click: the title, and the step if the answer is on show. */
const SEQUENCE = [
  ["First"],
  ["First", "0 / 2"],
  ["First", "1 / 2"],
  ["First", "2 / 2"],
  ["Second"],
  ["Second", "0 / 1"],
  ["Second", "1 / 1"],
];

async function expectSlide(page, [name, ...steps]: string[]) {
  await expect(title(page).filter({ visible: true })).toHaveText(name);
  await expect(counter(page).filter({ visible: true })).toHaveText(steps);
}

const beginnings = {
  Draw: (page) => page.goto(linkTo(DECK, "&mode=edit")),
  "a worksheet": (page) => page.goto(linkTo(DECK, "&answers=1&sheet=1")),
  "a worksheet's boards in Play": (page) => page.goto(linkTo(DECK, "&mode=play")),
  async "a saved puzzle"(page) {
    await page.goto(presetLink("guarini"));
    for (const text of [SECOND, FIRST]) {
      await paste(page, text);
      await press(page, "Puzzles");
      await press(page, "Save this board");
      await page.keyboard.press("Escape");
    }
    await press(page, "Puzzles");
    await press(page.getByRole("dialog"), "First");
  },
};

for (const [name, begin] of Object.entries(beginnings)) {
  test(`from ${name}, PageDown gives the answer, the steps and the next board, and PageUp undoes each`, async ({
    page,
  }) => {
    await begin(page);
    await pressInHeader(page, "Present");
    await expectSlide(page, SEQUENCE[0]);
    for (const [key, slides] of [
      ["PageDown", SEQUENCE],
      ["PageUp", SEQUENCE.toReversed()],
    ] as const) {
      for (const slide of slides.slice(1)) {
        await page.keyboard.press(key);
        await expectSlide(page, slide);
      }
    }
  });
}

test("Space and ↓ advance through a deck that says which board is on show, clear of its title", async ({
  page,
}) => {
  await page.goto(linkTo(DECK));
  await pressInHeader(page, "Present");
  const place = part.slideNumber(page);
  await expect(place).toHaveText("Board 1 of 2");
  const [above, below] = [await place.boundingBox(), await title(page).boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
  for (const [index, slide] of SEQUENCE.slice(1).entries()) {
    await page.keyboard.press(index % 2 ? "ArrowDown" : "Space");
    await expectSlide(page, slide);
  }
  await expect(place).toHaveText("Board 2 of 2");
  await page.keyboard.press("ArrowUp");
  await expectSlide(page, SEQUENCE.at(-2));
});

test("Space advances after a click on a button, and presses one that was reached by Tab", async ({
  page,
}) => {
  await page.goto(`${appUrl}#v=1&lesson=dots`);
  await pressInHeader(page, "Present");
  const place = part.slideNumber(page);
  await press(page, "First slide");
  await page.keyboard.press("Space");
  await expect(place).toHaveText(/^2 \//);
  await page.keyboard.press("Tab");
  await expect(button(page.getByRole("navigation"), "Previous")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(place).toHaveText(/^1 \//);

  // In a game that has the focus, ↓ is a step.
  await press(page, "Next");
  const player = page.getByRole("gridcell", { name: /player/i });
  await expect(player).toHaveAccessibleName(/^f4/);
  await player.click();
  await page.keyboard.press("ArrowDown");
  await expect(player).toHaveAccessibleName(/^f3/);
  await expect(place).toHaveText(/^2 \//);
});

test("on a phone the presenter's buttons are large, and cover nothing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${appUrl}#v=1&lesson=greedy`);
  await pressInHeader(page, "Present");
  await press(page, "Next");
  const slide = await part.slide(page).boundingBox();
  const buttons = page.getByRole("navigation", { name: "Present" }).getByRole("button");
  await expect(buttons).toHaveCount(4);
  for (const one of await buttons.all()) {
    const { x, y, width, height } = await one.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(x + width).toBeLessThanOrEqual(360);
    expect(y).toBeGreaterThanOrEqual(slide.y + slide.height);
  }
});

test("a preset leads on to the next, and a board of one's own to none", async ({ page }) => {
  await page.goto(presetLink("knight-spirit"));
  await pressInHeader(page, "Present");
  await press(page, "Next");
  await expect(title(page)).toHaveText("Guarini's problem");
  await page.keyboard.press("PageUp");
  await expectSlide(page, ["Knight Spirit", "7 / 7"]);
  await paste(page, FIRST);
  await press(page, "Next");
  await expect(title(page)).toHaveText("First");
});

test("one press too many is taken back, with the search that was on show", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=search&algorithm=astar&step=6"));
  await pressInHeader(page, "Present");
  await expect(counter(page)).toHaveText("6 / 6");
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^0 \//);
  await page.keyboard.press("PageUp");
  await expect(counter(page)).toHaveText("6 / 6");
  await expect(page.getByText("A* · Given h")).toBeVisible();
});

test("a presented quiz or trace names its search, and a quiz keeps its rule", async ({ page }) => {
  for (const keys of ["mode=search&view=trace&algorithm=astar", "mode=quiz"]) {
    await page.goto("about:blank");
    await page.goto(presetLink("aima-eight", `&heuristic=manhattan&${keys}`));
    await pressInHeader(page, "Present");
    await expect(page.getByText("A* · Manhattan distance")).toBeVisible();
  }
  await expect(page.getByText("Ties go to the lowest h")).toBeVisible();
});

test.describe("a presented page does not scroll", () => {
  for (const [id, keys, shown] of [
    ["romania", "&mode=search&algorithm=astar&step=3", /^Expand Fagaras/],
    ["five-move-eight", "&mode=quiz", /^The answer$/],
  ]) {
    test(id, async ({ page }) => {
      await page.goto(presetLink(id, keys));
      await counter(page).or(part.quizOptions(page)).first().waitFor();
      await pressInHeader(page, "Present");
      await page.keyboard.press("PageDown");
      await page.getByText(shown).first().waitFor();
      await expect(page.locator("html")).toHaveJSProperty("scrollHeight", 720);
    });
  }
});
