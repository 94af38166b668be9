import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { asBlocks, asCells } from "../../www/src/kinds/grid/block-drawing";
import { hasBlocks, leadingCell, moveOnto, shapeOf } from "../../www/src/kinds/grid/blocks";
import { clear, copyToGoal, EXTEND, openGoal, resize } from "../../www/src/kinds/grid/drawing";
import { slide } from "../../www/src/kinds/grid/sliding";
import { at, cellsOf, labelsOf } from "../../www/src/kinds/grid/squares";
import { strokeFrom, withLabel } from "../../www/src/kinds/grid/strokes";
import { seeded } from "../seeded";

const read = (moves, start, goal) =>
  core.describe(`pieces: blocks\nmoves: ${moves}\nstart: ${start}\ngoal: ${goal}`).board;
const spelt = (board) => [board.start, board.goal].map((rows) => rows.map((row) => row.join("")).join("/"));

function drag(board, side, brush, ...cells) {
  return cells.reduce(strokeFrom(board, side, cells[0], brush).reach, board);
}

test("a drag over empty cells makes the rectangle between its ends, whatever its path", () => {
  const bare = read("glide", ".../.../...", "???/???/???");
  expect(spelt(drag(bare, "start", "A", [0, 0], [2, 0], [2, 1]))[0]).toBe("AA./AA./AA.");
  expect(spelt(drag(bare, "start", "A", [0, 0], [1, 2], [2, 2], [1, 0]))[0]).toBe("A../A../...");
  expect(spelt(drag(bare, "start", "A", [0, 2], [1, 1]))[0]).toBe(".AA/.AA/...");
});

test("a rectangle stops short of what is in its way", () => {
  const board = read("glide", ".../.../..B", "???/???/???");
  expect(spelt(drag(board, "start", "B", [0, 0], [1, 2], [2, 2]))[0]).toBe("AAA/AAA/..B");
});

test("Extend draws any shape, and gives a cell to the block that it touches most", () => {
  const bare = read("glide", ".../.../...", "???/???/???");
  expect(spelt(drag(bare, "start", EXTEND, [0, 0], [2, 0], [2, 1]))[0]).toBe("A../A../AA.");
  const board = read("glide", "AA./A.B/...", "???/???/???");
  expect(spelt(drag(board, "start", EXTEND, [1, 1]))[0]).toBe("AA./AAB/...");
  expect(spelt(drag(board, "start", EXTEND, [1, 2], [1, 1]))[0]).toBe("AA./ABB/...");
});

test("a block that outgrows its place in the goal stays in the goal", () => {
  const board = read("glide", "A../.../...", "???/???/??A");
  expect(spelt(drag(board, "start", EXTEND, [1, 0]))).toEqual(["A../A../...", "???/??A/??A"]);
});

test("a car is straight, and has two cells at least", () => {
  const lot = read("car", "..#/.../...", "???/???/???");
  expect(spelt(drag(lot, "start", "A", [0, 1]))[0]).toBe(".A#/.A./...");
  expect(spelt(drag(lot, "start", "A", [0, 0], [1, 0], [2, 1]))[0]).toBe("A.#/A../A..");
});

test("a block is dragged by any of its cells, and stays where it last fitted", () => {
  const board = read("step", "AA./..B/...", "???/???/?AA");
  expect(spelt(drag(board, "start", "B", [0, 1], [1, 1], [1, 2]))).toEqual([".../AAB/...", "???/???/?AA"]);
  expect(spelt(drag(board, "goal", "B", [2, 1], [0, 0]))[1]).toBe("AA?/???/???");
  expect(spelt(drag(board, "goal", "A", [1, 2]))[1]).toBe("???/?AA/???");
});

test("a block that loses a cell goes whole, and leaves an open goal open", () => {
  const board = read("step", "AA./..B", "???/?AA");
  expect(spelt(drag(board, "start", ".", [0, 1]))).toEqual([".../..B", "???/???"]);
  expect(spelt(drag(board, "goal", "#", [1, 1]))).toEqual(["AA./.#B", "???/?#?"]);
  expect(spelt(resize(board, 2, 2))).toEqual(["AA/..", "??/??"]);
  expect(spelt(resize(board, 3, 3))[1]).toBe("???/?AA/???");
});

test("cells become blocks as they stand if they can, and else group by group", () => {
  const cells = (start, goal) => core.describe(`moves: step\nstart: ${start}\ngoal: ${goal}`).board;
  expect(spelt(asBlocks(cells("AA./B..", ".AA/..B")))).toEqual(["AA./B..", ".AA/..B"]);
  expect(spelt(asBlocks(cells("11./..1", "1.1/.1.")))).toEqual(["AA./..B", "???/???"]);
});

test("no run of edits gives a board that the core refuses", () => {
  // Large mazes, graphs and levels have editors and tests of their own.
  const { maze: _maze, graph: _graph, sokoban: _sokoban, dots: _dots, ...onTwoGrids } = FRESH_STARTS;
  for (let seed = 0; seed < 60; seed++) {
    const { below, pick: choose } = seeded(seed);
    let board = choose(Object.values(onTwoGrids));
    for (let edits = 0; edits < 60; edits++) {
      const side = choose(["start", "start", "goal"]);
      const cell = () => choose(cellsOf(board.start));
      const brush = choose([
        "#",
        ".",
        "?",
        "A",
        "A",
        "A",
        ...labelsOf(board),
        ...(hasBlocks(board) ? [EXTEND] : []),
      ]);
      const stroke = () => drag(board, side, brush, cell(), cell(), cell());
      const rare = () => choose([clear, copyToGoal, asBlocks, asBlocks, asCells])(board);
      board = choose([
        stroke,
        stroke,
        stroke,
        rare,
        () => withLabel(board, side, cell(), choose(["A", "B", "C"])),
        () => resize(board, choose([3, 4, 6]), choose([3, 4, 6])),
        () => openGoal(board, below(3) > 0),
      ])();
      expect(core.describe(core.write(board)).board).toEqual(board);
    }
  }
});

test("every move of a block has a cell of its own to be chosen by", () => {
  const board = read("glide", "...../.AA../..A../.....", "?????/?????/?????/?????");
  const { moves } = core.legalMoves(core.write(board));
  const shape = shapeOf(board, "A");
  expect(moves).toHaveLength(11);
  for (const move of moves) {
    expect(at(board.start, leadingCell(shape, move))).toBe(".");
    expect(moveOnto(shape, moves, leadingCell(shape, move))).toBe(move);
  }
  expect(moveOnto(shape, moves, [1, 1])).toBeUndefined();
});

test("a dragged piece follows the finger, stops at what is in its way, and turns corners", () => {
  const bend = [
    [0, 0],
    [0, 1],
    [1, 1],
  ];
  expect(slide(bend, [0, 0], [0.1, 0.6])).toEqual([0, 0.6]);
  expect(slide(bend, [0, 0], [0, 4])).toEqual([0, 1]);
  expect(slide(bend, [0, 0], [3, 0])).toEqual([0, 0]);
  expect(slide(bend, [0, 0.7], [0.9, 0.7])).toEqual([0.9, 1]);
  expect(
    slide(
      [
        [0, 0],
        [0, 2],
      ],
      [0, 0],
      [0, 2],
    ),
  ).toEqual([0, 0]);
});
