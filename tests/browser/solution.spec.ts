import { appUrl, expect, test } from "./fixtures";
import { hopeless, KNIGHT_SAMPLE, linkTo, occupied, paste, press } from "./page";

test.beforeEach(({ page }) => page.goto(appUrl));

test("the pasted Knight Spirit sample takes 7, and its second board says what the judge prints", async ({
  page,
}) => {
  await paste(page, KNIGHT_SAMPLE);
  await press(page, "Solve");
  await expect(page.locator(".verdict")).toContainText("7 moves proved shortest");
  await press(page, "Next board");
  await press(page, "Solve");
  await expect(page.locator(".verdict")).toContainText("18 moves");
  await expect(page.getByText("would print -1. The true length is 18.")).toBeVisible();
});

test("keys, the scrubber and the move list all move the same playhead", async ({ page }) => {
  const counter = page.locator(".counter");
  await press(page, "Solve");
  await expect(page.locator(".verdict.proved")).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.locator(".stage .piece.home")).toHaveCount(24);
  for (const [key, shown] of [
    ["ArrowLeft", 6],
    ["Home", 0],
    ["PageDown", 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(counter).toHaveText(`${shown} / 7`);
  }
  await page.getByRole("list", { name: "Moves" }).getByRole("button").nth(3).click();
  await expect(counter).toHaveText("4 / 7");
  await page.getByRole("slider").fill("2");
  await expect(page.locator("[aria-current=step]")).toContainText(/^\s*2 /);
});

test("loading a board during playback stops it and drops the old answer", async ({ page }) => {
  await press(page, "Solve");
  await expect(page.locator(".flight")).toBeVisible();
  await paste(page, "moves: step\nstart: 1..\ngoal: ..1");
  await expect(page.locator(".flight, .verdict")).toHaveCount(0);
  expect(await occupied(page)).toEqual(["a1"]);
  await press(page, "Undo");
  await expect(page.locator(".title")).toHaveText("Knight Spirit");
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
    await expect(page.locator(`.verdict.${kind}`)).toContainText(words);
  });
}

test("an exhausted search speaks of the start and the goal", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: AB..\ngoal: BA..", "&algorithm=bfs"));
  await press(page, "Solve");
  await expect(page.locator(".verdict.impossible")).toContainText(
    "tried all 6 positions that the start can reach, and the goal is not among them",
  );
});

test("long work shows progress, and Cancel leaves the bound that was proved", async ({ page }) => {
  // A named algorithm never has a solution to keep, as `auto` soon would.
  await page.goto(linkTo(hopeless(), "&algorithm=idastar"));
  await press(page, "Solve");
  await expect(page.locator(".working")).toContainText("expanded");
  await press(page, "Cancel");
  await expect(page.locator(".verdict.stopped")).toContainText(/at least \d+ moves/);
});

test("the page speaks Chinese", async ({ page }) => {
  await press(page, "中文");
  await press(page, "求解");
  await expect(page.locator(".verdict")).toContainText("7 步 已证明最短");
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
