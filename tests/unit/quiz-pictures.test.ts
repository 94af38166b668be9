import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { type Branch, leavesOf, levelsOf } from "../../www/src/features/quiz/branches";
import { answerAt, tappedCell, unlistedCell } from "../../www/src/features/quiz/maze-taps";
import { sequelOf } from "../../www/src/features/quiz/question";
import { control, preset, stepping } from "./searches";

const ASTAR = { algorithm: "astar", heuristic: "misplaced" } as const;

async function questionAt(id: string, options: object, step: number) {
  return (await sequelOf("next", { puzzle: preset(id), options }, step, control)).question;
}

function expectTrueEdges({ node, children }: Branch): void {
  for (const child of children) {
    expect([child.node.parent, child.node.g]).toEqual([node.id, node.g + 1]);
    expectTrueEdges(child);
  }
}

test.each([ASTAR, { algorithm: "bfs" }, { algorithm: "ucs" }, { algorithm: "dfs" }])(
  "under %o the leaves of the tree are the choices, and the answer is one of them",
  async (options) => {
    for (let step = 0; step < 6; step++) {
      const question = await questionAt("aima-eight", options, step);
      const leaves = leavesOf(question.tree);
      expect(new Set(leaves)).toEqual(new Set(question.options));
      expect(leaves.map(({ id }) => id)).toContain(question.answer);
      expect(levelsOf(question.tree)).toBeLessThanOrEqual(5);
      expectTrueEdges(question.tree);
    }
  },
);

test("a tree that has grown too large gives way to four boards", async () => {
  const { tree, options, waiting } = await questionAt("aima-eight", ASTAR, 60);
  expect([tree, options.length]).toEqual([undefined, 4]);
  expect(waiting).toBeGreaterThan(4);
});

test("the tree of DFS keeps its lowest levels, however deep the search is", async () => {
  const { tree } = await questionAt("moving-toys", { algorithm: "dfs" }, 100);
  expect(tree.node.depth).toBeGreaterThan(90);
});

test("a maze is its own picture", async () => {
  const { tree, before } = await questionAt("mud", ASTAR, 0);
  expect([tree, before.flood.marks.match(/w/g).length]).toEqual([undefined, 3]);
});

const { board } = core.describe(stepping("1../...", ".../..1"));

test.each([
  ["on a frontier cell", [0.1, 1.9], 0, [0, 1]],
  ["on an explored cell", [0.5, 0.5], 0.4, undefined],
  ["near one of two frontier cells", [0.9, 0.4], 2, [1, 0]],
  ["out of reach", [1.9, 2.9], 1, undefined],
] as const)("a tap %s", (_, point, reach, cell) => {
  expect(tappedCell(board, "tw.w..", point, reach)).toEqual(cell);
});

test("a cell that is not listed is stored as no node's id, and is found again", () => {
  for (const cell of [
    [0, 0],
    [1, 2],
  ] as const)
    expect(unlistedCell(board, answerAt(board, [], cell))).toEqual(cell);
  expect(unlistedCell(board, 0)).toBeUndefined();
});
