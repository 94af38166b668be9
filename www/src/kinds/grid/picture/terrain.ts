/** What cells cost. Dearer ground is darker, and has its number or a larger dot, if either would be legible. */

import { type SVGTemplateResult, svg } from "lit";
import { remembered } from "../../../engine/remembered";
import type { Board } from "../../../engine/types";
import { costAt } from "../costs";
import { isFine, isLargeMaze, longerSide } from "../maze";
import { type Cell, cellsOf, sameCell } from "../squares";
import { centre } from "./annotations";
import { runsOf } from "./runs";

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

function digitsOn(board: Board, cells: readonly Cell[]): SVGTemplateResult[] {
  const size = longerSide(board) > 12 ? 46 : 26;
  const inset = size * 0.6;
  return cells.map(
    ([row, column]) => svg`<text class="cost" x=${column * 100 + inset} y=${row * 100 + 100 - inset}
      font-size=${size}>${costAt(board, [row, column])}</text>`,
  );
}

const allDigits = remembered((board: Board) =>
  digitsOn(board, hasRoomForDigits(board) ? dearCells(board) : []),
);

/** The costs keep to a corner that pieces leave free. A cell shows one number, so those that are `numbered` show no cost. */
export function costDigits(board: Board, numbered: readonly Cell[]): SVGTemplateResult[] {
  if (numbered.length === 0) return allDigits(board);
  return digitsOn(
    board,
    dearCells(board).filter((cell) => !numbered.some((other) => sameCell(cell, other))),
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
