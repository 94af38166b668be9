import { LINE, open, set } from "../browser/attributes-steps";
import { cell, counter, press, puzzleElement } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const events = (page, name: string) =>
  page.evaluate((wanted) => seen.filter(([one]) => one === wanted).map(([, detail]) => detail), name);

test("the puzzle comes from its attribute, else its text, else its preset, and each is live", async ({
  page,
  host,
}) => {
  await open(
    host,
    `<fewest-puzzle preset="greedy-trap" puzzle="moves: step&#10;start: 1..&#10;goal: ..1">${LINE}</fewest-puzzle>`,
  );
  const verdict = part.verdict(page);
  await expect(verdict).toContainText("2 moves");
  await puzzleElement(page).evaluate((element) => element.goTo(2));
  await set(page, { puzzle: null });
  await expect(counter(page)).toHaveText("0 / 3");
  await puzzleElement(page).evaluate((element) => element.replaceChildren());
  await expect(verdict).toContainText("6 moves");
  await set(page, { puzzle: "moves: night\nstart: 1.\ngoal: .1" });
  await expect(page.getByRole("alert")).toContainText("Line 1, column 8");
  await set(page, { puzzle: null, preset: "nothing" });
  await expect(page.getByRole("alert")).toContainText("nothing");
  expect(await events(page, "error")).toEqual(["unknown-movement", "unknown-preset"]);
  expect((await events(page, "change"))[0]).toEqual({ puzzle: "moves: step\nstart:\n1...\ngoal:\n...1\n" });
});

test("mode, algorithm, heuristic, weight, step and range are live, together or alone", async ({
  page,
  host,
}) => {
  await open(host, '<fewest-puzzle preset="greedy-trap" algorithm="greedy-pairing"></fewest-puzzle>');
  await expect(part.verdict(page)).toContainText("8 moves not proved");
  await set(page, { algorithm: "astar", heuristic: "distance", weight: "2" });
  await expect(part.verdict(page)).toContainText("not proved");
  await set(page, { weight: null });
  await expect(part.verdict(page)).toContainText("6 moves proved");
  await set(page, { step: "12", algorithm: "bfs", mode: "search" });
  await expect(counter(page)).toHaveText("12 / 362");
  await set(page, { range: "3-8" });
  await expect(counter(page)).toHaveText("8 / 8");
  await set(page, { mode: "junk", algorithm: "junk" });
  await expect(page.getByRole("alert")).toContainText("no algorithm called “junk”");
  await set(page, { mode: "edit" });
  await expect(page.getByRole("grid")).toHaveCount(2);
});

test("autoplay, loop, speed and pause() drive playback, and each step is an event", async ({
  page,
  host,
}) => {
  await open(host, `<fewest-puzzle autoplay loop speed="4">${LINE}</fewest-puzzle>`);
  await expect(page.getByLabel("Speed")).toHaveValue("4");
  await expect
    .poll(async () => (await events(page, "step")).filter(({ step }) => step === 3).length)
    .toBeGreaterThan(1);
  await puzzleElement(page).evaluate((element) => element.pause());
  await expect(page.getByRole("button", { name: "Start playback" })).toBeVisible();
});

test("a challenge holds its answer back, autoplay or not, and a win by hand is an event", async ({
  page,
  host,
}) => {
  // What a second tap on a piece means depends on the time since the first.
  await page.clock.setFixedTime(0);
  await open(host, `<fewest-puzzle challenge autoplay>${LINE}</fewest-puzzle>`);
  await expect(page.getByRole("button", { name: "Solve" })).toBeVisible();
  await press(page, "Play");
  for (const name of ["a1", "b1", "b1", "c1", "c1", "d1"]) await cell(page, "Board", name).click();
  expect([await events(page, "goal"), await events(page, "answer")]).toEqual([[{ moves: 3 }], []]);
  await press(page, "Solution");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("3 moves");
});
