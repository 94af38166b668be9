// A search tree that has outgrown its picture keeps its current path, and counts the rest.

import { expect, test } from "vitest";
import { linesFor } from "../../www/src/features/compare/side-pane";
import {
  BREADTHS,
  FOLDED_LEVELS,
  fold,
  isLegible,
  pathTo,
} from "../../www/src/features/search/picture/folding";
import { preset, viewsOf } from "./searches";

test.each([
  ["mud", "dfs"],
  ["aima-eight", "bfs"],
  ["moving-toys", "bfs"],
  ["aima-eight", "astar"],
] as const)(
  "the folded tree of %s under %s holds the current node, and loses no other",
  async (id, algorithm) => {
    const frames = (await viewsOf(preset(id), { algorithm })).map(({ frame }) => frame);
    const large = frames.filter(({ tree }) => tree && !isLegible(tree, BREADTHS.wide));
    expect(large.length).toBeGreaterThan(0);
    for (const { tree, current } of large) {
      const { nodes, hidden, above } = fold(tree, current.id, BREADTHS.wide);
      const below = tree.filter(({ node }) => pathTo(tree, node.id).includes(nodes[0]));
      expect(nodes.length + [...hidden.values()].reduce((sum, count) => sum + count)).toBe(below.length);
      expect(pathTo(nodes, current.id).length + above).toBe(pathTo(tree, current.id).length);
      expect(Math.max(...nodes.map(({ node }) => pathTo(nodes, node.id).length))).toBeLessThanOrEqual(
        FOLDED_LEVELS,
      );
    }
  },
);

test("panes take the arrangement that makes them largest", () => {
  expect([linesFor(4, 1), linesFor(4, 9 / 7), linesFor(4, 3), linesFor(6, 1.3), linesFor(3, 8)]).toEqual([
    1, 1, 2, 2, 3,
  ]);
});
