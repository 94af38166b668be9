/** The engine lays out points. On a crowded sheet the nodes have a size too, and must be pushed apart. */

import type { Box, Point } from "./shapes";

const MOST_ROUNDS = 60;
/** Two boxes are pushed a little further than they must be, or a crowd would settle very slowly. */
const OVERSHOOT = 0.5;

interface Movable {
  x: number;
  y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Parts two boxes by the shorter way, and tells whether they overlapped. */
function part(one: Movable, other: Movable): boolean {
  const across = one.halfWidth + other.halfWidth - Math.abs(one.x - other.x);
  const down = one.halfHeight + other.halfHeight - Math.abs(one.y - other.y);
  if (across <= 0 || down <= 0) return false;
  const axis = across < down ? "x" : "y";
  const push = (Math.min(across, down) / 2 + OVERSHOOT) * (one[axis] < other[axis] ? 1 : -1);
  one[axis] -= push;
  other[axis] += push;
  return true;
}

/** The middles of these boxes, once they no longer overlap. The middles keep inside `bounds`. */
export function spacedOut(boxes: readonly Box[], bounds: Box): Point[] {
  const movables = boxes.map(
    ({ at: [x, y], halfWidth, halfHeight }): Movable => ({ x, y, halfWidth, halfHeight }),
  );
  const within = (value: number, middle: number, half: number): number =>
    Math.min(Math.max(value, middle - half), middle + half);
  for (let round = 0, isSettled = false; round < MOST_ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (const one of movables) {
      for (const other of movables) if (one !== other && part(one, other)) isSettled = false;
      one.x = within(one.x, bounds.at[0], bounds.halfWidth);
      one.y = within(one.y, bounds.at[1], bounds.halfHeight);
    }
  }
  return movables.map(({ x, y }) => [x, y]);
}
