// The map as the page reads it, against the frames of the same search; its layouts; and the experiments.

import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { effectiveBranching } from "../../www/src/features/compare/experiment/branching";
import { Trials } from "../../www/src/features/compare/experiment/trials";
import { moved, nearestDot, pointOf, projectionOf, WHOLE_VIEW } from "../../www/src/features/map/camera";
import { fetchChart, fetchLog } from "../../www/src/features/map/mapping";
import { mapSentence } from "../../www/src/features/map/picture/scene";
import { MARKS } from "../../www/src/features/map/search-log";
import { boardAt, distanceOf } from "../../www/src/features/map/space";

const preset = (id: string) => presets.find((one) => one.id === id).puzzle;
const control = { signal: new AbortController().signal, onProgress() {} };
const chartOf = (id: string, layout?) => fetchChart(preset(id), layout, control);
const SIX = preset("two-by-three");

test.each([
  { algorithm: "bfs" },
  { algorithm: "dfs" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar", heuristic: "patterns", weight: 3 },
  { algorithm: "idastar", heuristic: "manhattan" },
])("each step of %j is painted as its frame has it, on the map and on its own tree", async (options) => {
  const { frames } = await run("trace", { puzzle: SIX, options, step: 4000, count: 4001, finish: false });
  for (const tree of [false, true]) {
    const log = await fetchLog(SIX, options, control, tree);
    const space = log.space ?? (await chartOf("two-by-three")).space;
    const positions = Array.from(space.parents, (_, dot) =>
      boardAt(SIX, space, dot)
        .start.map((row) => row.join(" "))
        .join("/"),
    );
    expect([log.length, log.answer]).toEqual([frames.length - 1, frames.at(-1).answer]);
    let taken = new Set();
    for (const { step, current, action, frontierSize, answer } of frames.slice(1)) {
      const flood = log.at(step, space.count);
      if (current.g === 0 && current.side === "start") taken = new Set();
      if (action !== "cut") taken.add(current.position);
      expect(positions[flood.current]).toBe(current.position);
      expect(new Set(positions.filter((_, dot) => flood.marks[dot] >= MARKS.takenBack))).toEqual(taken);
      expect(flood.path.length).toBe((answer?.length ?? current.g) + 1);
      if (["bfs", "astar"].includes(options.algorithm)) expect(flood.counts.waiting).toBe(frontierSize);
      if (["dfs", "idastar"].includes(options.algorithm)) expect(flood.counts.waiting).toBe(0);
    }
  }
});

test("a branch is the steps that lead to its dot, and a dot that is never reached has none", async () => {
  const { space } = await chartOf("two-by-three");
  const log = await fetchLog(SIX, { algorithm: "astar", heuristic: "manhattan" }, control);
  const dots = log.branchTo(log.goal).map((step) => log.at(step, space.count).current);
  expect(dots).toEqual(log.at(log.length, space.count).path);
  expect([log.reaches(space.count - 1), log.branchTo(space.count - 1)]).toEqual([false, []]);
});

test.each([
  ["guarini", 280, "shape"],
  ["huarong-dao", 25_955, "shape"],
  ["aima-eight", 181_440, "rings"],
])(
  "%s has %d dots, laid out by %s inside its bounds and the same way each time",
  async (id, count, layout) => {
    const { space, places } = await chartOf(id);
    expect([space.count, places.layout]).toEqual([count, layout]);
    expect(places.x.every((x) => Math.abs(x) < places.halfWidth + 1e-4)).toBe(true);
    expect(places.y.every((y) => Math.abs(y) < places.halfHeight + 1e-4)).toBe(true);
    const again = (await chartOf(id)).places;
    expect(again.x.every((x, dot) => x === places.x[dot])).toBe(true);
    expect(new Set(Array.from(places.x, (x, dot) => `${x} ${places.y[dot]}`)).size).toBe(count);
  },
);

test("in rings the radius is the distance from the start", async () => {
  const { space, places } = await chartOf("two-by-three", "rings");
  const radiusOf = (dot) => Math.hypot(places.x[dot] - places.x[0], places.y[dot] - places.y[0]);
  for (let dot = 0; dot < space.count; dot++)
    expect(radiusOf(dot) / radiusOf(1)).toBeCloseTo(space.depths[dot], 3);
});

test.each(["shape", "rings"])(
  "in %s an impossible puzzle has two islands that do not touch",
  async (layout) => {
    const chart = await chartOf("guarini-crossed", layout);
    const { space, places } = chart;
    expect(Math.max(...places.x.slice(0, 280))).toBeLessThan(Math.min(...places.x.slice(280)));
    expect([distanceOf(space.whole, 0), space.whole.goals]).toEqual([undefined, [280]]);
    const { board } = core.describe(preset("guarini-crossed"));
    expect(mapSentence({ board, chart, strategy: { algorithm: "bfs" }, step: 0, lang: "en" })).toContain(
      "separate islands, of 280 states and 140 states",
    );
    expect(await chartOf("knight-spirit", layout)).toBeNull();
  },
);

test("zooming keeps the dot under the pointer, and the map cannot be lost", async () => {
  const { places } = await chartOf("guarini");
  const size = { width: 600, height: 400 };
  const at = pointOf(projectionOf(WHOLE_VIEW, places, size), places, 7);
  const near = moved(WHOLE_VIEW, places, size, at, at, 8);
  expect(nearestDot(projectionOf(near, places, size), places, at, 0.01)).toBe(7);
  expect(moved(near, places, size, at, { x: -1e6, y: at.y }).x).toBeLessThan(places.halfWidth);
  const { x, y, zoom } = moved(near, places, size, at, at, 0);
  expect([Math.abs(x), Math.abs(y), zoom]).toEqual([0, 0, 1]);
});

test("the effective branching factor is the textbook's", () => {
  expect(effectiveBranching(52, 5)).toBeCloseTo(1.92, 2);
  expect(effectiveBranching(2 ** 21 - 2, 20)).toBeCloseTo(2, 5);
  expect(effectiveBranching(100_000, 100_000)).toBeCloseTo(1, 5);
});

test("an experiment gives the means of real solves, skips depths with no board, and drops a search that is stopped", async () => {
  const entrants = [{ algorithm: "bfs" }, { algorithm: "astar", heuristic: "manhattan" }].map((strategy) => ({
    strategy,
    ticked: true,
  }));
  const trials = new Trials({ puzzle: SIX, depths: [1, 10, 40], each: 5, seconds: 60 }, () => {});
  await trials.fill(entrants, control);
  expect(trials.rows.map(({ depth, boards }) => [depth, boards.length])).toEqual([
    [1, 2],
    [10, 5],
  ]);
  const [, { boards, results }] = trials.rows;
  const answers = await Promise.all(
    boards.map((puzzle) => run("solve", { puzzle, options: { algorithm: "bfs" } })),
  );
  expect(answers.map(({ length }) => length)).toEqual([10, 10, 10, 10, 10]);
  expect(results.get("BFS").generated).toBe(answers.reduce((sum, { stats }) => sum + stats.generated, 0) / 5);
  expect(results.get("A* · Manhattan distance").branching).toBeLessThan(results.get("BFS").branching);

  const hurried = new Trials(
    { puzzle: preset("aima-eight"), depths: [22, 24], each: 1, seconds: 0 },
    () => {},
  );
  await hurried.fill(entrants.slice(0, 1), control);
  expect(hurried.rows.map(({ results }) => results.get("BFS"))).toEqual([null]);
});
