import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import {
  button,
  layers,
  linkTo,
  numbers,
  openMenu,
  palette,
  preset,
  puzzleElement,
  SOLVE,
  trialsTable,
} from "./page";
import { part, SELECTORS, verdictOfKind } from "./parts";
import { boxOf, expectInView, openAfresh } from "./scenes";

/** A board on which the toy in the top left corner is walled in but for one step, which wins. */
function oneStep(rows: number, columns: number): string {
  const grid = (first: string): string =>
    Array.from({ length: rows }, (_, row) => ([first, "#"][row] ?? "").padEnd(columns, ".")).join("\n");
  return `title: A board with a title as long as a teacher's\nmoves: step\nstart:\n${grid("1")}\ngoal:\n${grid(".1")}\n`;
}

const SHAPES = [
  [1, 5],
  [2, 3],
  [4, 3],
  [5, 5],
  [8, 3],
  [8, 8],
] as const;

const corner = (page: Page, grid = 0) => page.getByRole("grid").nth(grid).getByRole("gridcell").first();

/** Opens a board on a page of its own, with nothing kept from the last. */
async function open(page: Page, board: string, keys: string): Promise<void> {
  await openAfresh(page, linkTo(board, keys));
}

for (const lang of ["en", "zh"]) {
  test.describe(`at 360x740, in ${lang}`, () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

    test("the answer shows without scrolling", async ({ page }) => {
      const presets = ["knight-spirit", "six-knights", "make-way", "guarini-crossed", "one-swap"].map(preset);
      for (const board of [...presets, ...SHAPES.map(([rows, columns]) => oneStep(rows, columns))]) {
        await open(page, board, `&mode=watch&lang=${lang}`);
        const before = await boxOf(corner(page));
        await button(page, SOLVE).tap();
        await expectInView(page, verdictOfKind(page, "proved").or(verdictOfKind(page, "impossible")));
        expect(await boxOf(corner(page))).toEqual(before);
      }
    });

    test("the verdict of a game shows without scrolling, and the board stays under the finger", async ({
      page,
    }) => {
      for (const [rows, columns] of SHAPES) {
        await open(page, oneStep(rows, columns), `&mode=play&lang=${lang}`);
        await expect(numbers(page).last()).toHaveText("1");
        const before = await boxOf(corner(page));
        await corner(page).tap();
        await expectInView(page, verdictOfKind(page, "perfect"));
        await expectInView(page, button(puzzleElement(page), /^(Next puzzle|下一题)$/));
        expect(await boxOf(corner(page))).toEqual(before);
      }
    });

    test("the mark of each kind of quiz shows without scrolling", async ({ page }) => {
      const answers: Record<string, () => Promise<void>> = {
        next: () => part.quizOptions(page).first().tap(),
        cut: () =>
          button(page, /^(Cut|剪掉)$/)
            .first()
            .tap(),
        h: async () => {
          await page.getByLabel("h", { exact: true }).fill("3");
          await page.keyboard.press("Enter");
        },
      };
      for (const id of ["knight-spirit", "five-move-eight", "six-knights", "make-way"]) {
        for (const [exercise, answer] of Object.entries(answers)) {
          await open(page, preset(id), `&mode=quiz&exercise=${exercise}&lang=${lang}`);
          await expectInView(page, part.panelSentence(page));
          const before = await boxOf(part.stage(page));
          await answer();
          await expectInView(page, part.verdict(page));
          await expectInView(page, button(puzzleElement(page), /^(Next question|下一题)$/));
          expect(await boxOf(part.stage(page))).toEqual(before);
        }
      }
    });

    test("each choice of the next node is a large target, and its mark shows without scrolling", async ({
      page,
    }) => {
      for (const [id, keys] of [
        ["mud", "&step=6"],
        ["u-trap", "&algorithm=dfs&step=25"],
        ["aima-eight", "&step=5"],
        ["aima-eight", "&step=40"],
      ] as const) {
        await open(page, preset(id), `&mode=quiz&lang=${lang}${keys}`);
        await part.quizOptions(page).first().waitFor();
        for (const { width, height } of await Promise.all((await part.quizOptions(page).all()).map(boxOf)))
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        const before = await boxOf(part.stage(page));
        await part.quizOptions(page).first().tap();
        await expectInView(page, button(puzzleElement(page), /^(Next question|下一题)$/));
        expect(await boxOf(part.stage(page))).toEqual(before);
      }
    });

    test("the palette, both grids and Solve are on one screen, and painting moves none", async ({ page }) => {
      for (const [rows, columns] of SHAPES) {
        await open(page, oneStep(rows, columns), `&mode=edit&lang=${lang}`);
        await part.mazeEditor(page).waitFor();
        await openMenu(page);
        await page.getByRole("checkbox", { name: /^(One grid|按迷宫)/ }).uncheck();
        await page.keyboard.press("Escape");
        await page.evaluate(() => scrollTo(0, 0));
        const solve = button(page, SOLVE);
        const parts = [palette(page), page.getByRole("grid").first(), page.getByRole("grid").last(), solve];
        for (const one of parts) await expectInView(page, one);
        const before = await Promise.all(parts.map(boxOf));
        await corner(page, 1).tap();
        await expect(part.countsDiffer(page)).toBeVisible();
        expect(await Promise.all(parts.map(boxOf))).toEqual(before);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  });
}

test.describe("at 360x740, in Search and Quiz", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("a list shows the whole of a heuristic's name", async ({ page }) => {
    for (const [id, keys] of [
      ["knight-spirit", "mode=quiz"],
      ["knight-spirit", "mode=search&algorithm=best-first&heuristic=differences-1"],
      ["u-trap", "mode=search&view=compare"],
    ] as const) {
      await open(page, preset(id), `&${keys}`);
      if (id === "u-trap") await openMenu(page);
      // A copy with the chosen option alone is as wide as the browser needs for it.
      const spare = await page
        .getByRole("combobox", { name: "Heuristic" })
        .evaluate((list: HTMLSelectElement, frame) => {
          const copy = document.createElement("select");
          copy.append(new Option(list.selectedOptions[0]?.text));
          list.closest(frame)?.append(copy);
          return list.offsetWidth - copy.offsetWidth;
        }, SELECTORS.frame);
      expect(spare, keys).toBeGreaterThanOrEqual(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), keys).toBe(360);
    }
  });

  test("the zoom buttons are beside the map", async ({ page }) => {
    await open(page, preset("guarini"), "&mode=search&view=map");
    await part.paintedMap(page).waitFor();
    const [map, buttons] = [await boxOf(part.paintedMap(page)), await boxOf(part.zoomButtons(page))];
    expect(buttons.x).toBeGreaterThan(map.x + map.width);
    await expectInView(page, part.zoomButtons(page));
  });

  test("the table of many boards fits, and searches side by side keep their controls in view", async ({
    page,
  }) => {
    await open(page, preset("two-by-three"), "&mode=search&view=compare&many=1&each=5&deepest=12");
    await expect(part.finishedTrials(page).locator("tbody tr").first()).toBeVisible();
    const overflow = await trialsTable(page).evaluate(
      ({ parentElement: box }) => box && box.scrollWidth - box.clientWidth,
    );
    expect(overflow).toBe(0);
    await open(page, preset("u-trap"), "&mode=search&view=compare");
    await expect(part.sideBoards(page)).toHaveCount(6);
    await expectInView(page, page.getByRole("slider"));
  });
});

test("at 1280x720 no mode scrolls", async ({ page }) => {
  const views = {
    "mode=edit": palette,
    "mode=watch&step=1": part.verdict,
    "mode=play": part.tally,
    "mode=search&algorithm=astar&step=2": part.stageBadges,
    "mode=search&algorithm=bfs&step=2": layers,
    "mode=quiz&exercise=next": part.quizOptions,
  };
  for (const id of ["knight-spirit", "six-knights"]) {
    for (const [keys, ready] of Object.entries(views)) {
      await open(page, preset(id), `&${keys}`);
      await expect(ready(page).first()).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollHeight), keys).toBe(720);
    }
  }
});
