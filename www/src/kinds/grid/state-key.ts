import type { Board } from "../../engine/types";
import { shapeOf } from "./blocks";
import { still } from "./picture/scene";
import type { Squares } from "./squares";
import { countOf, movementOf } from "./squares";

/** The same text for two positions that a search takes for one state. Pieces that the goal does not show are told apart only by their shapes and moves. */
export function stateKey(board: Board, squares: Squares): string {
  const sortOf = (label: string): string =>
    countOf(board.goal, label) > 0 || board.rules
      ? label
      : `${movementOf(board, label)} ${shapeOf(board, label)}`;
  return JSON.stringify(still(board, squares).pieces.map(({ cell, label }) => [cell, sortOf(label)]));
}
