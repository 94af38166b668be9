/** Functions to start from. Each is admissible on the boards that it is offered for. */

import type { Description } from "../../engine/types";
import { LANGS, type Lang } from "../../i18n/table";
import { hasBlocks, hasOpenGoal } from "../../kinds/grid/blocks";
import { hasFlag } from "../../kinds/grid/maze";
import { isPiece, labelsOf, movementOf } from "../../kinds/grid/squares";
import { methodsOf, tailoredHeuristic } from "../strategy/state";
import { ownWords } from "./words";

type Name = keyof typeof ownWords.en.examples;

export interface Example {
  readonly name: string;
  readonly source: string;
}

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

/** The code of those that suit a board, the most telling first. */
function codeFor(puzzle: Description): [Name, string][] {
  const { board } = puzzle;
  const { heuristics } = methodsOf(puzzle);
  const steps = !hasBlocks(board) && labelsOf(board).every((label) => movementOf(board, label) === "step");
  const leavesRight =
    heuristics.includes("blocking") && board.goal.some((row) => row.slice(-2).every(isPiece));
  const strong = tailoredHeuristic(puzzle) ?? "distance";
  const best = `function h({ estimate }) {\n  return Math.max(estimate("misplaced"), estimate("${strong}"));\n}`;
  const all: [Name, string | false][] = [
    ["straight", steps && hasFlag(board) && STRAIGHT],
    ["manhattan", steps && !hasOpenGoal(board) && MANHATTAN],
    ["differences", !steps && heuristics.includes("differences-1") && DIFFERENCES],
    ["blocking", leavesRight && BLOCKING],
    ["misplaced", hasBlocks(board) ? MISPLACED_BLOCKS : MISPLACED],
    ["best", best],
  ];
  return all.flatMap(([name, code]) => (code ? [[name, code]] : []));
}

export function examplesFor(puzzle: Description, lang: Lang): Example[] {
  return codeFor(puzzle).map(([id, code]) => {
    const [name = id, reason] = ownWords[lang].examples[id];
    return { name, source: `// ${reason}\n${code}\n` };
  });
}

/** Code that is not the reader's work, and need not be kept when it is replaced. */
export function exampleSources(puzzle: Description): string[] {
  return LANGS.flatMap((lang) => examplesFor(puzzle, lang).map(({ source }) => source));
}
