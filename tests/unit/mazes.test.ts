import { expect, test } from "vitest";
import { routeAfter, routeOf } from "../../www/src/core/answer/routes";
import { readMoves, writeMoves } from "../../www/src/core/link";
import { core } from "../../www/src/engine/core";
import { columnNames } from "../../www/src/engine/kinds";
import { Fewest } from "../../www/src/index";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import { clear, paint, resize, TERRAIN } from "../../www/src/kinds/grid/drawing";
import { placeIn } from "../../www/src/kinds/grid/maze";
import { runsOf } from "../../www/src/kinds/grid/picture/runs";
import { cellName, cellNamed, cellsOf } from "../../www/src/kinds/grid/squares";
import { strokeFrom } from "../../www/src/kinds/grid/strokes";
import { Line } from "../../www/src/kinds/line";
import { mazeStroke, resizeMaze } from "../../www/src/kinds/maze/drawing";
import { randomLandscape, randomMaze } from "../../www/src/kinds/maze/making";
import { costOf } from "../../www/src/kinds/moves";
import { seeded } from "../seeded";

const read = (start, goal, costs = "") =>
  core.describe(`moves: step\nstart: ${start}\ngoal: ${goal}\n${costs && `costs: ${costs}`}`).board;
const spelt = (rows) => rows?.map((row) => row.join("")).join("/");
const drag = (board, brush, ...cells) => cells.reduce(mazeStroke(board, cells[0], brush, 5).reach, board);
const randomFrom = (seed) => {
  const { below } = seeded(seed);
  return () => below(1000) / 1000;
};
const OPEN = () => read("S.../..../....", "..../..../...S");

test("columns after z have two letters, and every name leads back to its cell", () => {
  expect([0, 25, 26, 27, 51, 52, 63].map((column) => columnNames()[column])).toEqual([
    "a",
    "z",
    "aa",
    "ab",
    "az",
    "ba",
    "bl",
  ]);
  expect(columnNames()[199]).toBe("gr");
  const { start } = resizeMaze(FRESH_STARTS.maze, 64, 64);
  expect(cellsOf(start).map((cell) => cellNamed(start, cellName(start, cell)))).toEqual(cellsOf(start));
});

test("a quick slanting stroke leaves a wall with no gap, and spares the ends", async () => {
  const walled = drag(OPEN(), "#", [0, 3], [2, 0]);
  expect(await Fewest.solve(core.write(walled))).toMatchObject({ status: "impossible" });
  expect(spelt(drag(OPEN(), "#", [0, 3], [0, 0]).start)).toBe("S###/..../....");
});

test("painting ground with what it is rubs it out, and a maze with no terrain has no costs", () => {
  const muddy = drag(OPEN(), TERRAIN, [1, 0], [1, 2]);
  expect(spelt(muddy.costs)).toBe("1111/5551/1111");
  expect(drag(muddy, TERRAIN, [1, 0], [1, 2]).costs).toBeUndefined();
  expect(drag(muddy, "#", [1, 0], [1, 2]).costs).toBeUndefined();
  expect(drag(drag(OPEN(), "#", [1, 1]), "#", [1, 1]).start).toEqual(OPEN().start);
});

test("an end is dragged with any brush, and passes over walls without breaking them", () => {
  const moved = drag(read("S#./...", ".#./..S"), "#", [0, 0], [0, 1], [0, 2]);
  expect([spelt(moved.start), spelt(moved.goal)]).toEqual([".#S/...", ".#./..S"]);
});

test("terrain on a board of several pieces follows its size, its walls and Clear", () => {
  const toys = read("11./...", ".../.11");
  const muddy = strokeFrom(toys, "goal", [0, 2], TERRAIN, 7).reach(toys, [0, 2]);
  expect(spelt(resize(muddy, 3, 4).costs)).toBe("1171/1111/1111");
  const lost = [resize(muddy, 2, 2), paint(muddy, "start", [0, 2], "#"), clear(muddy)];
  expect(lost.map(({ costs }) => costs)).toEqual([undefined, undefined, undefined]);
});

test("any run of edits leaves a maze that the core accepts, with both of its ends", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { below, pick } = seeded(seed);
    let board = FRESH_STARTS.maze;
    for (let edit = 0; edit < 15; edit++) {
      const cell = () => [below(board.start.length), below(board.start[0].length)];
      board = pick([
        () => drag(board, pick(["#", TERRAIN, ".", "start", "goal"]), cell(), cell()),
        () => resizeMaze(board, 1 + below(30), 1 + below(30)),
        () => pick([randomMaze, randomLandscape])(board, randomFrom(edit)),
      ])();
      expect(core.describe(core.write(board)).board.costs).toEqual(board.costs);
      expect([placeIn(board.start), placeIn(board.goal)]).not.toContain(undefined);
    }
  }
});

test.each([
  [1, 9],
  [2, 2],
  [7, 10],
  [64, 64],
])(
  "a random maze and a landscape of %i by %i can be solved, and a link holds the solution",
  async (rows, columns) => {
    for (const make of [randomMaze, randomLandscape]) {
      const board = make(resizeMaze(FRESH_STARTS.maze, rows, columns), randomFrom(rows));
      const text = core.write(board);
      const answer = await Fewest.solve(text);
      expect(answer).toMatchObject({ status: "solved", optimal: true, cost: costOf(board, answer.moves) });
      expect(readMoves(text, writeMoves(board.start, answer.moves))).toEqual(answer.moves);
    }
  },
);

test("a route that is handed on over costs stays a solution, and its bound stays true", async () => {
  const { below } = seeded(3);
  let puzzle = core.describe(Fewest.presets.find(({ id }) => id === "toys-in-mud").puzzle);
  let route = routeOf(await Fewest.solve(puzzle.text));
  for (let made = 0; made < 12; made++) {
    const legal = core.legalMoves(puzzle.text).moves;
    const move = made % 3 ? legal[below(legal.length)] : route.moves[0];
    route = routeAfter(route, move, puzzle.board);
    puzzle = core.describe(new Line(puzzle, [move]).after(1).text);
    expect(new Line(puzzle, route.moves).after(route.moves.length).solved).toBe(true);
    expect(route.cost).toBe(costOf(puzzle.board, route.moves));
    expect(route.lowerBound).toBeLessThanOrEqual((await Fewest.solve(puzzle.text)).cost);
  }
});

test("each maze of the gallery makes its point", async () => {
  const solve = (id, options) => Fewest.solve(Fewest.presets.find((one) => one.id === id).puzzle, options);
  expect(await solve("u-trap", { algorithm: "best-first" })).toMatchObject({ length: 46, optimal: false });
  expect(await solve("mud", { algorithm: "bfs" })).toMatchObject({ length: 8, cost: 40, optimal: false });
  expect(await solve("open-field", { algorithm: "astar" })).toMatchObject({
    length: 14,
    stats: { expanded: 14 },
  });
  expect(await solve("toys-in-mud", { algorithm: "bfs" })).toMatchObject({ length: 12, optimal: false });
});

test("neighbours of one kind in a row are drawn as one rectangle", () => {
  expect(runsOf(["##.", "..#"]).get("#")).toBe("M0 0h200v100h-200zM200 100h100v100h-100z");
});
