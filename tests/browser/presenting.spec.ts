import { expect, test } from "./fixtures";
import { counter, linkTo, paste, presetLink, press, pressInHeader, title } from "./page";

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

test("a presented quiz or trace names its search, and a quiz keeps its rule", async ({ page }) => {
  for (const keys of ["mode=search&view=trace&algorithm=astar", "mode=quiz"]) {
    await page.goto("about:blank");
    await page.goto(presetLink("aima-eight", `&heuristic=manhattan&${keys}`));
    await pressInHeader(page, "Present");
    await expect(page.getByText("A* · Manhattan distance")).toBeVisible();
  }
  await expect(page.getByText("Ties go to the lowest h")).toBeVisible();
});
