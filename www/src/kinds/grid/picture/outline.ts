/** The geometry of a block, in a picture whose cells are 100 wide, with its first cell centred on the origin. */

import type { Shape } from "../blocks";
import { type Cell, type Move, offsetOf, sameCell, shifted } from "../squares";

const SIDES: readonly Cell[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

function has(shape: Shape, cell: Cell, way: Cell): boolean {
  return shape.some((own) => sameCell(own, shifted(cell, way)));
}

/**
 * Squares `half` out from each cell's centre, joined into one solid. A round stroke of the same colour
 * rounds its corners, and hides where they overlap.
 */
export function solid(shape: Shape, half: number): string {
  const box = ([row, column]: Cell, down: boolean, right: boolean): string => {
    const [width, height] = [right, down].map((joined) => 2 * half + (joined ? 100 : 0));
    return `M${column * 100 - half} ${row * 100 - half}h${width}v${height}h-${width}z`;
  };
  const boxes = shape.map((cell) => {
    const down = has(shape, cell, [1, 0]);
    const right = has(shape, cell, [0, 1]);
    return down && right && has(shape, cell, [1, 1])
      ? box(cell, true, true)
      : box(cell, down, false) + box(cell, false, right);
  });
  return boxes.join("");
}

/** The line round a shape, `half` out from the centres of its cells. */
export function border(shape: Shape, half: number): string {
  const side = (cell: Cell, [down, right]: Cell): string => {
    const end = (sign: number): string => {
      const along: Cell = [sign * Math.abs(right), sign * Math.abs(down)];
      const turnsIn = has(shape, cell, shifted(along, [down, right]));
      const reach = has(shape, cell, along) ? (turnsIn ? 100 - half : 50) : half;
      return `${cell[1] * 100 + right * half + along[1] * reach} ${cell[0] * 100 + down * half + along[0] * reach}`;
    };
    return has(shape, cell, [down, right]) ? "" : `M${end(-1)}L${end(1)}`;
  };
  return shape.flatMap((cell) => SIDES.map((way) => side(cell, way))).join("");
}

/** The least and the greatest offset along the rows, or along the columns. */
export function spanOf(shape: Shape, axis: 0 | 1): [least: number, most: number] {
  const offsets = shape.map((cell) => cell[axis]);
  return [Math.min(...offsets), Math.max(...offsets)];
}

function isRectangle(shape: Shape): boolean {
  const [, bottom] = spanOf(shape, 0);
  const [left, right] = spanOf(shape, 1);
  return shape.length === (bottom + 1) * (right - left + 1);
}

/** Where a mark goes: the centre of a rectangle, or else the cell with the most neighbours. */
export function middleOf(shape: Shape): Cell {
  if (isRectangle(shape)) return [spanOf(shape, 0)[1] / 2, spanOf(shape, 1)[1] / 2];
  const neighbours = (cell: Cell): number => SIDES.filter((way) => has(shape, cell, way)).length;
  return shape.reduce((best, cell) => (neighbours(cell) > neighbours(best) ? cell : best));
}

/** The part of a shape that goes first in a move: the middle of a rectangle's front, or else its first or last cell. */
export function frontOf(shape: Shape, move: Move): Cell {
  const [down, right] = offsetOf(move);
  if (!isRectangle(shape)) return shape.at((down || right) > 0 ? -1 : 0) ?? [0, 0];
  return [
    (spanOf(shape, 0)[1] * (Math.sign(down) + 1)) / 2,
    (spanOf(shape, 1)[1] * (Math.sign(right) + 1)) / 2,
  ];
}

/** The last cell of its first row, whose corner takes a badge. */
export function cornerOf(shape: Shape): Cell {
  return [0, shape.filter(([row]) => row === 0).length - 1];
}
