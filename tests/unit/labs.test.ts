// The tables of Trace and Compare.

import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { shareOf } from "../../www/src/features/compare/race-table";
import { columnsOf, tableOf } from "../../www/src/features/trace/rows";
import { traceFields } from "../../www/src/features/trace/table";
import { control, preset, stepping, viewsOf } from "./searches";

const BOTH = { algorithm: "bidirectional" } as const;

test("a bar is as many times shorter as its count is smaller", () => {
  const results = [169_740, 1476].map((count) => ({ kind: "proved", expanded: count, stored: count }));
  for (const measure of ["expanded", "stored"] as const) {
    const [long, short] = results.map((result) => shareOf(result, measure, results));
    expect([long, 1 / short]).toEqual([1, expect.closeTo(115)]);
  }
});

test.each(["aima-eight", "moving-toys", "u-trap"])(
  "each row of a bidirectional trace of %s has its frame's side",
  async (id) => {
    const { rows } = await tableOf(preset(id), BOTH, 60, control);
    const sides = (await viewsOf(preset(id), BOTH)).slice(1).map(({ frame }) => frame.current.side);
    expect(new Set(sides).size).toBe(2);
    expect(rows.map(({ side }) => side)).toEqual(sides);
  },
);

test("the side is saved in words, after the columns that every CSV has", async () => {
  const { text, board } = core.describe(stepping(".1...", "....1"));
  const { rows } = await tableOf(text, BOTH, 2, control);
  expect(traceFields(board, rows, BOTH, "en").slice(1)).toEqual([
    [1, "[.1...]", 0, 0, 0, 3, "start"],
    [2, "[....1]", 0, 0, 0, 3, "goal"],
  ]);
});

test.each([
  [{ algorithm: "bfs" }, "g, Frontier"],
  [BOTH, "Side, g, Frontier"],
  [{ algorithm: "iddfs" }, "g, Bound, Cut?, On path"],
  [{ algorithm: "best-first" }, "g, h, Frontier"],
  [{ algorithm: "astar" }, "g, h, g + h, Frontier"],
  [{ algorithm: "idastar", weight: 2 }, "g, h, f, Bound, Cut?, On path"],
] as const)("the trace of %o has only the columns that it fills", (choice, names) => {
  expect(
    columnsOf(choice, false, "en")
      .map(({ heading }) => heading)
      .join(", "),
  ).toBe(names);
});

test("IDA* cuts just the rows whose f is over their bound, and the least of those is the next bound", async () => {
  const { rows } = await tableOf(preset("mud"), { algorithm: "idastar", heuristic: "no-walls" }, 60, control);
  expect(rows.map(({ cut }) => cut)).toEqual(rows.map(({ f, bound }) => f > bound));
  const [first, second] = new Set(rows.map(({ bound }) => bound));
  const cuts = rows.filter(({ cut, bound }) => cut && bound === first);
  expect([first, second]).toEqual([8, Math.min(...cuts.map(({ f }) => f))]);
});
