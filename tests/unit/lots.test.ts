import { expect, test } from "vitest";
import { core } from "../../www/src/engine/core";
import { exitOf, exitsRound, moveExit } from "../../www/src/kinds/board/exit";
import { clearLot, lotStroke } from "../../www/src/kinds/board/lot-drawing";
import { sizingOf } from "../../www/src/kinds/board/sizing";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { cellsWith, starOf } from "../../www/src/kinds/grid/blocks";
import { cellsOf } from "../../www/src/kinds/grid/squares";
import { seeded } from "../seeded";

const read = (start, goal, moves = "car") =>
  core.describe(`pieces: blocks\nmoves: ${moves}\nstart: ${start}\ngoal: ${goal}`).board;
const spelt = (board) => [board.start, board.goal].map((rows) => rows.map((row) => row.join("")).join("/"));
const drag = (board, brush, ...cells) => cells.reduce(lotStroke(board, cells[0], brush).reach, board);
const resized = (board, rows, columns) =>
  sizingOf(board).fits(rows, columns) ? sizingOf(board).resize(board, rows, columns) : undefined;
const isSolved = (board) =>
  `${cellsWith(board.start, starOf(board))}` === `${cellsWith(board.goal, starOf(board))}`;

const lot = () => read("AA.B/...B/....", "??AA/????/????");

test("only a goal at the end of the red car's lane is an exit", () => {
  expect(exitOf(lot())).toEqual({ edge: "right", lane: 0 });
  expect(exitOf(read("AA../....", "?AA?/????"))).toBeUndefined();
  expect(exitOf(read("AA../....", "????/??AA"))).toBeUndefined();
  expect(exitOf(read("AA../....", "??AA/???."))).toBeUndefined();
});

test("the red car comes along with the exit, or else a car of that lane turns red", () => {
  expect(spelt(moveExit(lot(), { edge: "left", lane: 2 }))).toEqual(["...B/...B/..AA", "????/????/AA??"]);
  expect(spelt(moveExit(lot(), { edge: "top", lane: 1 }))).toEqual(["...B/.A.B/.A..", "?A??/?A??/????"]);
  expect(spelt(moveExit(lot(), { edge: "bottom", lane: 3 }))).toEqual(["AA.B/...B/....", "????/???B/???B"]);
  expect(moveExit(lot(), { edge: "top", lane: 3 })).toBeUndefined();
});

test("the exit follows the red car, and no brush removes either", () => {
  expect(spelt(drag(lot(), "A", [0, 0], [2, 0]))).toEqual(["...B/...B/AA..", "????/????/??AA"]);
  expect(spelt(drag(lot(), ".", [0, 0], [1, 3]))).toEqual(["AA../..../....", "??AA/????/????"]);
  expect(spelt(drag(lot(), "#", [0, 2]))).toEqual(spelt(lot()));
  expect(lotStroke(lot(), [0, 2], "#").refusal).toBe("exitStaysClear");
  expect(spelt(clearLot(lot()))).toEqual(["AA../..../....", "??AA/????/????"]);
});

test("a goal at the edge follows that edge, and a car's goal stays in its lane", () => {
  expect(spelt(resized(lot(), 3, 5))[1]).toBe("???AA/?????/?????");
  expect(spelt(resized(read(".AA./....", "??AA/????"), 2, 3))).toEqual(["AA./...", "?AA/???"]);
  expect(spelt(resized(read("..../AA..", "????/??AA"), 3, 4))[1]).toBe("????/??AA/????");
  expect(spelt(resized(read("A../...", "???/?A?", "glide"), 3, 3))[1]).toBe("???/???/?A?");
  expect(resized(lot(), 3, 2)).toBeUndefined();
});

test("any run of edits keeps the exit, and no resize solves the lot", () => {
  for (let seed = 0; seed < 15; seed++) {
    const { pick } = seeded(seed);
    let board = FRESH_STARTS.cars;
    for (let edits = 0; edits < 40; edits++) {
      const cell = () => pick(cellsOf(board.start));
      board = moveExit(board, pick(exitsRound(board))) ?? board;
      board = drag(board, pick(["A", "A", "A", "#", "."]), cell(), cell());
      const sized = resized(board, pick([2, 3, 5, 6]), pick([2, 3, 5, 6])) ?? board;
      if (!isSolved(board)) expect(isSolved(sized)).toBe(false);
      board = sized;
      expect(exitOf(board)).toBeDefined();
      expect(core.describe(core.write(board)).board).toEqual(board);
    }
  }
});
