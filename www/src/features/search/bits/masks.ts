// A position as the contest programs hold it: one bit a cell, the top left the highest.

import type { Cell } from "../../../kinds/grid/squares";
import { EMPTY, type Squares, sizeOf } from "../../../kinds/grid/squares";

export function maskOf(squares: Squares, label: string | undefined): number {
  return squares.flat().reduce((mask, square) => mask * 2 + +(square === label), 0);
}

export function bitOf(squares: Squares, [row, column]: Cell): number {
  const { rows, columns } = sizeOf(squares);
  return (rows - row) * columns - 1 - column;
}

export function blankOf(squares: Squares): number {
  return squares.flat().reverse().indexOf(EMPTY);
}

/**
 * The cells that differ from the goal number `popcount + missed.length`. A blank is a 0 like the first
 * label, so XOR misses each of the two blanks' cells where the other board has that label.
 */
export function differences(squares: Squares, goal: Squares, label: string | undefined) {
  const xor = (maskOf(squares, label) ^ maskOf(goal, label)) >>> 0;
  const blanks = [blankOf(squares), blankOf(goal)];
  const missed = blanks[0] === blanks[1] ? [] : blanks.filter((bit) => !((xor >>> bit) & 1));
  return { xor, popcount: xor.toString(2).replaceAll("0", "").length, missed };
}
