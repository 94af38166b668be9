import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { arrange } from "../../www/src/app/export/arrangement";
import { filmSteps, slideSteps } from "../../www/src/app/export/chosen-steps";
import { graphDot } from "../../www/src/app/export/dot";
import { atStep, overSteps, stemOf } from "../../www/src/app/export/names";
import { slideLayout } from "../../www/src/app/export/powerpoint/layout";
import { eachInTurn } from "../../www/src/app/export/work";
import { core } from "../../www/src/engine/core";
import { THE_END } from "../../www/src/engine/steps";
import { hasGrid } from "../../www/src/kinds";
import { AWKWARD_GRAPH } from "../documents/awkward";

const ended = (last: number) => ({ last, hasEnded: true });

test("slides have every step up to the limit, and then the first ones and the end", () => {
  expect(slideSteps(ended(0), undefined)).toEqual([0]);
  expect(slideSteps(ended(199), undefined)).toEqual([...Array(200).keys()]);
  expect(slideSteps(ended(200), undefined)).toEqual([...Array(199).keys(), 200]);
  expect(slideSteps({ last: 5000, hasEnded: false }, undefined)).toEqual([...Array(200).keys()]);
});

test.each([slideSteps, filmSteps])("stops past the end are the end, once", (stepsOf) => {
  expect(stepsOf(ended(6), [0, 4, 9, THE_END])).toEqual([0, 4, 6]);
});

test("a GIF of many steps goes evenly from the first to the last", () => {
  expect(filmSteps(ended(0), undefined)).toEqual([0]);
  expect(filmSteps(ended(3), undefined)).toEqual([0, 1, 2, 3]);
  expect(filmSteps(ended(6000), undefined)).toEqual(Array.from({ length: 61 }, (_, frame) => 100 * frame));
});

test("a file's name has only letters, digits and hyphens, and holds its steps", () => {
  expect(stemOf("../Guarini's 50%_\\{x}", "bfs")).toBe("guarinis-50-x-bfs");
  expect([stemOf("", "bfs"), stemOf("华容道", "bfs")]).toEqual(["fewest-bfs", "华容道-bfs"]);
  expect([atStep("a", 7, 120), atStep("a", 0), atStep("a", undefined)]).toEqual([
    "a-step-007",
    "a-step-0",
    "a",
  ]);
  expect([overSteps("a", [2, 5, 9]), overSteps("a", [2])]).toEqual(["a-steps-2-9", "a-step-2"]);
});

const box = (left: number, top: number, right: number, bottom: number) => ({ left, top, right, bottom });

test("a picture with no words is cropped to its body", () => {
  expect(arrange([[undefined, box(30, 10, 130, 60), undefined]])).toMatchObject({
    width: 112,
    height: 62,
    left: -24,
    wordsHeight: 0,
  });
});

test("the body stands below the longest words of any step", () => {
  const short = [box(0, 0, 80, 20), box(0, 0, 100, 90)];
  const long = [box(0, 0, 140, 40), box(0, 0, 100, 50)];
  expect(arrange([short, long])).toEqual({
    width: 188,
    height: 194,
    left: 24,
    tops: [24, 80],
    wordsHeight: 72,
  });
});

test.each([0.3, 1, 5])("a picture of aspect %d fits its slide, under the words", (aspect) => {
  const words = [
    { title: "", subtitle: "BFS", sentence: "Short." },
    { title: "", subtitle: "BFS", sentence: "很长的句子。".repeat(20) },
  ];
  const { texts, picture } = slideLayout(words, aspect);
  expect(texts.map(({ field }) => field)).toEqual(["subtitle", "sentence"]);
  expect(texts[1].h * 72).toBeGreaterThanOrEqual(3 * texts[1].fontSize);
  expect(picture.w / picture.h).toBeCloseTo(aspect);
  expect(picture.y).toBeGreaterThan(texts[1].y + texts[1].h);
  expect([picture.x > 0, picture.x + picture.w < 13.333, picture.y + picture.h < 7.5]).toEqual([
    true,
    true,
    true,
  ]);
});

test("work that never waits still lets other tasks run, and stops when one cancels it", async () => {
  const cancelling = new AbortController();
  const reports: number[] = [];
  const work = {
    control: { signal: cancelling.signal, onProgress() {} },
    report: (part) => reports.push(part),
  };
  const busy = async () => {
    setTimeout(() => cancelling.abort());
    for (const end = performance.now() + 10; performance.now() < end; );
  };
  await expect(eachInTurn(Array(1000).fill(0), work, busy)).rejects.toThrow(/abort/);
  expect(reports[0]).toBe(0.001);
});

const GRAPHS = {
  ...Object.fromEntries(
    presets.filter(({ puzzle }) => /^edges:/m.test(puzzle)).map(({ id, puzzle }) => [id, puzzle]),
  ),
  "awkward names": AWKWARD_GRAPH,
  "names that DOT acts on":
    'edges:\n"a*/b" -> node 2\nnode -- "x\\\\" 0.25\n"x\\\\" -> "x\\\\"\n"&amp;"\nnode -> "start: q"\nstart: "a*/b"\ngoal: node, "x\\\\"',
  "no edges and no goal": "edges:\nS\nG\nstart: G\ngoal:",
};

test.each(Object.entries(GRAPHS))("the DOT of %s reads back as the same graph", (_, text) => {
  const { board } = core.describe(text);
  if (hasGrid(board)) throw new Error("This is no graph.");
  const read = core.describe(graphDot(board, board.title));
  expect(read.board).toEqual(board);
  expect(read.notes.map(({ code }) => code)).toEqual(["read-as-dot"]);
});
