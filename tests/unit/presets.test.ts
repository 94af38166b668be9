import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { visibleEntries } from "../../scripts/build/files.mjs";
import { catalogue, DIFFICULTIES, FAMILIES } from "../../www/presets/catalogue";
import { core } from "../../www/src/engine/core";
import type { Board, Movement } from "../../www/src/engine/types";
import { Fewest } from "../../www/src/index";
import {
  at,
  isPiece,
  type Move,
  movementOf,
  type Squares,
  withSquare,
} from "../../www/src/kinds/grid/squares";
import { Level } from "./level-rules";

/** The rules, written again so that the solver is not its own judge. */
function isLegal(movement: Movement, squares: Squares, { from, to }: Move): boolean {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const reach = Math.max(Math.abs(down), Math.abs(right));
  const straight = down * right === 0;
  const diagonal = Math.abs(down) === Math.abs(right);
  if (squares[to[0]]?.[to[1]] !== ".") return false;
  if (movement === "knight") return Math.abs(down * right) === 2;
  const shape = {
    step: straight && reach === 1,
    king: reach === 1,
    rook: straight,
    bishop: diagonal,
    queen: straight || diagonal,
  };
  const path = Array.from({ length: reach }, (_, step) =>
    at(squares, [from[0] + Math.sign(down) * (step + 1), from[1] + Math.sign(right) * (step + 1)]),
  );
  return shape[movement] && path.every((square) => square === ".");
}

function replay(board: Board, moves: readonly Move[]): Squares {
  return moves.reduce<Squares>((squares, move) => {
    const label = at(squares, move.from);
    expect(isPiece(label) && isLegal(movementOf(board, label), squares, move)).toBe(true);
    return withSquare(withSquare(squares, move.from, "."), move.to, label);
  }, board.start);
}

/** The cost of a path from a graph's start to a goal, by the edges as they are written. */
function costAlong({ edges, start, goals }, path: string[]): number {
  expect([path[0], goals.includes(path.at(-1))]).toEqual([start, true]);
  const joins = (edge, from, to) =>
    (edge.from === from && edge.to === to) || (edge.bothWays && edge.from === to && edge.to === from);
  return path
    .slice(1)
    .reduce((sum, to, index) => sum + edges.find((edge) => joins(edge, path[index], to)).cost, 0);
}

test.each(catalogue)("$id is canonical, and has its stated title and length", async (entry) => {
  const { text, board } = core.describe(entry.puzzle);
  expect(readFileSync(`www/presets/${entry.id}.txt`, "utf8")).toBe(text);
  expect(entry.puzzle).toBe(text);
  expect(entry.title.en).toBe(board.title);
  expect([entry.title.zh, entry.rules.zh].filter((words) => !/\p{Script=Han}/u.test(words))).toEqual([]);

  const answer = await Fewest.solve(entry.puzzle);
  if (entry.length === null) expect([answer.status, entry.riddle]).toEqual(["impossible", true]);
  else
    expect(answer).toMatchObject({
      status: "solved",
      optimal: true,
      length: entry.length,
      cost: entry.cost ?? entry.length,
    });
  if (answer.status !== "solved") return;
  if (board.edges) {
    expect([answer.moves, answer.path.length]).toEqual([[], answer.length + 1]);
    expect(costAlong(board, answer.path)).toBe(answer.cost);
    return;
  }
  expect(answer.moves).toHaveLength(answer.length);
  if (board.rules) {
    expect(board.rules).toBe(entry.family);
    expect(new Level(entry.puzzle).isSolvedBy(answer.moves)).toBe(true);
    return;
  }
  // Those of blocks are replayed by the oracle, in tests/rust/blocks.rs.
  if (board.pieces === "cells") expect(replay(board, answer.moves)).toEqual(board.goal);
});

test("every file is a preset, and the package lists them all", () => {
  const files = visibleEntries("www/presets")
    .map(({ name }) => name)
    .filter((name) => name.endsWith(".txt"));
  expect(Fewest.presets.map(({ id }) => `${id}.txt`).sort()).toEqual(files.sort());
});

test("every classic is a preset", () => {
  const untitled = catalogue.map(({ puzzle, length }) => ({
    puzzle: puzzle.replace(/^title.*\n/, ""),
    length,
  }));
  for (const line of readFileSync("tests/cases/classics.jsonl", "utf8").trim().split("\n")) {
    const { puzzle, length } = JSON.parse(line);
    expect(untitled).toContainEqual({ puzzle, length });
  }
});

test("paging follows the gallery's order: by family, then by difficulty", () => {
  const ranks = catalogue.map(
    ({ family, difficulty }) =>
      FAMILIES.indexOf(family) * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty),
  );
  expect(ranks).toEqual(ranks.toSorted((one, other) => one - other));
});
