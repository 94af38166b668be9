import { hopeless, linkTo, occupied, paste, pastWelcome, press, pressInHeader } from "../browser/page";
import { part, verdictOfKind } from "../browser/parts";
import { expect, test } from "./fixtures";

test.beforeEach(({ page }) => page.goto(pastWelcome));

test("loading a board during playback stops it and drops the old answer", async ({ page }) => {
  await press(page, "Solve");
  await expect(part.movingPiece(page)).toBeVisible();
  await paste(page, "moves: step\nstart: 1..\ngoal: ..1");
  await expect(part.movingPiece(page).or(part.verdict(page))).toHaveCount(0);
  expect(await occupied(page)).toEqual(["a1"]);
  await press(page, "Undo");
  await expect(part.title(page)).toHaveText("Knight Spirit");
});

for (const [text, kind, words] of [
  ["moves: step\nstart: 1.\ngoal: 1.", "already", "Already solved"],
  ["moves: step\nstart: 11\ngoal: 1.", "impossible", "2 in the start, 1 in the goal"],
  ["moves: step\nstart: 1#.\ngoal: .#1", "impossible", "region"],
  ["moves: step\nstart: 12/3.\ngoal: 21/3.", "impossible", "Parity"],
  ["moves: step\nstart: ABC..\ngoal: BAC..", "impossible", "cannot get to its place"],
]) {
  test(`the outcome reads "${words}"`, async ({ page }) => {
    await paste(page, text);
    await press(page, "Solve");
    await expect(verdictOfKind(page, kind)).toContainText(words);
  });
}

test("an exhausted search speaks of the start and the goal", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: AB..\ngoal: BA..", "&algorithm=bfs"));
  await press(page, "Solve");
  await expect(verdictOfKind(page, "impossible")).toContainText(
    "tried all 6 positions that the start can reach, and the goal is not among them",
  );
});

test("long work shows progress, and Cancel leaves the bound that was proved", async ({ page }) => {
  // A named algorithm never has a solution to keep, as `auto` soon would.
  await page.goto(linkTo(hopeless(), "&algorithm=idastar"));
  await press(page, "Solve");
  await expect(part.working(page)).toContainText("expanded");
  await press(page, "Cancel");
  await expect(verdictOfKind(page, "stopped")).toContainText(/at least \d+ moves/);
});

test("the page speaks Chinese", async ({ page }) => {
  await pressInHeader(page, "中文");
  await press(page, "求解");
  await expect(part.verdict(page)).toContainText("7 步 已证明最短");
});

test("Fewest.solve resolves answers, and rejects bad input and aborts", async ({ page }) => {
  const results = await page.evaluate(async (endless) => {
    const { solve } = window.Fewest;
    const failure = (work) =>
      work.catch((error) => (error.code ? [error.code, error.line, error.column] : error));
    const control = new AbortController();
    const small = "moves: step\nstart: 1..\ngoal: ..1";
    return [
      await solve(small),
      await solve(small, { maxMoves: 1 }),
      await failure(solve("moves: night\nstart: 1.\ngoal: .1")),
      await failure(solve(`${small}\n---\n${small}`)),
      await failure(solve(endless, { signal: control.signal, onProgress: () => control.abort("enough") })),
    ];
  }, hopeless());
  expect(results).toMatchObject([
    {
      status: "solved",
      length: 2,
      optimal: true,
      moves: [
        { from: [0, 0], to: [0, 1] },
        { from: [0, 1], to: [0, 2] },
      ],
    },
    { status: "limit", reason: "moves", lowerBound: 2 },
    ["unknown-movement", 1, 8],
    { 0: "several-puzzles" },
    "enough",
  ]);
});
