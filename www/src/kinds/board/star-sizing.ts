/** Resizing a board whose goal is about one block. That block stays, and so does its way out. */

import type { Board } from "../../engine/types";
import { removeBlock } from "../grid/block-drawing";
import type { Shape } from "../grid/blocks";
import { cellsWith, cover, hasOpenGoal, shapeOf } from "../grid/blocks";
import { paint, resize } from "../grid/drawing";
import { spanOf } from "../grid/picture/outline";
import type { Side } from "../grid/squares";
import {
  at,
  type Cell,
  cellsOf,
  clampCell,
  EMPTY,
  labelsOf,
  movementOf,
  offsetOf,
  sameCell,
  sizeOf,
  WALL,
  withSquare,
} from "../grid/squares";

type Size = readonly [rows: number, columns: number];

/** Where the star's first cell is in the new goal, if it is on `first` in the new start. A goal at the far edge follows that edge. */
function homeFor(board: Board, star: string, size: Size, first: Cell): Cell {
  const cells = cellsWith(board.goal, star);
  const { rows, columns } = sizeOf(board.goal);
  const place = (axis: 0 | 1, length: number): number => {
    const [near, far] = spanOf(cells, axis);
    const isAcrossLane = movementOf(board, star) === "car" && near === far;
    if (isAcrossLane) return first[axis];
    const toEdge = size[axis] - 1 - far;
    const followsEdge = far === length - 1 && near > 0;
    return (cells[0]?.[axis] ?? 0) + (followsEdge ? toEdge : Math.min(toEdge, 0));
  };
  return [place(0, rows), place(1, columns)];
}

/** Puts a block on the start, in place of any blocks there, and on the goal, in place of any walls. */
function withStar(board: Board, star: string, shape: Shape, first: Cell, home: Cell): Board {
  const cleared = cover(shape, first).reduce((rest, cell) => paint(rest, "start", cell, EMPTY), board);
  const walls = cover(shape, home).filter((cell) => at(cleared.start, cell) === WALL);
  const open = walls.reduce((rest, cell) => paint(rest, "start", cell, EMPTY), cleared);
  const put = (side: Side, place: Cell): string[][] =>
    cover(shape, place).reduce((squares, cell) => withSquare(squares, cell, star), open[side]);
  return { ...open, start: put("start", first), goal: put("goal", home) };
}

/**
 * The star keeps its place unless that is cut off or has become its goal. It then takes the nearest other place.
 * This gives nothing if the new size leaves it no way to go.
 */
export function resizeRoundStar(board: Board, star: string, ...size: Size): Board | undefined {
  const shape = shapeOf(board, star);
  const [from] = cellsWith(board.start, star);
  if (!from) return resize(board, ...size);
  const others = resize(removeBlock(board, "start", star), ...size);
  const isInside = (cell: Cell): boolean => sameCell(cell, clampCell(others.start, cell));
  const wasHome = sameCell(from, cellsWith(board.goal, star)[0]);
  const suits = (first: Cell): boolean => {
    const home = homeFor(board, star, size, first);
    const hasRoom = cover(shape, first).every((cell) => isInside(cell) && at(others.start, cell) !== WALL);
    return hasRoom && cover(shape, home).every(isInside) && (wasHome || !sameCell(first, home));
  };
  const gap = (to: Cell): number => Math.hypot(...offsetOf({ from, to }));
  const [first] = cellsOf(others.start)
    .filter(suits)
    .sort((one, other) => gap(one) - gap(other));
  if (!first || !hasOpenGoal(others)) return undefined;
  const sized = withStar(others, star, shape, first, homeFor(board, star, size, first));
  if (!hasOpenGoal(sized)) return undefined;
  const kept = labelsOf(sized);
  return { ...sized, exceptions: board.exceptions.filter(([label]) => kept.includes(label)) };
}
