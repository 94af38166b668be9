// Levels under a pointer, a finger and the keys.

import { violations } from "./axe";
import { centreOf, dragFinger, dragMouse } from "./dragging";
import { open, TITLE } from "./export-tab";
import { save, textsOf } from "./exporting";
import { expect, test } from "./fixtures";
import { DOTS, holding, ROOM } from "./level-steps";
import { cell, linkTo, numbers, pastWelcome, press, pressInNew, showText, textBox } from "./page";
import { part } from "./parts";
import { openAfresh } from "./scenes";

const at = (page, name, grid = "Board") => centreOf(cell(page, grid, name));

test("a tap walks round a box, a drag pushes it home, and Undo takes back a step", async ({ page }) => {
  await page.goto(linkTo(ROOM, "&mode=play"));
  await page.mouse.click(...(await at(page, "e3")));
  await expect(holding(page, "player")).toHaveAccessibleName(/^e3/);
  await expect(holding(page, "box")).toHaveAccessibleName(/^d3/);
  await expect(numbers(page).first()).toHaveText("5");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(numbers(page).first()).toHaveText("4");
  await press(page, "Restart");
  await dragMouse(page, await at(page, "d3"), await at(page, "f3"));
  await expect(part.verdict(page)).toContainText(/Perfect.*3 moves/s);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a swipe takes a step, and does not scroll", async ({ page }) => {
    await page.goto(linkTo(ROOM, "&mode=play"));
    const [x, y] = await at(page, "f2");
    await dragFinger(page, [x, y], [x, y - 45]);
    await expect(holding(page, "player")).toHaveAccessibleName(/^b4/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("a level is drawn with brushes, is not solved while it lacks a target, and survives a reload", async ({
  page,
}) => {
  await page.goto(`${pastWelcome}&mode=edit`);
  await pressInNew(page, "Sokoban");
  await press(page, "Box");
  await page.mouse.click(...(await at(page, "e4", "Sokoban")));
  await expect(page.getByText("1 box and 0 targets")).toBeVisible();
  await press(page, "Solve");
  await expect(page.getByText("There are more boxes (1) than targets (0).")).toBeVisible();
  await page.reload();
  await press(page, "Finish it in Draw");
  await press(page, "Target");
  await page.mouse.click(...(await at(page, "h4", "Sokoban")));
  await press(page, "Wall");
  await dragMouse(page, await at(page, "e4", "Sokoban"), await at(page, "f4", "Sokoban"));
  await dragMouse(page, await at(page, "c6", "Sokoban"), await at(page, "e6", "Sokoban"));
  await showText(page);
  await expect(textBox(page)).toHaveValue(/#-###----#\n#--------#\n#-@--\$-\.-#/);
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText(/4 moves.*2 pushes/s);
});

test("a level exports as pictures, as Sokoban text and as LURD", async ({ page }) => {
  await open(page, `title: ${TITLE}\n${ROOM}`, "&step=1");
  await expect(page.getByRole("textbox", { name: "The level as text" })).toHaveValue(
    /^########\n# {6}#\n#@ \$ \. #/,
  );
  await expect(page.getByRole("textbox", { name: /LURD/ })).toHaveValue("rRR");
  expect(await textsOf(page, "Solution")).toMatch(/Start.*3\. d3–e3/);
  expect((await save(page, "Slides", "GIF")).bytes.subarray(0, 6).toString()).toBe("GIF89a");
});

test("Audit refutes the sum of the distances to all dots, and passes the other examples", async ({
  page,
}) => {
  await page.goto(linkTo(DOTS, "&mode=search&view=audit&heuristic=own"));
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Admissible", "Consistent"]);
  await page.getByLabel("Start from").selectOption("Sum of the distances to all dots");
  await expect(part.freshAuditHeadlines(page).first()).toHaveText("Not admissible");
  await expect(part.counterexamples(page).first()).toHaveText("Here h = 4, but the goal is 3 moves away.");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`no view of a level has an axe violation, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const [level, keys] of [
      [ROOM, "mode=edit"],
      [ROOM, "step=2"],
      [DOTS, "mode=search&algorithm=astar&step=2"],
    ]) {
      await openAfresh(page, linkTo(level, `&${keys}`));
      await holding(page, "player").waitFor();
      expect(await violations(page), keys).toEqual([]);
    }
  });
}
