import type { Board } from "../../engine/types";
import { asBlocks, asCells } from "../grid/block-drawing";
import { hasBlocks } from "../grid/blocks";
import { sameCosts } from "../grid/costs";
import { sameGrids } from "../grid/squares";

/** Blocks have no costs. */
function converted(board: Board): Board {
  return hasBlocks(board) ? asCells(board) : asBlocks({ ...board, costs: undefined });
}

function isSamePuzzle(one: Board, other: Board): boolean {
  const sameMoves = one.movement === other.movement && `${one.exceptions}` === `${other.exceptions}`;
  return sameMoves && sameGrids(one, other) && sameCosts(one, other);
}

/**
 * Turns single cells into blocks, or blocks into cells. Either may lose labels, a goal or costs. So if the board is
 * still as the last switch left it, the board from before that switch comes back. `earlier` gives the latest first.
 */
export function switchRigid(board: Board, earlier: Iterable<Board>): Board {
  for (const before of earlier) {
    if (hasBlocks(before) === hasBlocks(board)) continue;
    return isSamePuzzle(converted(before), board) ? { ...before, title: board.title } : converted(board);
  }
  return converted(board);
}
