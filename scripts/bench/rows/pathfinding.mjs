// Times Knight Spirit natively, against the fastest search of the `pathfinding` crate.
//
// There are 40 boards of depth 24 and 8 of depth 30. Each has a new `Solver`, and its time includes parsing.

import { boardsAt } from "../boards.mjs";
import { speedUp } from "../figures.mjs";
import { native } from "../native.mjs";

export const title = "a new native solver for each board, against the pathfinding crate's best search";
const SAMPLES = [
  { depth: 24, count: 40 },
  { depth: 30, count: 8 },
];

export default async function measure() {
  return SAMPLES.map(({ depth, count }) => {
    const boards = boardsAt(depth, count);
    return speedUp(native("fresh-solvers", boards), native("pathfinding", boards), depth, 10);
  });
}
