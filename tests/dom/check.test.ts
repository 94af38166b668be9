import { appUrl, paste, press } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const CORNER = "moves: step\nstart: 1./..\ngoal: ../.1\n";
const link = `${appUrl}#v=1&p=${Buffer.from(CORNER).toString("base64url")}`;

async function open(page) {
  await press(page, "Homework");
  await press(page, "Check moves");
  const dialog = page.getByRole("dialog");
  return { dialog, box: dialog.getByRole("textbox"), mark: part.verdict(dialog) };
}

test("typed moves are marked, shown and stepped through", async ({ page }) => {
  await page.goto(link);
  const { dialog, box, mark } = await open(page);
  for (const [moves, words] of [
    ["1. A2→B2 2. ｂ２ｂ１", /Optimal 2 moves/],
    ["a2a1, a1b1", /Optimal 2 moves/],
    ["a2-b2-a2-a1-b1", /Longer by 2/],
    ["a2-b2", /Unfinished.*1 move away/s],
    ["a2-b2 b2-a1", /Move 2 is illegal b2–a1.*does not move that way/s],
  ] as const) {
    await box.fill(moves);
    await expect(mark).toHaveText(words);
  }
  await expect(part.illegalArrows(dialog)).toHaveCount(1);
  await press(dialog, "Start");
  await expect(part.arrows(dialog)).toHaveCount(0);
  await press(dialog, "1 a2–b2");
  await expect(part.illegalArrows(dialog)).toHaveCount(1);

  await box.fill("a2-b2\n<b>oops");
  await expect(dialog.getByRole("alert")).toContainText("Line 2, column 1: “<b>oops” is not a move");
  await expect(mark).toHaveCount(0);
});

test("typed moves are marked again on reopening, and when the board changes behind the dialog", async ({
  page,
}) => {
  await page.goto(link);
  const { box, mark } = await open(page);
  await box.fill("a2-b2");
  await page.keyboard.press("Escape");
  await press(page, "Homework");
  await expect(mark).toHaveText(/Unfinished.*1 move away/s);
  await paste(page, "moves: step\nstart: 1../...\ngoal: .../..1\n");
  await expect(mark).toHaveText(/Unfinished.*2 moves away/s);
});

test("on a challenge, no mark gives a distance until the reader asks", async ({ page }) => {
  await page.goto(`${link}&mode=play&challenge=1`);
  const { dialog, box, mark } = await open(page);
  await box.fill("a2-b2");
  await expect(mark).toHaveText(/Unfinished 1 move\s+Every move is legal, but they do not end at the goal/);
  await box.fill("a2-b2-a2-a1-b1");
  await expect(mark).toHaveText(/Reaches the goal 4 moves\s+Every move is legal/);
  await press(dialog, "Show that anyway");
  await expect(mark).toHaveText(/Longer by 2/);
});
