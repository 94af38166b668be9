/** What cells cost. Dearer ground is darker, and has its number or a larger dot, if either would be legible. */

import { type SVGTemplateResult, svg } from "lit";
import { remembered } from "../../../engine/remembered";
import type { Board } from "../../../engine/types";
import { costAt } from "../costs";
import { isFine, isLargeMaze, longerSide } from "../maze";
import { at, type Cell, cellsOf, isPiece, sameCell } from "../squares";
import { centre } from "./annotations";
import { runsOf } from "./runs";
import type { Scene } from "./scene";

const LONGEST_SIDE_WITH_DIGITS = 24;

export function hasRoomForDigits(board: Board): boolean {
  return longerSide(board) <= LONGEST_SIDE_WITH_DIGITS;
}

const dearCells = (board: Board): Cell[] => cellsOf(board.start).filter((cell) => costAt(board, cell) > 1);
const depthOf = (cost: number): number => 0.14 + 0.06 * cost;

export const soil = remembered((board: Board): SVGTemplateResult[] => {
  if (isLargeMaze(board)) {
    const patches = [...runsOf(board.costs ?? [])].filter(([cost]) => cost > 1);
    return patches.map(([cost, path]) => svg`<path class="soil" opacity=${depthOf(cost)} d=${path} />`);
  }
  return dearCells(board).map(
    (cell) => svg`<rect class="soil" opacity=${depthOf(costAt(board, cell))} transform=${centre(cell)}
      x="-48" y="-48" width="96" height="96" rx="11" />`,
  );
});

/** A search's colours wash out the soil, so dear cells get an edge of it back. The dearer the cell, the thicker its edge. */
export const soilEdges = remembered((board: Board): SVGTemplateResult[] =>
  (hasRoomForDigits(board) ? dearCells(board) : []).map((cell) => {
    const width = 3 + Math.min(costAt(board, cell), 9);
    const half = 48 - width / 2;
    return svg`<rect class="soil-edge" stroke-width=${width} transform=${centre(cell)}
      x=${-half} y=${-half} width=${2 * half} height=${2 * half} rx="8" />`;
  }),
);

function digitOn(board: Board, cell: Cell, size: number): SVGTemplateResult {
  const [row, column] = cell;
  const inset = size * 0.6;
  return svg`<text class="cost" x=${column * 100 + inset} y=${row * 100 + 100 - inset}
    font-size=${size}>${costAt(board, cell)}</text>`;
}

const DIGIT = { usual: 46, small: 26 };
/** On a board with a longer side, a small digit could not be read at all. */
const LONGEST_SIDE_WITH_SMALL_DIGITS = 12;

const allDigits = remembered((board: Board) =>
  (hasRoomForDigits(board) ? dearCells(board) : []).map((cell) => digitOn(board, cell, DIGIT.usual)),
);

/**
 * The costs keep to a corner. They shrink to leave a piece or a flag clear, and so as not to be taken for a search's numbers.
 * A cell shows one number, so those that are `numbered` show no cost.
 */
export function costDigits({ board, squares }: Scene, numbered: readonly Cell[]): SVGTemplateResult[] {
  const canShrink = longerSide(board) <= LONGEST_SIDE_WITH_SMALL_DIGITS;
  if (!canShrink && numbered.length === 0) return allDigits(board);
  const isTaken = (cell: Cell): boolean => isPiece(at(squares, cell)) || isPiece(at(board.goal, cell));
  return dearCells(board)
    .filter((cell) => !numbered.some((other) => sameCell(cell, other)))
    .map((cell) =>
      digitOn(board, cell, canShrink && (numbered.length > 0 || isTaken(cell)) ? DIGIT.small : DIGIT.usual),
    );
}

export const costDots = remembered((board: Board): SVGTemplateResult => {
  const dot = ([row, column]: Cell): string => {
    const side = 10 + 5 * costAt(board, [row, column]);
    return `M${column * 100 + 50 - side / 2} ${row * 100 + 50 - side / 2}h${side}v${side}h${-side}z`;
  };
  if (hasRoomForDigits(board) || isFine(board)) return svg``;
  return svg`<path class="dots" d=${dearCells(board).map(dot).join("")} />`;
});
