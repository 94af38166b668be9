import { readFileSync } from "node:fs";
import { linkTo, paste, pastWelcome, press } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const rows = readFileSync("tests/inputs/courses/expected.tsv", "utf8")
  .split("\n")
  .filter(Boolean)
  .map((row) => row.split("\t"));
const BUTTONS = { "--goal snail": "Snail", "--goal blank-first": "Blank first" };

test("every course file gives its result, with one click for its goal", async ({ page }) => {
  await page.goto(pastWelcome);
  for (const [name, expected, flags] of rows) {
    await paste(page, readFileSync(`tests/inputs/courses/${name}`, "utf8"));
    if (flags) await press(page, BUTTONS[flags]);
    for (const [index, result] of expected.split(" ").entries()) {
      if (index > 0) await press(page, "Next board");
      if (index > 0 || !flags) await press(page, "Solve");
      const words = result === "impossible" ? "Impossible" : `${result} moves proved`;
      await expect(part.headline(page), name).toHaveText(new RegExp(`^${words}`));
    }
  }
});

test("a puzzle with a goal of its own offers no other, and a script can name one", async ({ page }) => {
  await page.goto(linkTo("283104765\n123456780"));
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("Parity forbids it");
  await expect(page.getByRole("group", { name: /Which is meant|What counts as one move/ })).toHaveCount(0);
  const { length } = await page.evaluate(() => window.Fewest.solve("724506831", { goal: "blank-first" }));
  expect(length).toBe(26);
});

test("Check moves names its board, turns to the next, and keeps what was typed for each", async ({
  page,
}) => {
  await page.goto(linkTo("2\n123046758\n123456708"));
  await press(page, "Teach");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  const moves = dialog.getByRole("textbox");
  await expect(dialog).toContainText("Board 1 of 2");
  await moves.fill("RDR");
  await expect(part.verdict(dialog)).toContainText("Optimal 3 moves");
  await press(dialog, "Next board");
  await expect(dialog).toContainText("Board 2 of 2");
  await expect(moves).toHaveValue("");
  await moves.fill("8");
  await expect(part.verdict(dialog)).toContainText("Optimal 1 move");
  await press(dialog, "Previous board");
  await expect(moves).toHaveValue("RDR");
});
