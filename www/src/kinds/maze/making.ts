/** Random mazes and landscapes, of the size of a given maze. `random` gives numbers from 0 up to 1. */

import type { Board } from "../../engine/types";
import { hasFlag } from "../grid/maze";
import { at, type Cell, cellsOf, shifted, sizeOf, WALL } from "../grid/squares";
import { placeEnd, withGround } from "./drawing";

/** With no loops there would be one route, and every search would find it. */
const SHARE_OF_WALLS_OPENED = 0.12;
const WAYS: readonly Cell[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
/** The costs of a landscape, from its lowest ground to its highest. */
const TERRACES = [1, 1, 1, 1, 3, 3, 6, 6, 9, 9];
/** About this many hills lie along a landscape's longer side. */
const HILLS = 6;

function cornerToCorner(board: Board): Board {
  const { rows, columns } = sizeOf(board.start);
  return placeEnd(placeEnd(board, "start", [0, 0]), "goal", [rows - 1, columns - 1]);
}

/** Rooms lie on the even rows and columns. A depth-first walk opens a door into each, so steps lead everywhere. */
export function randomMaze(board: Board, random: () => number): Board {
  const { rows, columns } = sizeOf(board.start);
  const open = new Set(["0,0"]);
  const isNewRoom = ([row, column]: Cell): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns && !open.has(`${row},${column}`);
  const path: Cell[] = [[0, 0]];
  for (let room = path.at(-1); room; room = path.at(-1)) {
    const here = room;
    const doors = WAYS.map((way) => [shifted(here, way), shifted(shifted(here, way), way)] as const);
    const unopened = doors.filter(([, beyond]) => isNewRoom(beyond));
    const [door, beyond] = unopened[Math.floor(random() * unopened.length)] ?? [];
    if (door && beyond) {
      open.add(`${door}`).add(`${beyond}`);
      path.push(beyond);
    } else path.pop();
  }
  for (const [row, column] of cellsOf(board.start)) {
    if ((row + column) % 2 === 1 && random() < SHARE_OF_WALLS_OPENED) open.add(`${row},${column}`);
  }
  // A side of even length has a line to spare, which widens the last rooms.
  const within = (index: number, length: number): number => Math.min(index, length - 2 + (length % 2));
  return withGround(cornerToCorner(board), ([row, column]) =>
    open.has(`${within(row, rows)},${within(column, columns)}`) ? 1 : WALL,
  );
}

/** Heights are drawn on a coarse grid, and blended between its points. */
export function randomLandscape(board: Board, random: () => number): Board {
  const { rows, columns } = sizeOf(board.start);
  const spacing = Math.max(Math.max(rows, columns) / HILLS, 2);
  const heights = Array.from({ length: HILLS + 2 }, () => Array.from({ length: HILLS + 2 }, random));
  const blend = (place: number, valueAt: (index: number) => number): number => {
    const index = Math.floor(place / spacing);
    const part = place / spacing - index;
    const eased = part * part * (3 - 2 * part);
    return valueAt(index) * (1 - eased) + valueAt(index + 1) * eased;
  };
  return withGround(cornerToCorner(board), ([row, column]) => {
    const height = blend(row, (down) => blend(column, (across) => heights[down]?.[across] ?? 0));
    return TERRACES[Math.floor(height * TERRACES.length)] ?? 1;
  });
}

/** Few cells lie at any one distance from a flag, so other questions about a maze move its flag. */
export function withFlagElsewhere(board: Board, random: () => number): Board {
  const floor = cellsOf(board.start).filter((cell) => at(board.start, cell) !== WALL);
  const cell = floor[Math.floor(random() * floor.length)];
  return cell && hasFlag(board) ? placeEnd(board, "goal", cell) : board;
}
