/** The edits of a level. It keeps exactly one player through all of them. */

import type { Board, LevelRules } from "../../engine/types";
import { BOX, DOT, floorOf, PLAYER, playerIn } from "../grid/level";
import { staircase } from "../grid/spans";
import type { Cell, Side } from "../grid/squares";
import { ANY, at, clampCell, EMPTY, WALL, withSquare } from "../grid/squares";
import type { Stroke } from "../grid/strokes";

export const TARGET = "target";
export type LevelBrush = typeof WALL | typeof EMPTY | typeof PLAYER | typeof BOX | typeof DOT | typeof TARGET;

/** A walled room with the player in it. */
export function bareLevel(rules: LevelRules, rows: number, columns: number): Board {
  const isEdge = (index: number, count: number): boolean => index === 0 || index === count - 1;
  const grid = (inside: string): string[][] =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        isEdge(row, rows) || isEdge(column, columns) ? WALL : inside,
      ),
    );
  const start = grid(EMPTY);
  const player = clampCell(start, [rows >> 1, 2]);
  return {
    title: "",
    rules,
    movement: "step",
    exceptions: [],
    start: withSquare(start, player, PLAYER),
    goal: withSquare(grid(ANY), player, ANY),
  };
}

function withCell(level: Board, cell: Cell, start: string, goal: string): Board {
  return { ...level, start: withSquare(level.start, cell, start), goal: withSquare(level.goal, cell, goal) };
}

/** What a brush leaves on a cell. The player is never painted over, though it may be given a target to stand on. */
export function put(level: Board, cell: Cell, brush: LevelBrush): Board {
  const [thing, ground] = [at(level.start, cell), at(level.goal, cell)];
  const floor = ground === WALL ? ANY : ground;
  if (brush === TARGET) return withCell(level, cell, thing === WALL ? EMPTY : thing, BOX);
  if (thing === PLAYER) return brush === EMPTY ? withCell(level, cell, PLAYER, ANY) : level;
  if (brush === WALL) return withCell(level, cell, WALL, WALL);
  if (brush === EMPTY) return withCell(level, cell, EMPTY, ANY);
  const lifted =
    brush === PLAYER ? { ...level, start: withSquare(level.start, playerIn(level.start), EMPTY) } : level;
  return withCell(lifted, cell, brush, floor);
}

/** Takes off what a brush would put on, and leaves the rest of the cell as it is. */
function lift(level: Board, cell: Cell, brush: LevelBrush): Board {
  if (!holds(level, cell, brush)) return level;
  if (brush === TARGET) return withCell(level, cell, at(level.start, cell), ANY);
  return withCell(level, cell, EMPTY, brush === WALL ? ANY : at(level.goal, cell));
}

function holds(level: Board, cell: Cell, brush: LevelBrush): boolean {
  return brush === TARGET ? at(level.goal, cell) === BOX : at(level.start, cell) === brush;
}

/** Carries the player or a box over the floor. */
function carrying(thing: LevelBrush, first: Cell): Stroke {
  let last = first;
  return {
    reach(level, cell) {
      if (at(level.start, cell) !== EMPTY) return level;
      const lifted = thing === PLAYER ? level : lift(level, last, thing);
      last = cell;
      return put(lifted, cell, thing);
    },
  };
}

/** A press on the player drags it, and so does one on a box under another brush. Painting a cell with what it holds rubs that out. */
export function levelStroke(level: Board, first: Cell, brush: LevelBrush): Stroke {
  const thing = at(level.start, first);
  const isCarried = brush !== EMPTY && brush !== TARGET;
  if (thing === PLAYER && isCarried) return carrying(PLAYER, first);
  if (thing === BOX && isCarried && brush !== BOX) return carrying(BOX, first);
  const edit = brush !== EMPTY && holds(level, first, brush) ? lift : put;
  let last = first;
  return {
    reach(now, cell) {
      const cells = brush === PLAYER ? [cell] : staircase(last, cell);
      last = cell;
      return cells.reduce((laid, next) => edit(laid, next, brush), now);
    },
  };
}

/** A player who would be cut off moves to the new edge. */
export function resizeLevel(level: Board, rows: number, columns: number): Board {
  const [row, column] = playerIn(level.start);
  const kept = put(level, [Math.min(row, rows - 1), Math.min(column, columns - 1)], PLAYER);
  const sized = (side: Side, added: string): string[][] =>
    Array.from({ length: rows }, (_, down) =>
      Array.from({ length: columns }, (_, across) => kept[side][down]?.[across] ?? added),
    );
  return { ...kept, start: sized("start", EMPTY), goal: sized("goal", ANY) };
}

export function withDotsEverywhere(level: Board): Board {
  return floorOf(level).reduce((dotted, cell) => put(dotted, cell, DOT), level);
}

/** The level in one of the eight ways that it can be turned and mirrored. */
export function reflected(level: Board, random: () => number): Board {
  const [swapsAxes, flipsRows, flipsColumns] = [random() < 0.5, random() < 0.5, random() < 0.5];
  const reflect = (grid: string[][]): string[][] => {
    const rows = swapsAxes
      ? (grid[0] ?? []).map((_, column) => grid.map((line) => line[column] ?? WALL))
      : grid;
    return (flipsRows ? [...rows].reverse() : rows).map((line) =>
      flipsColumns ? [...line].reverse() : line,
    );
  };
  return { ...level, start: reflect(level.start), goal: reflect(level.goal) };
}
