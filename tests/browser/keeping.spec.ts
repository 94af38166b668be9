// Whatever people go on to do, their work is still there.

import { readFileSync } from "node:fs";
import { appUrl, expect, test } from "./fixtures";
import {
  cell,
  explore,
  KNIGHT_SAMPLE,
  linkTo,
  move,
  numbers,
  occupied,
  openGallery,
  paste,
  presetLink,
  press,
  pressInHeader,
  puzzleElement,
  textBox,
  title,
  typeText,
} from "./page";
import { part } from "./parts";

const BARE = "moves: step\nstart:\n...\n...\ngoal:\n...\n...\n";
const CORRIDOR = "title: Corridor\nmoves: step\nstart:\n1...\ngoal:\n...1\n";
const TYPO = "moves: step\nstart:\n1?\ngoal:\n.1";

const drawn = (page, cells: string[]) => expect.poll(() => occupied(page, "Start")).toEqual(cells);
const standing = (page, cells: string[]) => expect.poll(() => occupied(page)).toEqual(cells);
const titleField = (page) => page.getByRole("textbox", { name: "Title" });

async function draw(page) {
  await page.goto(linkTo(BARE, "&mode=edit"));
  for (const name of ["a2", "c1"]) await cell(page, "Start", name).click();
}

const replacements = {
  "a paste": (page) => paste(page, CORRIDOR),
  "Next puzzle": (page) => pressInHeader(page, "Next puzzle"),
};
const waysBack = { Undo: (page) => press(page, "Undo"), Back: (page) => page.goBack() };

for (const [replacement, replace] of Object.entries(replacements)) {
  for (const [way, goBack] of Object.entries(waysBack)) {
    test(`after ${replacement} and a reload, ${way} brings the drawing back`, async ({ page }) => {
      await draw(page);
      await replace(page);
      await expect(titleField(page)).not.toHaveValue("");
      await page.reload();
      await expect(titleField(page)).not.toHaveValue("");
      await goBack(page);
      await drawn(page, ["a2", "c1"]);
    });
  }
}

test("cells that are painted in the instant before a reload are all there", async ({ page }) => {
  await draw(page);
  const reloaded = page.waitForEvent("load");
  await page.getByRole("grid", { name: "Start" }).evaluate((grid) => {
    for (const place of ["0,1", "0,2", "1,0"]) grid.querySelector(`[data-cell="${place}"]`).click();
    location.reload();
  });
  await reloaded;
  await drawn(page, ["a2", "b2", "c2", "a1", "c1"]);
});

test("a title that is being typed outlasts a toast and a click on a cell", async ({ page }) => {
  await draw(page);
  await paste(page, BARE);
  await titleField(page).pressSequentially("Two words ");
  await expect(part.toast(page)).toHaveCount(0);
  await expect(titleField(page)).toHaveValue("Two words ");
  await titleField(page).pressSequentially("more");
  await cell(page, "Start", "a1").click();
  await drawn(page, ["a1"]);
  await expect(titleField(page)).toHaveValue("Two words more");
});

