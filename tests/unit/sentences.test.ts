// The sentence of a step says only what happened in it.

import { expect, test } from "vitest";
import { propertiesOf } from "../../www/src/engine/catalogue";
import { sentence, stepSentence } from "../../www/src/features/search/picture/sentence";
import { shareMarks, shareSum } from "../../www/src/features/search/picture/shares";
import { wasNeedless } from "../../www/src/features/search/picture/step";
import { LANGS } from "../../www/src/i18n/table";
import { preset, stepping, viewsOf } from "./searches";

const CORRIDOR = stepping("1..", "..1");
const IDA = { algorithm: "idastar", heuristic: "distance" } as const;
const SEARCHES = [
  { algorithm: "bfs" },
  { algorithm: "dfs" },
  { algorithm: "bidirectional" },
  { algorithm: "iddfs" },
  { algorithm: "ucs" },
  { algorithm: "astar", heuristic: "distance" },
  { algorithm: "best-first", heuristic: "distance" },
  IDA,
] as const;

const told = async (...search: Parameters<typeof viewsOf>) => (await viewsOf(...search)).map(sentence);

test("IDA* speaks of smaller bounds only if it has tried some", async () => {
  expect((await told(CORRIDOR, IDA)).slice(1)).toEqual([
    "The first iteration, with bound 2. f = 0 + 2 = 2 ≤ 2: try its moves.",
    "f = 1 + 1 = 2 ≤ 2: try its moves.",
    "This is the goal, in the first iteration. Its bound was the start's h, which is never too high, so 2 is shortest.",
  ]);
  const deepening = await told(CORRIDOR, { ...IDA, heuristic: "misplaced" });
  expect(deepening).toContain("A new iteration, with bound 2. f = 0 + 1 = 1 ≤ 2: try its moves.");
  expect(deepening.at(-1)).toBe("This is the goal. No smaller bound reached it, so 2 is shortest.");
});

test.each([
  [IDA, "f = 2 + 0 = 2 ≤ 2: no cut, and this is the goal."],
  [{ algorithm: "iddfs" }, "It is the goal."],
  [{ algorithm: "bfs" }, "Take the front of the queue, from layer 2. It is the goal."],
  [{ algorithm: "dfs" }, "Take the newest state, at depth 2. It is the goal."],
] as const)("%o does not go on from the goal", async (choice, words) => {
  expect(stepSentence((await viewsOf(CORRIDOR, choice)).at(-1))).toBe(words);
});

test("a bidirectional search begins at both ends, and ends at a meeting", async () => {
  const both = { algorithm: "bidirectional" } as const;
  const [first, last] = await told(stepping("1.", ".1"), both);
  expect(first).toBe("The search begins with the start on one side and the goal on the other.");
  expect(last).toMatch(/^The two sides meet: 1 \+ 0 = 1 move\. /);
  expect((await told(preset("mud"), both)).at(-1)).toMatch(
    /^The two sides meet: cost \d+, .* ignores their costs/,
  );
});

test("a position is called new only by a search that remembers the old", async () => {
  const corner = stepping(".1..", "...1");
  expect((await told(corner, { algorithm: "bfs" })).join(" ")).toContain(
    "Its one move leads to nothing new.",
  );
  const forgetful = (await told(corner, { algorithm: "bfs", treeSearch: true })).join(" ");
  expect(forgetful).toContain("It adds 2 states, seen before or not.");
  expect(forgetful).not.toContain("new");
});

test.each(SEARCHES)("$algorithm claims no work on a solved or plainly impossible board", async (choice) => {
  expect((await told(stepping("12.", "12."), choice)).at(-1)).toBe("Already solved. The start is the goal.");
  const views = await viewsOf(preset("loyd-fifteen"), choice);
  expect(views.map(wasNeedless)).toEqual([true]);
  expect(sentence(views[0])).toMatch(/^Impossible\. Parity/);
  for (const lang of LANGS) {
    const all = await told(preset("five-move-eight"), choice, 60, lang);
    expect(all.filter((words) => /^$|undefined|NaN|\b(0|1) (new )?(moves|positions)/.test(words))).toEqual(
      [],
    );
  }
});

test.each([
  ["passing-bay", "distance", ["4", "4"], "h = 4 + 4 = 8"],
  [
    "aima-eight",
    "manhattan",
    ["1", "2", "2", "2", "2", "3", "3", "3"],
    "h = 3 + 1 + 2 + 2 + 3 + 2 + 2 + 3 = 18",
  ],
  ["aima-eight", "patterns", [..."AAAABBCC"], "h = 20: A 12 + B 3 + C 5"],
] as const)("on %s, the badges of %s make h", async (id, heuristic, badges, sum) => {
  const [, start] = await viewsOf(preset(id), { algorithm: "astar", heuristic }, 1);
  const marks = shareMarks(start);
  expect(marks.map(({ badge }) => badge.text).sort()).toEqual(badges);
  expect(new Set(marks.map(({ cell }) => `${cell}`)).size).toBe(badges.length);
  expect(shareSum(start)).toBe(sum);
});

test.each([
  ["mud", "manhattan", "h = 0 rows + 8 columns = 8"],
  ["huarong-dao", "distance", "h = 1 + 1 + 1 = 3"],
  ["school-run", "blocking", "h = 1 for the red car + 2 in its way = 3"],
  ["knight-spirit", "differences-1", "h = 6 differing cells − 1 = 5"],
] as const)("on %s, the sum for %s is written out", async (id, heuristic, sum) => {
  const [, start] = await viewsOf(preset(id), { algorithm: "astar", heuristic }, 1);
  expect(shareSum(start)).toBe(sum);
});

test.each(SEARCHES)("on a graph, $algorithm speaks of edges and never of moves", async ({ algorithm }) => {
  const heuristic = propertiesOf(algorithm).informed ? "zero" : undefined;
  const earlyGoals = algorithm === "bfs" ? [false, true] : [false];
  for (const graph of [preset("romania"), "format: 3\nedges:\nS -- A\nA -- G\nstart: S\ngoal: G\n"])
    for (const earlyGoal of earlyGoals)
      expect((await told(graph, { algorithm, heuristic, earlyGoal })).join(" ")).not.toMatch(/\bmoves?\b/);
});
