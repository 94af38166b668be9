import AxeBuilder from "@axe-core/playwright";
import { appUrl, expect, test } from "./fixtures";
import { press } from "./page";

/** Each view of the app, and something that shows when it is ready. */
const VIEWS = {
  "preset=make-way&mode=edit": "textarea",
  "preset=knight-spirit&step=2": ".moves",
  "preset=one-swap&step=1": ".verdict",
  "preset=greedy-trap&mode=play": ".histogram",
  "preset=greedy-trap&mode=search&step=5": ".layers",
  "preset=knight-spirit&mode=search&algorithm=idastar&heuristic=differences-1&step=5": ".passes",
  "preset=five-move-eight&mode=search&algorithm=astar&step=5": ".tree",
  "preset=greedy-trap&mode=search&algorithm=greedy-pairing": ".duel",
  "preset=five-move-eight&mode=search&view=compare": "table",
  "preset=greedy-trap&mode=search&view=audit": ".stage svg",
  "preset=greedy-trap&mode=search&view=trace&algorithm=astar": "table",
  "preset=guarini&mode=search&view=map&step=5": ".map-actions .button",
  "preset=two-by-three&mode=search&view=compare&many=1": "[aria-busy=false] .trials",
  "preset=two-by-three&mode=search&view=audit&heuristic=own&against=misplaced": ".dominance",
  "preset=five-move-eight&mode=quiz": ".options",
};

/** Opens every view, then every tab of every dialog. */
async function tour(page, keys: string, look: (place: string) => Promise<void>) {
  for (const [view, ready] of Object.entries(VIEWS)) {
    await page.goto(`${appUrl}#v=1&${view}&${keys}`);
    await expect(page.locator(ready).first()).toBeVisible();
    await look(view);
  }
  const openers = page.locator("header .quiet");
  for (const index of [0, 1, 2, 3]) {
    await openers.nth(index).click();
    const tabs = await page.locator("dialog[open] .dialog-tools button").all();
    await look(`dialog ${index}`);
    for (const tab of index === 0 ? tabs.slice(-1) : tabs.slice(1)) {
      await tab.click();
      await look(`dialog ${index}, ${await tab.innerText()}`);
    }
    await page.keyboard.press("Escape");
  }
}

for (const theme of ["light", "dark", "projector"]) {
  test(`no view has an axe violation in the ${theme} theme`, async ({ page }) => {
    test.slow();
    const found = [];
    await tour(page, `theme=${theme}`, async (place) => {
      await page.mouse.move(0, 0);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(
        ...violations.map(
          ({ id, nodes }) => `${place}: ${id}: ${nodes[0].html.replace(/<!--.*?-->/g, "").slice(0, 120)}`,
        ),
      );
    });
    expect(found).toEqual([]);
  });
}

test("in Chinese, no view has an English word but names and code", async ({ page }) => {
  const names =
    /^(Fewest|English|AIMA|Russell|Norvig|Safari|RDDL|BFS|IDA|UVa|SVG|PNG|GIF|HTML|CSV|TXT|Markdown|Java|Script|LaTeX|dist|out|png|puzzle|https|example|org|fewest)$/;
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
  const status = page.locator("fewest-puzzle .unseen[role=status]");
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((one) => one.matches(":focus"))); presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  const use = (name: string) => tabTo(page.getByRole("button", { name, exact: true }));
  await use("Solve");
  await expect(status).toContainText(/Move \d of 6|6 moves/);
  await use("Search");
  await expect(page.locator(".sentence")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(status).toContainText("Take the front of the queue");
  await use("Quiz");
  await tabTo(page.locator(".options button").first());
  await expect(status).toContainText(/Right|Not quite/);
  await use("Play");
  await use("Hint");
  await expect(status).toContainText("Try");
  await use("Draw");
  await tabTo(page.getByRole("grid", { name: "Start" }).getByRole("gridcell").first());
  await expect(page.locator(".balance")).toContainText("4 in the start, 3 in the goal");
  await expect(status).toContainText("Draw");
});

test("pieces of different labels differ in more than colour", async ({ page }) => {
  await page.goto(appUrl);
  await press(page, "Draw");
  await page
    .getByRole("textbox", { name: /^Puzzle text/ })
    .fill("moves: knight, X=step, R=step, 7=rook\nstart: ABCG/WXR7/01..\ngoal: ABCG/WXR7/01..");
  const shapes = await page
    .locator(".palette .piece")
    .evaluateAll((all) =>
      all.map((one) => one.querySelector("path")?.getAttribute("d") + one.textContent.trim()),
    );
  expect(new Set(shapes).size).toBe(10);
});
