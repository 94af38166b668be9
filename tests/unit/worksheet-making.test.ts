// The boards of a worksheet and of its versions.

import { expect, test } from "vitest";
import { presets } from "../../www/presets";
import { effortOf } from "../../www/src/app/teach/questions/steps";
import { readSheet, sheetLink } from "../../www/src/app/teach/worksheet/link";
import { makeSheet } from "../../www/src/app/teach/worksheet/making";
import { readLink } from "../../www/src/core/link";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { kindOf } from "../../www/src/kinds";
import { control, preset } from "./searches";

const SOLVE = [{ kind: "solve" }];
const make = (boards, rest = {}) =>
  makeSheet({ boards, asks: SOLVE, steps: undefined, versions: 1, ...rest }, control);
const costOf = async ({ text }) => (await run("solve", { puzzle: text, options: { algorithm: "ucs" } })).cost;
const fresh = (text: string, count = 6) => ({ like: core.describe(text), count, distance: undefined });

/** A preset of each family. */
const FAMILIES = new Map(
  presets.toReversed().map(({ id, puzzle }) => {
    const { board } = core.describe(puzzle);
    return [kindOf(board).familyOf(board), id];
  }),
);

test.each([...FAMILIES.values(), "mud", "u-trap"])(
  "the defaults give six different boards like %s",
  async (id) => {
    const [boards] = (await make(fresh(preset(id)))).versions;
    expect(new Set(boards.map(({ text }) => text)).size).toBe(6);
    const costs = await Promise.all(boards.map(costOf));
    expect(Math.min(...costs)).toBeGreaterThan(0);
    if (!boards[0].board.nodes) expect(new Set(costs).size).toBe(1);
  },
);

test.each([
  "moves: step\nstart: 1.\ngoal: .1\n",
  "moves: step\nstart: 1#.\ngoal: .#1\n",
  "moves: step\nstart: 1\ngoal: 1\n",
  "moves: step\nstart: 1.#../..#../.....\ngoal: ..#.1/..#../.....\ncosts: 19111/99999/19191\n",
])("the defaults give a sheet for the maze %j", async (text) => {
  expect((await make(fresh(text))).versions[0].length).toBeGreaterThan(0);
});

test.each(["five-move-eight", "mud", "romania", "breadcrumbs", "first-push"])(
  "versions of %s differ, and are equally far from their goals",
  async (id) => {
    const { versions, repeats } = await make([core.describe(preset(id))], { versions: 3 });
    expect([repeats, new Set(versions.flat().map(({ text }) => text)).size]).toEqual([false, 3]);
    expect(new Set(await Promise.all(versions.flat().map(costOf))).size).toBe(1);
  },
);

test("a search is asked for whole on every version, in room that does not tell its length", async () => {
  const asks = [{ kind: "order", search: { algorithm: "bfs" }, steps: 200 }];
  const made = await make([core.describe(preset("mud"))], { versions: 4, asks });
  const lengths = await Promise.all(made.versions.flat().map((puzzle) => effortOf(puzzle, asks, control)));
  expect(made.asks[0].steps).toBe(Math.ceil(Math.max(...lengths) / 5) * 5);
  expect((await make([core.describe(preset("hardest-eight"))], { asks })).asks[0].steps).toBe(10);
});

test("a link gives back its sheet", () => {
  const conventions = { ties: "oldest", earlyGoal: true };
  const sheet = {
    title: "Week 3 & 4",
    versions: [[core.describe(preset("romania"))], [core.describe(preset("second-look"))]],
    asks: [
      { kind: "solve" },
      { kind: "order", search: { algorithm: "bfs", ...conventions }, steps: 10 },
      {
        kind: "table",
        search: { algorithm: "astar", heuristic: "given", noReopen: true, ...conventions },
        steps: 15,
      },
      { kind: "audit", heuristic: "given" },
    ],
    answers: true,
  };
  expect(readSheet(readLink(sheetLink(sheet)))).toEqual(sheet);
});

test.each([
  ["romania", "given"],
  ["four-corners", "spanning-tree"],
  ["aima-eight", "matching"],
])("a link to a sheet on %s that names no heuristic gets %s", (id, heuristic) => {
  const { asks } = readSheet({ puzzle: preset(id), keys: { sheet: "1", ask: "audit" } });
  expect(asks).toMatchObject([{ heuristic }]);
});
