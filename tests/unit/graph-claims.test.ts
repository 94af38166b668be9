// What each graph's card in the gallery says of it.

import { expect, test } from "vitest";
import { run } from "../../www/src/engine/client";
import { Fewest } from "../../www/src/index";

const preset = (id) => Fewest.presets.find((one) => one.id === id).puzzle;
const solve = async (id, options) => run("solve", { puzzle: preset(id), options });
const order = async (id, options, steps = 40) =>
  (await run("table", { puzzle: preset(id), options, steps })).rows.map(({ position }) => position);

test.each([
  ["toll-road", { algorithm: "bfs" }, 13, 7],
  ["too-soon", { algorithm: "astar", earlyGoal: true }, 9, 6],
  ["overestimate", { algorithm: "astar" }, 7, 5],
  ["second-look", { algorithm: "astar", noReopen: true }, 8, 6],
  ["romania", { algorithm: "best-first" }, 450, 418],
])("on %s, %o pays %i, claims no proof, and %i would do", async (id, options, paid, least) => {
  expect(await solve(id, options)).toMatchObject({ cost: paid, optimal: false });
  expect(await solve(id, { algorithm: "ucs" })).toMatchObject({ cost: least, optimal: true });
});

test("the second look is admissible but inconsistent, and A* takes C twice", async () => {
  expect(await Fewest.audit(preset("second-look"), "given")).toMatchObject({
    admissible: true,
    consistent: false,
  });
  expect((await order("second-look", { algorithm: "astar" })).join("")).toBe("SBCACG");
});

test("with no visited set, DFS never leaves the roundabout", async () => {
  const taken = await order("roundabout", { algorithm: "dfs", treeSearch: true });
  expect(taken.join("")).toBe(`S${"ABC".repeat(13)}`);
});

test("a script gets a graph's path and no moves, and can choose the ties and the goal test", async () => {
  const tied = "edges:\nS -> B\nS -> A\nA -> G\nB -> G";
  expect(await Fewest.solve(tied, { algorithm: "bfs" })).toMatchObject({
    path: ["S", "A", "G"],
    moves: [],
    length: 2,
  });
  expect(await Fewest.solve(tied, { algorithm: "bfs", ties: "oldest" })).toMatchObject({
    path: ["S", "B", "G"],
  });
  expect(await Fewest.solve(preset("too-soon"), { algorithm: "ucs", earlyGoal: true })).toMatchObject({
    cost: 9,
  });
  await expect(Fewest.solve(tied, { algorithm: "bfs", ties: "newest" })).rejects.toThrow(/alphabetical/);
});
