/** Code from which a student can start a heuristic. Each example is admissible on the boards that it is offered for. */

import type { Sources } from "../../engine/code";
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

const MISPLACED: Sources = {
  javascript: `function h({ cells, goal }) {
  const now = cells.flat();
  const isAway = (label, at) => !".#?".includes(label) && now[at] !== label;
  return goal.flat().filter(isAway).length;
}`,
  python: `def h(state):
    now = [label for row in state.cells for label in row]
    wanted = [label for row in state.goal for label in row]
    return sum(want not in ".#?" and have != want for have, want in zip(now, wanted))`,
};

const MISPLACED_BLOCKS: Sources = {
  javascript: `function h({ cells, goal }) {
  const now = cells.flat();
  const isAway = (label, at) => !".#?".includes(label) && now[at] !== label;
  return new Set(goal.flat().filter(isAway)).size;
}`,
  python: `def h(state):
    now = [label for row in state.cells for label in row]
    wanted = [label for row in state.goal for label in row]
    return len({want for have, want in zip(now, wanted) if want not in ".#?" and have != want})`,
};

const MANHATTAN: Sources = {
  javascript: `function h({ cells, goal }) {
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
}`,
  python: `def h(state):
    homes = {}
    for r, row in enumerate(state.goal):
        for c, label in enumerate(row):
            homes.setdefault(label, []).append((r, c))
    total = 0
    for r, row in enumerate(state.cells):
        for c, label in enumerate(row):
            if label not in ".#" and label in homes:
                total += min(abs(r - y) + abs(c - x) for y, x in homes[label])
    return total`,
};

const STRAIGHT: Sources = {
  javascript: `function h({ cells, goal }) {
  const isPiece = (label) => !".#?".includes(label);
  const find = (grid) => {
    const row = grid.findIndex((line) => line.some(isPiece));
    return [row, grid[row].findIndex(isPiece)];
  };
  const [[r, c], [y, x]] = [find(cells), find(goal)];
  return Math.hypot(r - y, c - x);
}`,
  python: `import math

def find(grid):
    for r, row in enumerate(grid):
        for label in set(row) - set(".#?"):
            return r, row.index(label)

def h(state):
    return math.dist(find(state.cells), find(state.goal))`,
};

const DIFFERENCES: Sources = {
  javascript: `function h({ cells, goal }) {
  const wanted = goal.flat();
  const wrong = cells.flat().filter((label, at) => label !== wanted[at]);
  return Math.max(wrong.length - 1, 0);
}`,
  python: `def h(state):
    now = [label for row in state.cells for label in row]
    wanted = [label for row in state.goal for label in row]
    wrong = sum(have != want for have, want in zip(now, wanted))
    return max(wrong - 1, 0)`,
};

const BLOCKING: Sources = {
  javascript: `function h({ cells, goal }) {
  const isCar = (label) => !".#?".includes(label);
  const row = goal.findIndex((line) => line.some(isCar));
  const red = goal[row].find(isCar);
  const [from, to] = [cells[row].indexOf(red), goal[row].lastIndexOf(red)];
  const inTheWay = new Set(cells[row].slice(from, to + 1).filter(isCar));
  return cells[row][to] === red ? 0 : inTheWay.size;
}`,
  python: `def h(state):
    for lane, wanted in zip(state.cells, state.goal):
        home = [c for c, label in enumerate(wanted) if label not in ".#?"]
        if home:
            red, end = wanted[home[0]], home[-1]
            in_the_way = set(lane[lane.index(red):end + 1]) - set(".#")
            return 0 if lane[end] == red else len(in_the_way)`,
};

export function gridHeuristicExamples(
  board: Board,
  fitting: readonly HeuristicName[],
): [ExampleName, Sources][] {
  const steps = !hasBlocks(board) && labelsOf(board).every((label) => movementOf(board, label) === "step");
  const leavesRight = fitting.includes("blocking") && board.goal.some((row) => row.slice(-2).every(isPiece));
  const all: [ExampleName, Sources | false][] = [
    ["straight", steps && hasFlag(board) && STRAIGHT],
    ["manhattan", steps && !hasOpenGoal(board) && MANHATTAN],
    ["differences", !steps && fitting.includes("differences-1") && DIFFERENCES],
    ["blocking", leavesRight && BLOCKING],
    ["misplaced", hasBlocks(board) ? MISPLACED_BLOCKS : MISPLACED],
  ];
  return all.flatMap(([name, code]) => (code ? [[name, code]] : []));
}
