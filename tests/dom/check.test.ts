import { appUrl, paste, presetLink, press } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const CORNER = "moves: step\nstart: 1./..\ngoal: ../.1\n";
const link = `${appUrl}#v=1&p=${Buffer.from(CORNER).toString("base64url")}`;

async function open(page) {
  await press(page, "Teach");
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
  await press(page, "Teach");
  await expect(mark).toHaveText(/Unfinished.*1 move away/s);
  const wider = "moves: step\nstart: 1../...\ngoal: .../..1\n";
  await page.evaluate(
    (hash) => {
      location.hash = hash;
    },
    `#v=1&p=${Buffer.from(wider).toString("base64url")}`,
  );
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

test("a paste is the student's answer wherever the focus is, and a puzzle again on another tab", async ({
  page,
}) => {
  await page.goto(link);
  const { dialog, box, mark } = await open(page);
  await paste(page, "a2-b2-b1\nMoves: 2");
  await expect(box).toHaveValue("a2-b2-b1\nMoves: 2");
  await expect(mark).toHaveText(/Optimal 2 moves/);
  await expect(dialog).not.toContainText("The answer says");
  await press(dialog, "Contest files");
  await paste(page, `title: Pasted\n${CORNER}`);
  await expect(part.title(page)).toHaveText("Pasted");
});

for (const [preset, answer, marked, remark] of [
  ["broom-cupboard", "uR\nMoves: 5", /Unfinished 2 moves/, "“Moves: 5”, but it lists 2."],
  ["four-corners", "步数：５\nuull", /Unfinished 4 moves/, "“Moves: 5”, but it lists 4."],
  ["toll-road", "S C G\nCost: 7", /Dearer by 6/, "“Cost: 7”, but its moves cost 13."],
  ["toll-road", "S A B D G\n代价：8", /Optimal cost 7/, "“Cost: 8”, but its moves cost 7."],
] as const) {
  test(`on ${preset}, the total in ${JSON.stringify(answer)} is set against the moves`, async ({ page }) => {
    await page.goto(presetLink(preset));
    const { dialog, mark } = await open(page);
    await paste(page, answer);
    await expect(mark).toHaveText(marked);
    await expect(dialog).toContainText(remark);
  });
}
