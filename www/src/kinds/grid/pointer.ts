import { type Cell, type Squares, sizeOf } from "./squares";

/** A place in the window, in pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far a hand may tremble, in pixels, while it means to keep still. */
const SLOP = 6;

export function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

export function hasTravelled(from: Point, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(clientX - from.x, clientY - from.y) >= SLOP;
}

/**
 * Where a pointer is on a grid, by default the one that is listening, in fractions of cells. A cell's centre is a
 * whole number. It is found by measuring, since a large maze has elements only for the cells round the cursor.
 */
export function placeOf(event: PointerEvent, squares: Squares, grid = event.currentTarget as Element): Cell {
  const { rows, columns } = sizeOf(squares);
  const { top, left, height, width } = grid.getBoundingClientRect();
  return [((event.clientY - top) / height) * rows - 0.5, ((event.clientX - left) / width) * columns - 0.5];
}
