import type { Board } from "../../engine/types";
import { hasBlocks, hasOpenGoal } from "../grid/blocks";
import { countOf, EMPTY, labelsOf } from "../grid/squares";

/** Whether a position fits one 32-bit mask: one label anywhere, or two labels and one empty cell. */
export function fitsBitMask(board: Board): boolean {
  if (hasBlocks(board) || hasOpenGoal(board)) return false;
  const { length } = labelsOf(board);
  const oneBlank = [board.start, board.goal].every((squares) => countOf(squares, EMPTY) === 1);
  return board.start.flat().length <= 32 && (length === 1 || (length === 2 && oneBlank));
}
