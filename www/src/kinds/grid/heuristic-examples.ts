/** Code from which a student can start a heuristic. Each example is admissible on the boards that it is offered for. */

import type { Board, HeuristicName } from "../../engine/types";
import { hasBlocks, hasOpenGoal } from "./blocks";
import { hasFlag } from "./maze";
import { isPiece, labelsOf, movementOf } from "./squares";

export type ExampleName =
  | "straight"
  | "manhattan"
  | "differences"
  | "blocking"
  | "misplaced"
  | "nearestTargets"
  | "walkToBox"
  | "nearestDot"
  | "sumOfDots";

const MISPLACED = `function h({ cells, goal }) {
  const now = cells.flat();
  const isAway = (label, at) => !".#?".includes(label) && now[at] !== label;
  return goal.flat().filter(isAway).length;
}`;

const MISPLACED_BLOCKS = `function h({ cells, goal }) {
  const now = cells.flat();
  const isAway = (label, at) => !".#?".includes(label) && now[at] !== label;
  return new Set(goal.flat().filter(isAway)).size;
}`;

const MANHATTAN = `function h({ cells, goal }) {
  const homes = {};
  goal.forEach((row, r) => row.forEach((label, c) => {
    (homes[label] ??= []).push([r, c]);
  }));
  let sum = 0;
  cells.forEach((row, r) => row.forEach((label, c) => {
    if (label === "." || label === "#" || !homes[label]) return;
    const trips = homes[label].map(([y, x]) => Math.abs(r - y) + Math.abs(c - x));
    sum += Math.min(...trips);
  }));
  return sum;
}`;

const STRAIGHT = `function h({ cells, goal }) {
  const isPiece = (label) => !".#?".includes(label);
  const find = (grid) => {
    const row = grid.findIndex((line) => line.some(isPiece));
    return [row, grid[row].findIndex(isPiece)];
  };
  const [[r, c], [y, x]] = [find(cells), find(goal)];
  return Math.hypot(r - y, c - x);
}`;

const DIFFERENCES = `function h({ cells, goal }) {
  const wanted = goal.flat();
  const wrong = cells.flat().filter((label, at) => label !== wanted[at]);
  return Math.max(wrong.length - 1, 0);
}`;

const BLOCKING = `function h({ cells, goal }) {
  const isCar = (label) => !".#?".includes(label);
  const row = goal.findIndex((line) => line.some(isCar));
  const red = goal[row].find(isCar);
  const [from, to] = [cells[row].indexOf(red), goal[row].lastIndexOf(red)];
  const inTheWay = new Set(cells[row].slice(from, to + 1).filter(isCar));
  return cells[row][to] === red ? 0 : inTheWay.size;
}`;

export function gridHeuristicExamples(
  board: Board,
  fitting: readonly HeuristicName[],
): [ExampleName, string][] {
  const steps = !hasBlocks(board) && labelsOf(board).every((label) => movementOf(board, label) === "step");
  const leavesRight = fitting.includes("blocking") && board.goal.some((row) => row.slice(-2).every(isPiece));
  const all: [ExampleName, string | false][] = [
    ["straight", steps && hasFlag(board) && STRAIGHT],
    ["manhattan", steps && !hasOpenGoal(board) && MANHATTAN],
    ["differences", !steps && fitting.includes("differences-1") && DIFFERENCES],
    ["blocking", leavesRight && BLOCKING],
    ["misplaced", hasBlocks(board) ? MISPLACED_BLOCKS : MISPLACED],
  ];
  return all.flatMap(([name, code]) => (code ? [[name, code]] : []));
}
