/** Numbered tiles: the usual goal of each size, and a start that can reach its goal. */

import { core } from "../../engine/core";
import type { Board } from "../../engine/types";
import { hasBlocks, hasOpenGoal } from "../grid/blocks";
import { resize } from "../grid/drawing";
import { isNumbered } from "../grid/picture/looks";
import { countOf, EMPTY, isPiece, type Move, sameCell, sameSquares, sortedLabels } from "../grid/squares";
import { bytesOf } from "../line";

/** A shuffle makes this many moves for each cell. */
const MOVES_A_CELL = 6;

/** The smallest board that has two tiles and a gap. */
export const FEWEST_TILE_CELLS = 3;

/** Whether the goal is one position of numbered tiles that slide. */
export function hasTileGoal(board: Board): boolean {
  const slide = !hasBlocks(board) && board.movement === "step" && board.exceptions.length === 0;
  return (
    slide &&
    !hasOpenGoal(board) &&
    isNumbered(sortedLabels(board.goal.flat())) &&
    countOf(board.goal, EMPTY) > 0
  );
}

/** Whether the goal has a different tile on every cell but one. */
export function isFullOfTiles(board: Board): boolean {
  const squares = board.goal.flat();
  return hasTileGoal(board) && sortedLabels(squares).length === squares.length - 1;
}

/** Makes the start by random moves from the goal. Each can be taken back, so the board is always solvable. */
export function shuffled(board: Board, random: () => number): Board {
  const length = MOVES_A_CELL * board.goal.flat().length;
  let position = core.play(core.write({ ...board, start: board.goal }), bytesOf([]));
  let last: Move | undefined;
  for (let made = 0; made < length || sameSquares(position.squares, board.goal); made++) {
    const { moves } = core.legalMoves(position.text);
    const onward = moves.filter(({ from, to }) => !sameCell(from, last?.to) || !sameCell(to, last?.from));
    const choices = onward.length > 0 ? onward : moves;
    last = choices[Math.floor(random() * choices.length)];
    if (!last) break;
    position = core.play(position.text, bytesOf([last]));
  }
  return { ...board, start: position.squares };
}

/** The goal counts up from 1, and ends with the gap. A start that had tiles is shuffled, and a bare one stays bare. */
export function resizeTiles(board: Board, rows: number, columns: number, random: () => number): Board {
  const sized = resize(board, rows, columns);
  const tileOn = (place: number): string => (place === rows * columns ? EMPTY : `${place}`);
  const goal = sized.goal.map((line, row) => line.map((_, column) => tileOn(row * columns + column + 1)));
  return board.start.flat().some(isPiece) ? shuffled({ ...sized, goal }, random) : { ...sized, goal };
}
