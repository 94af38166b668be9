// Knight Spirit boards, dealt by the plain BFS so that their depths owe nothing to Fewest.

import { expectShortest } from "./figures.mjs";
import { native } from "./native.mjs";

export const DEEPEST = 39;
export const plainBfs = native("plain-bfs");

/**
 * Up to 100 seeded boards of a depth.
 * @param {number} depth
 * @param {number} [count]
 */
export const boardsAt = (depth, count) => plainBfs.depths[depth]?.slice(0, count) ?? [];

/** The deepest board that takes a new native solver longest. */
export function slowestBoard() {
  const boards = boardsAt(DEEPEST);
  const solves = native("fresh-solvers", boards);
  expectShortest(solves, Array(boards.length).fill(DEEPEST));
  const times = solves.map((solve) => solve.milliseconds);
  return boards[times.indexOf(Math.max(...times))] ?? "";
}
