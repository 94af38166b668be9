import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { kindNameOf, sizeLimits } from "../../www/src/engine/kinds";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { cellNamed } from "../../www/src/kinds/grid/squares";

test.each([
  ["moves: step\nstart: AB./...\ngoal: .../.AB", "board"],
  ["moves: step\nstart: S../...\ngoal: .../..S", "small-maze"],
  ["moves: knight\nstart: S../...\ngoal: ???/???", "small-maze"],
  ["moves: step\nstart: S../...\ngoal: .../..S\ncosts: 191/111", "small-maze"],
  ["moves: stride\nstart: S../...\ngoal: ..S/...", "large-maze"],
  [`moves: step\nstart: S${".".repeat(16)}\ngoal: ${".".repeat(16)}S`, "large-maze"],
  // These three are half drawn, and are not to turn into mazes on the way.
  ["moves: step\nstart: A../...\ngoal: .../.AA", "board"],
  ["moves: step\nstart: A../...\ngoal: .../..B", "board"],
  ["pieces: blocks\nmoves: step\nstart: A../...\ngoal: .../..A", "board"],
])("%j is of the kind %s", (text, kind) => {
  expect(kindNameOf(core.describe(text).board)).toBe(kind);
});

test("a board that is bare, or not yet valid, has a kind", () => {
  expect(kindNameOf(FRESH_STARTS.toys)).toBe("board");
  expect(kindNameOf({ ...FRESH_STARTS.toys, goal: [["."]] })).toBe("board");
  expect(kindNameOf({ ...FRESH_STARTS.maze, goal: [["."]] })).toBe("large-maze");
});

test("the limits are the core's", () => {
  expect(sizeLimits()).toEqual({ boardCells: 64, levelSide: 64, mazeSide: 200 });
  expect([core.fitsBoard(4, 16), core.fitsBoard(1, 17), core.fitsBoard(5, 13)]).toEqual([true, false, false]);
});

test.each(["zz1", "a0", "a201", ""])("%j names no cell", (name) => {
  expect(cellNamed(FRESH_STARTS.toys.start, name)[1]).toBe(-1);
});
