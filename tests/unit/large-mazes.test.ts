import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Routes, routeOf } from "../../www/src/core/answer/routes";
import { readLink, readMoves, writeLink, writeMoves } from "../../www/src/core/link";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import { Fault } from "../../www/src/engine/fault";
import { sizeLimits } from "../../www/src/engine/kinds";
import type { Board, Description, Movement } from "../../www/src/engine/types";
import { Game } from "../../www/src/features/play/game";
import { kindOf } from "../../www/src/kinds";
import { FRESH_STARTS } from "../../www/src/kinds/fresh-starts";
import type { Move } from "../../www/src/kinds/grid/squares";
import { Line } from "../../www/src/kinds/line";
import { placeEnd, resizeMaze } from "../../www/src/kinds/maze/drawing";
import { randomLandscape, randomMaze } from "../../www/src/kinds/maze/making";
import { seeded } from "../seeded";

const describe = (board: Board): Description => core.describe(core.write(board));
const BARE = resizeMaze(FRESH_STARTS.maze, sizeLimits().mazeSide, sizeLimits().mazeSide);

function made(make: typeof randomMaze): Description {
  const { below } = seeded(200);
  return describe(make(BARE, () => below(1000) / 1000));
}

function open(movement: Movement): Description {
  return describe({ ...placeEnd(placeEnd(BARE, "start", [0, 0]), "goal", [199, 199]), movement });
}

async function solution({ text }: Description): Promise<readonly Move[]> {
  return routeOf(await run("solve", { puzzle: text, options: {} }))?.moves ?? [];
}

test("the page's largest maze is the core's", () => {
  expect(describe(BARE).text).toMatch(/^format: 3\n/);
  expect(() => core.write(resizeMaze(BARE, sizeLimits().mazeSide + 1, 1))).toThrow(Fault);
  expect(kindOf(BARE).longestPlaceName(BARE)).toBe("gr200".length);
});

test("the example of format 3 is written as it was read", () => {
  const text = readFileSync("tests/fixtures/maze-3.txt", "utf8");
  expect(core.describe(text).text).toBe(text);
});

test.each([randomMaze, randomLandscape])("a link carries the largest maze and its solution", async (make) => {
  const puzzle = made(make);
  const moves = await solution(puzzle);
  expect(moves.length).toBeGreaterThanOrEqual(398);
  expect(readLink(writeLink({ puzzle: puzzle.text, keys: {} }))?.puzzle).toBe(puzzle.text);
  expect(readMoves(puzzle.text, writeMoves(puzzle.board.start, moves))).toEqual(moves);
});

test("a walk through a large maze reaches what playing its whole grid does", async () => {
  const puzzle = made(randomMaze);
  const moves = await solution(puzzle);
  const game = new Game(puzzle, moves);
  for (const count of [0, 1, 200, moves.length]) {
    const bytes = Uint8Array.from(moves.slice(0, count).flatMap(({ from, to }) => [...from, ...to]));
    const played = core.play(puzzle.text, bytes);
    expect({ ...game.line.after(count) }).toEqual(played);
    expect(game.position(count).legal).toEqual(played.solved ? [] : core.legalMoves(played.text).moves);
  }
  expect(() => new Line(puzzle, moves.slice(1)).after(1)).toThrow(Fault);
});

test("a frame of a glide counts every child, and lists only the first", async () => {
  const request = {
    puzzle: open("glide").text,
    options: { algorithm: "bfs" },
    step: 2,
    count: 2,
    finish: false,
  };
  const { frames } = await run("trace", request);
  const counts = frames.map((frame) => [frame.childCount, frame.newChildCount, frame.children.length]);
  expect(counts).toEqual([
    [39_999, 39_999, 1024],
    [39_999, 0, 1024],
  ]);
});

test("a long walk forgets its oldest routes, but not the start's", () => {
  const routes = new Routes();
  const position = (step: number): string => `${step}`.padEnd(80_000, ".");
  for (let step = 0; step < 300; step++) routes.learn(position(step), { moves: [], cost: 1, lowerBound: 1 });
  expect([0, 1, 299].map((step) => routes.get(position(step)) !== undefined)).toEqual([true, false, true]);
});
