/** The cells that a drag from one cell to another stands for. */

import { type Cell, offsetOf, shifted } from "./squares";

/** The cells of the straight line from one cell towards another, along whichever way is the longer. */
export function lineOf(from: Cell, to: Cell): Cell[] {
  const [down, right] = offsetOf({ from, to });
  const [length, way]: [number, Cell] =
    Math.abs(down) > Math.abs(right) ? [down, [Math.sign(down), 0]] : [right, [0, Math.sign(right)]];
  return Array.from({ length: Math.abs(length) + 1 }, (_, step) =>
    shifted(from, [way[0] * step, way[1] * step]),
  );
}

/** The cells from one to another, each beside the last, so that a slanting wall has no gaps. */
export function staircase(from: Cell, to: Cell): Cell[] {
  const [down, right] = offsetOf({ from, to });
  const steps = Math.abs(down) + Math.abs(right);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const rows = steps && Math.round((Math.abs(down) * step) / steps);
    return [from[0] + Math.sign(down) * rows, from[1] + Math.sign(right) * (step - rows)];
  });
}

/** The cells of the rectangle that has these two as opposite corners. */
export function rectangleOf(from: Cell, to: Cell): Cell[] {
  return lineOf(from, [to[0], from[1]]).flatMap((first) => lineOf(first, [first[0], to[1]]));
}