test("text with a typo is kept, and no other board is answered under its error", async ({ page }) => {
  await page.goto(linkTo(CORRIDOR));
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("3 moves");
  await press(page, "Draw");
  await typeText(page, TYPO);
  await press(page, "Play");
  await expect(page.getByRole("alert")).toContainText("Line 3, column 2");
  await expect(part.verdict(page).or(page.getByRole("grid"))).toHaveCount(0);
  await press(page, "Mend the text");
  await cell(page, "Maze", "b1").click();
  await expect(textBox(page)).toHaveValue(TYPO);
  await page.reload();
  await expect(textBox(page)).toHaveValue(TYPO);
  await press(page, "Discard the text");
  await expect(textBox(page)).toHaveValue(/start:\n1#\.\./);
  await press(page, "Undo");
  await expect(textBox(page)).toHaveValue(TYPO);
});

test("a game outlasts another tab and a reload", async ({ page }) => {
  await page.goto(linkTo(CORRIDOR, "&mode=play"));
  await move(page, "a1", "b1");
  await move(page, "b1", "c1");
  await press(page, "Search");
  await press(page, "Play");
  await standing(page, ["c1"]);
  await page.reload();
  await expect(numbers(page).first()).toHaveText("2");
  await press(page, "Undo");
  await standing(page, ["b1"]);
});

test("a quiz keeps its score and its mark across another tab and a reload", async ({ page }) => {
  await page.goto(presetLink("five-move-eight", "&mode=quiz&exercise=cut"));
  await press(page, "Cut");
  await press(page, "Next question");
  await press(page, "Not cut");
  const [score, mark] = [page.getByText(/\d of 2 right/), part.verdict(page)];
  const before = [await score.textContent(), await mark.textContent()];
  await press(page, "Draw");
  await press(page, "Quiz");
  await page.reload();
  expect([await score.textContent(), await mark.textContent()]).toEqual(before);
});

test("one Ctrl+Z too many says so, and the game can be brought back", async ({ page }) => {
  await page.goto(linkTo(CORRIDOR, "&mode=play"));
  await move(page, "a1", "b1");
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Control+z");
  await expect(title(page)).toHaveText("Knight Spirit");
  await expect(part.advice(page)).toContainText("Your game is kept");
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Control+y");
  await standing(page, ["b1"]);
});

test("a tap on the histogram says so, and the game can be brought back", async ({ page }) => {
  await page.goto(linkTo(CORRIDOR, "&mode=play"));
  await move(page, "a1", "b1");
  await explore(page);
  await page.getByRole("button", { name: /at 1 move: open/ }).click();
  await standing(page, ["c1"]);
  await press(page, "Back to the game");
  await standing(page, ["b1"]);
  await expect(numbers(page).first()).toHaveText("1");
});

test("the toast's Undo takes back the paste, whichever of its boards is on show", async ({ page }) => {
  await page.clock.install();
  await page.goto(linkTo(CORRIDOR));
  await expect(title(page)).toHaveText("Corridor");
  await page.clock.pauseAt(Date.now() + 60_000);
  await paste(page, KNIGHT_SAMPLE);
  await press(page, "Next board");
  await press(part.toast(page), "Undo");
  await expect(title(page)).toHaveText("Corridor");
});

test("Ctrl+Z and a paste work while a menu has the focus", async ({ page }) => {
  await draw(page);
  const menu = page.getByLabel("Pieces move");
  await menu.focus();
  await page.keyboard.press("Control+z");
  await drawn(page, ["a2"]);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), CORRIDOR);
  await menu.press("Control+v");
  await expect(titleField(page)).toHaveValue("Corridor");
});

test("a deck, pasted or typed, survives a reload and Back, and goes whole into its address", async ({
  page,
  context,
}) => {
  const second = (tab) => tab.getByRole("button", { name: "2", exact: true });
  await page.goto(linkTo(BARE, "&mode=edit"));
  await typeText(page, [BARE, CORRIDOR, BARE].join("---\n"));
  await second(page).click();
  await page.reload();
  await expect(second(page)).toHaveAttribute("title", "Board 2 of 3");
  await paste(page, KNIGHT_SAMPLE);
  await page.reload();
  await expect(second(page)).toHaveAttribute("title", "Board 2 of 2");
  await page.goBack();
  await expect(titleField(page)).toHaveValue("Corridor");
  const stranger = await (await context.browser().newContext()).newPage();
  await stranger.goto(page.url());
  await expect(second(stranger)).toHaveAttribute("title", "Board 2 of 3");
  await expect(titleField(stranger)).toHaveValue("Corridor");
  await stranger.context().close();
});

test("a lesson keeps its place on reload", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&lesson=greedy`);
  await page.getByRole("button", { name: "I don't know" }).first().click();
  const figures = await puzzleElement(page.getByRole("article")).count();
  const heading = part.lessonSections(page).nth(3);
  await heading.evaluate((one) => one.scrollIntoView());
  await expect.poll(() => page.evaluate(() => history.state?.lesson.scroll?.section)).toBeGreaterThan(1);
  await page.reload();
  await expect(heading).toBeInViewport();
  await expect(puzzleElement(page.getByRole("article"))).toHaveCount(figures);
});

test("what release 1 stored opens whole", async ({ page, serve }) => {
  const url = await serve({ files: { "/blank": "<title>Blank</title>" } });
  await page.goto(`${url}blank`);
  const stored = JSON.parse(readFileSync("tests/fixtures/storage-1.json", "utf8"));
  await page.evaluate((values) => void Object.assign(localStorage, values), stored);
  await page.goto(url);
  await expect(title(page)).toHaveText("瓜里尼问题");
  await expect(part.themed(page).first()).toHaveAttribute("data-theme", "dark");
  await openGallery(page, "我的");
  await expect(page.getByRole("region", { name: "我的谜题" })).toContainText(
    /走廊.*最好成绩：2 步.*瓜里尼问题/s,
  );
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
});
