import { chooseFiles, openStored, question, STORED, signIn } from "./assignment-steps";
import { violations } from "./axe";
import { appUrl, expect, test } from "./fixtures";
import { announcement, button, explore, layers } from "./page";
import { part } from "./parts";

/** Each view of the app, and something that shows when it is ready. */
const VIEWS = {
  "preset=make-way&mode=edit": (page) => part.puzzleTextButton(page),
  "preset=knight-spirit&step=2": part.moveList,
  "preset=one-swap&step=1": part.verdict,
  "preset=greedy-trap&mode=play": part.tally,
  "preset=greedy-trap&mode=search&step=5": layers,
  "preset=knight-spirit&mode=search&algorithm=idastar&heuristic=differences-1&step=5": part.passes,
  "preset=five-move-eight&mode=search&algorithm=astar&step=5": part.tree,
  "preset=greedy-trap&mode=search&algorithm=greedy-pairing": part.duel,
  "preset=five-move-eight&mode=search&view=compare": (page) => page.getByRole("table"),
  "preset=greedy-trap&mode=search&view=audit": part.auditPlot,
  "preset=greedy-trap&mode=search&view=trace&algorithm=astar": (page) => page.getByRole("table"),
  "preset=guarini&mode=search&view=map&step=5": part.mapActions,
  "preset=two-by-three&mode=search&view=compare&many=1": part.finishedTrials,
  "preset=two-by-three&mode=search&view=audit&heuristic=own&against=misplaced": part.dominance,
  "preset=five-move-eight&mode=quiz": part.quizOptions,
};

/** Opens every view, then every tab of every dialog. */
async function tour(page, keys: string, look: (place: string) => Promise<void>) {
  for (const [view, ready] of Object.entries(VIEWS)) {
    await page.goto(`${appUrl}#v=1&${view}&${keys}`);
    await expect(ready(page).first()).toBeVisible();
    await look(view);
    if (!view.endsWith("mode=play")) continue;
    await explore(page);
    await part.histogram(page).waitFor();
    await look("the histogram");
  }
  await part.headerMenuButton(page).click();
  await look("the header's menu");
  await page.keyboard.press("Escape");
  for (const name of [/^(Puzzles|谜题)$/, /^(Lessons|课程)$/, /^(Teach|教学)$/, /^(Share|分享)$/]) {
    // On a phone, Teach is in the menu.
    if (!(await button(page, name).isVisible())) await part.headerMenuButton(page).click();
    await button(page, name).click();
    const dialog = page.getByRole("dialog");
    await look(`dialog ${name}`);
    const tabs = [
      ...(await part.dialogTabs(dialog).all()).slice(1),
      ...(await button(dialog, /^(Mine|我的)$/).all()),
    ];
    for (const tab of tabs) {
      await tab.click();
      await look(`dialog ${name}, ${await tab.innerText()}`);
    }
    await page.keyboard.press("Escape");
  }
  await tourAssignment(page, keys, look);
}

/** Opens each kind of question as a student, and then the teacher's tabs and a marked answer. */
async function tourAssignment(page, keys: string, look: (place: string) => Promise<void>) {
  await page.goto(`${appUrl}${STORED.link}&${keys}`);
  await signIn(page, "1", "1");
  for (const count of [1, 4, 6, 7]) {
    await question(page, count).click();
    await look(`question ${count} of an assignment`);
  }
  await openStored(page, `&${keys}`);
  await button(page, /^(Edit question 3|修改第 3 题)$/).click();
  await look("a question's form");
  await page.keyboard.press("Escape");
  await look("an assignment");
  await button(page, /^(Mark|批改)$/).click();
  await chooseFiles(page, /^(Choose files|选择文件)$/, { 1: STORED.handIns[2], 2: "" });
  const mark = button(page, /(Question 4|第 4 题): \d/);
  await mark.waitFor();
  await look("the marks");
  await mark.click();
  await look("a marked answer");
}

for (const theme of ["light", "dark", "projector"]) {
  test(`no view has an axe violation in the ${theme} theme`, async ({ page }) => {
    test.slow();
    const found = [];
    await tour(page, `theme=${theme}`, async (place) => {
      await page.mouse.move(0, 0);
      found.push(
        ...(await violations(page)).map(
          ({ id, nodes }) => `${place}: ${id}: ${nodes[0].html.replace(/<!--.*?-->/g, "").slice(0, 120)}`,
        ),
      );
    });
    expect(found).toEqual([]);
  });
}

test("in Chinese, no view has an English word but names and code", async ({ page }) => {
  const names =
    /^(Fewest|English|AIMA|Russell|Norvig|Safari|RDDL|BFS|DFS|Dijkstra|HAOI|SCOI|IDA|UVa|SVG|PNG|GIF|HTML|CSV|TXT|Markdown|Python|Java|Script|Power|Point|Beamer|LaTeX|dist|out|png|puzzle|https|example|org|fewest)$/;
  const found = [];
  await tour(page, "lang=zh", async (place) => {
    // What a screen reader gets, less the text boxes, whose content is puzzle text or markup.
    const spoken = (await page.locator("fewest-app").ariaSnapshot())
      .split("\n")
      .filter((line) => !/\/(url|placeholder):|- code:|file:|moves:|start:/.test(line));
    const words = spoken.flatMap(
      (line) => line.replace(/^\s*- '?\w+|\[\w+(=\w+)?\]/g, "").match(/[A-Za-z][a-z]{2,}|[A-Z]{3,}/g) ?? [],
    );
    found.push(...new Set(words.filter((word) => !names.test(word)).map((word) => `${place}: ${word}`)));
  });
  expect(found).toEqual([]);
});

test("each mode is reached and worked by keyboard alone, and says what happened", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&preset=greedy-trap`);
  const status = announcement(page);
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((one) => one.matches(":focus"))); presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  const use = (name: string) => tabTo(page.getByRole("button", { name, exact: true }));
  await use("Solve");
  await expect(status).toContainText(/Move \d of 6|6 moves/);
  await use("Search");
  await expect(part.sentence(page)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(status).toContainText("Take the front of the queue");
  await use("Quiz");
  await tabTo(part.quizOptions(page).first());
  await expect(status).toContainText(/Right|Not quite/);
  await use("Play");
  await use("Hint");
  await expect(status).toContainText("Try");
  await use("Draw");
  await tabTo(page.getByRole("grid", { name: "Start" }).getByRole("gridcell").first());
  await expect(page.getByRole("status").first()).toContainText("4 in the start, 3 in the goal");
  await expect(status).toContainText("Draw");
});
