import { readFileSync } from "node:fs";
import {
  appUrl,
  drop,
  paste,
  pastWelcome,
  press,
  puzzleElement,
  textBox,
  title,
  typeText,
} from "../browser/page";
import { expect, test } from "./fixtures";

const sample = (name) => readFileSync(`tests/inputs/pasted/${name}`);
const BARE = sample("maze-zero-one-list.txt").toString();
const CARD = "AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR.";

/** The command line refuses these. The page opens them in Draw, and says what they lack. */
const UNFINISHED = { "sokoban-box-short.txt": "3 boxes and 4 targets. Each box needs a target." };

const question = (page) => page.getByRole("group", { name: "Which puzzle do you mean?" });
const choose = (page, name) => question(page).getByRole("button", { name }).click();
const solve = (page) => puzzleElement(page).evaluate(async (element) => (await element.solve()).cost);

test("every pasted file gives its result, its cause or a question", async ({ page }) => {
  await page.goto(pastWelcome);
  for (const line of sample("expected.tsv").toString().trim().split("\n")) {
    const [name, expected] = line.split("\t");
    await paste(page, "title: Kept\nmoves: step\nstart: 1.\ngoal: .1");
    await expect(title(page)).toHaveText("Kept");
    await drop(page, sample(name));
    if (name in UNFINISHED) {
      await expect(page.getByText(UNFINISHED[name]).first(), name).toBeVisible();
      await press(page, "Play");
      continue;
    }
    if (expected.startsWith("refused: ")) {
      await expect(page.getByRole("alert").or(question(page)), name).toContainText(expected.slice(9));
      continue;
    }
    await expect(title(page), name).not.toHaveText("Kept");
    const found = [];
    for (const _ of expected.split(" ")) {
      if (found.length > 0) await press(page, "Next board");
      found.push(await solve(page));
    }
    expect(found.join(" "), name).toBe(expected);
  }
});

test("an assumed reading stands beside the answer, and can be changed, after a reload too", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await paste(page, CARD);
  await press(page, "Solve");
  await expect(page.getByText("The red car is “X”")).toBeVisible();
  expect(await solve(page)).toBe(8);
  await page.reload();
  await press(page, "Read it another way");
  await expect(question(page).getByRole("button", { pressed: true })).toContainText("“X”");
  await choose(page, /“A”/);
  expect(await solve(page)).toBe(2);

  await press(page, "Change it in Draw");
  await page.getByRole("combobox", { name: "Car to free" }).selectOption("X");
  expect(await solve(page)).toBe(8);
});

test("text in the box is asked about, and gains the line that settles it", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&mode=edit`);
  await typeText(page, BARE);
  await expect(page.getByRole("alert")).toContainText("does not say for sure");
  await press(page, "Solve");
  await choose(page, /Moving Toys/);
  await expect(textBox(page)).toHaveValue(`${BARE.trimEnd()}\nread: toys\n`);
});

test("a small maze of rooms is shown whole in a quiz", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+");
  await press(page, "Quiz");
  await expect(page.getByRole("button", { name: /b2/ })).toBeVisible();
});

test("a script is told the readings and their lines", async ({ page, host }) => {
  await host("");
  const error = await page.evaluate(
    (text) => Fewest.solve(text).catch(({ code, message }) => ({ code, message })),
    BARE,
  );
  expect(error.code).toBe("which-reading");
  expect(error.message).toContain("\n  read: maze walls=1\n    Read as a maze");
});

test("a question about pasted text is still asked after a reload", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "0 1 0\n0 1 0\n0 0 0\n");
  await expect(question(page)).toBeVisible();
  await page.reload();
  await choose(page, /“1” is a wall|top left/);
  expect(await solve(page)).toBe(4);
});
