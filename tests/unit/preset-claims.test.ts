// Whatever a gallery card says of a search or of its board, the engine bears out.

import { expect, test } from "vitest";
import { catalogue } from "../../www/presets/catalogue";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { SHARED_SEED } from "../../www/src/engine/seed";
import { Fewest } from "../../www/src/index";
import { labelsOf } from "../../www/src/kinds/grid/squares";
import { control, preset } from "./searches";

const solve = (id, options) => Fewest.solve(preset(id), options);

test("on the open field, A* walks straight there", async () => {
  const { length, stats } = await solve("open-field", { algorithm: "astar", heuristic: "no-walls" });
  expect(stats.expanded).toBe(length);
});

test("greedy best-first falls for the U", async () => {
  const greedy = await solve("u-trap", { algorithm: "best-first", heuristic: "no-walls" });
  expect([greedy.length, (await solve("u-trap", {})).length]).toEqual([46, 26]);
});

test("BFS wades through the mud, and uniform cost goes round", async () => {
  expect(await solve("mud", { algorithm: "bfs" })).toMatchObject({ length: 8, cost: 40 });
  expect(await solve("mud", { algorithm: "ucs" })).toMatchObject({ length: 14, cost: 14 });
});

test.each(["greedy-trap", "greedy-no-ties"])("the nearest place is the wrong one in %s", async (id) => {
  const greedy = await solve(id, { algorithm: "greedy-pairing" });
  expect(greedy.length).toBeGreaterThan((await solve(id, {})).length);
});

test.each([
  ["knight-maze", "manhattan"],
  ["counting-the-blank", "differences"],
])("on %s, %s is too high one move from the goal", async (id, heuristic) => {
  const { overestimate } = await run("audit", { puzzle: preset(id), heuristic, seed: SHARED_SEED }, control);
  expect(overestimate.distance).toBe(1);
});

test.each(catalogue.filter(({ rules }) => /past \d+ others/.test(rules.en)))(
  "$id has as many cars as its card says",
  ({ puzzle, rules }) => {
    const others = `${labelsOf(core.describe(puzzle).board).length - 1}`;
    expect([rules.en, rules.zh].map((words) => words.match(/\d+/)[0])).toEqual([others, others]);
  },
);
