import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import type { Evidence } from "../../www/src/engine/types";
import { evidenceMarks, reasonOf } from "../../www/src/kinds/grid/impossibility";

const { board } = core.describe("moves: step\nstart: ABC..\ngoal: ..BAC");
const stats = { expanded: 0, generated: 0, stored: 0, milliseconds: 0 };
const exhausted = (evidence: Evidence) =>
  ({ status: "impossible", reason: "exhausted", evidence, algorithm: "bfs", stats, notes: [] }) as Parameters<
    typeof reasonOf
  >[0];

test.each<[Evidence, string]>([
  [{ cells: [], positions: 6, from: "start" }, "6 positions that the start can reach, and the goal is not"],
  [{ cells: [], positions: 6, from: "goal" }, "6 positions that can reach the goal, and the start is not"],
  [{ cells: [], positions: 1, from: "start" }, "No piece can move at the start"],
  [{ cells: [[0, 0]], others: "removed" }, "piece, toy A on a1, cannot get to its place"],
  [
    {
      cells: [
        [0, 0],
        [0, 1],
      ],
      others: "removed",
    },
    "toy A on a1 and toy B on b1, cannot both",
  ],
  [
    {
      cells: [
        [0, 0],
        [0, 1],
        [0, 2],
      ],
      others: "alike",
    },
    "toy A on a1, toy B on b1 and toy C on c1, cannot all",
  ],
])("%j is put into words", (evidence, words) => {
  expect(reasonOf(exhausted(evidence), board, "en")).toContain(words);
  expect(reasonOf(exhausted(evidence), board, "zh")).toMatch(/\p{sc=Han}/u);
});

test("a piece is marked where it starts, and where it would have to end", () => {
  const { start, goal } = evidenceMarks(exhausted({ cells: [[0, 0]], others: "alike" }), board);
  expect([start, goal].map((marks) => marks.map(({ cell }) => cell))).toEqual([[[0, 0]], [[0, 3]]]);
});
