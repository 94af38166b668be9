// A slide's picture shows what its sentence says.

import { expect, test } from "vitest";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { lessonSlides } from "../../www/src/app/lessons/deck";
import { core } from "../../www/src/engine/core";
import { THE_END } from "../../www/src/engine/steps";
import { BREADTHS, isFan } from "../../www/src/features/search/picture/folding";
import { meetingRows } from "../../www/src/features/search/picture/layers";
import { stateScene } from "../../www/src/features/search/picture/lone-state";
import { sentence } from "../../www/src/features/search/picture/sentence";
import { shareSum } from "../../www/src/features/search/picture/shares";
import { stepOfSearch } from "../../www/src/features/search/picture/step";
import { frameAt } from "../../www/src/features/search/tracing";
import { lengthMarks } from "../../www/src/kinds/grid/picture/links";
import { cellName, moveName } from "../../www/src/kinds/grid/squares";
import { control, preset } from "./searches";

const lessons = readLessons();
const slidesOf = (id: string) => lessonSlides(lessons.find((lesson) => lesson.id === id).texts.en);

/** The search's step on each slide whose sentence has these words. */
function stepsUnder(id: string, words: string) {
  const slides = slidesOf(id).filter(({ line }) => line?.html.includes(words));
  expect(slides.length).toBeGreaterThan(0);
  return Promise.all(
    slides.map(async ({ exhibit, stop }) => {
      const [{ puzzle, keys }] = exhibit.boards;
      const text = puzzle ?? preset(keys.preset);
      const strategy = {
        algorithm: keys.algorithm,
        heuristic: keys.heuristic,
        noReopen: keys.variant === "no-reopen",
      };
      const frame = await frameAt(text, strategy, stop === "end" ? THE_END : stop, control);
      return stepOfSearch(core.describe(text).board, strategy, frame, frame, "en");
    }),
  );
}

test("greedy pairing fails on the cover of the lesson that says so", () => {
  const [{ exhibit }] = slidesOf("greedy");
  const { greedy, optimal } = core.pairings(exhibit.boards[0].puzzle);
  const total = ({ trips }) => trips.reduce((sum, { length }) => sum + length, 0);
  expect(total(greedy)).toBeGreaterThan(total(optimal));
});

test("the BFS that runs out of room is unfinished, and each of its layers is larger than the last", async () => {
  for (const { frame } of await stepsUnder("knight-spirit", "runs out of room")) {
    const { found } = frame.layers.start;
    expect(frame.answer).toBeNull();
    expect(found.slice(1).filter((count, index) => count < 2 * found[index])).toEqual([]);
  }
});

test("two searches that meet have their own bars, apart from those of plain BFS", async () => {
  const [step] = await stepsUnder("knight-spirit", "those are never built");
  const plain = await frameAt(preset("knight-spirit"), { algorithm: "bfs" }, THE_END, control);
  const { both, alone } = meetingRows(step, plain);
  expect(both.bars.map(({ side, name, found }) => `${side} ${name}: ${found}`)).toEqual([
    ...["start 0: 1", "start 1: 6", "start 2: 14", "start 3: 45"],
    ...["goal 4: 13", "goal 3: 38", "goal 2: 14", "goal 1: 8", "goal 0: 1"],
  ]);
  expect(alone.bars.map(({ found }) => found)).toEqual([1, 6, 14, 45, 140, 380, 1024, 2955, 1321]);
  expect([both.most, alone.most]).toEqual([45, 2955]);
});

test("no slide of Knight Spirit, which is about IDA*, is captioned A*", () => {
  const figures = slidesOf("knight-spirit").flatMap(({ exhibit }) => exhibit?.boards ?? []);
  const named = figures
    .filter(({ keys }) => keys.figure !== "state")
    .flatMap(({ keys }) => keys.algorithm ?? []);
  expect(new Set(named)).toEqual(new Set(["bfs", "bidirectional", "iddfs", "idastar"]));
});

test("the jump from the centre is drawn, and lowers k − 1 by 2", async () => {
  const [jumped] = await stepsUnder("knight-spirit", "from the centre");
  expect(stateScene(jumped, false).arrows.map((move) => moveName(jumped.board.start, move))).toEqual([
    "c3–b5",
  ]);
  expect((await stepsUnder("heuristics", "one move can lower it")).map(shareSum)).toEqual([
    "h = 4 differing cells − 1 = 3",
    "h = 2 differing cells − 1 = 1",
  ]);
});

test("the toy that would wrap round is on the right-hand edge, and the squares show their bits", async () => {
  const [step] = await stepsUnder("moving-toys", "wraps round");
  const { squares, marks, arrows } = stateScene(step, true);
  const bits = Object.fromEntries(
    marks.filter(({ badge }) => badge).map(({ cell, badge }) => [cellName(squares, cell), badge.text]),
  );
  expect(moveName(squares, arrows[0])).toBe("c2–d2");
  expect(bits).toMatchObject({ a4: "15", d2: "4", a1: "3", d1: "0" });
});

test("a first layer of nine states is drawn whole, on a phone too", async () => {
  const [{ frame }] = await stepsUnder("moving-toys", "so layer 1 has");
  expect([frame.tree.length, isFan(frame.tree, BREADTHS.wide), isFan(frame.tree, BREADTHS.narrow)]).toEqual([
    10,
    true,
    true,
  ]);
});

test.each([
  ["for 2 edges", "This is the goal: cost 13, over 2 edges. This search counts edges"],
  ["Bucharest in the frontier", "Bucharest joins the frontier, at a cost of 450."],
  ["comes too late", "A cheaper path to C comes too late, and is dropped."],
  ["finds G with a limit", "No smaller limit reached it"],
])("on a graph, the slide with “%s” has a caption that agrees", async (words, caption) => {
  expect((await stepsUnder("graphs", words)).map(sentence).join(" ")).toContain(caption);
});

test("the lengths of a spanning tree are large, and add up to h", async () => {
  const [step] = await stepsUnder("dots", "join the rest");
  const badges = lengthMarks(stateScene(step, false)).map(({ badge }) => badge);
  expect(badges.map(({ isLarge }) => isLarge)).toEqual([true, true, true, true]);
  expect(badges.reduce((sum, { text }) => sum + Number(text), 0)).toBe(step.frame.current.h);
});
