import type { Board } from "../../engine/types";
import { hasBlocks } from "./blocks";
import { isMaze } from "./maze";
import { isNumbered } from "./picture/looks";
import { labelsOf } from "./squares";

/** Puzzles that are alike enough to share their materials, and the reader's choices of search. */
export const FAMILY_NAMES = [
  "graphs",
  "mazes",
  "toys",
  "tiles",
  "blocks",
  "cars",
  "knights",
  "chess",
  "sokoban",
  "dots",
] as const;
export type Family = (typeof FAMILY_NAMES)[number];

export function familyOf(board: Board): Family {
  if (board.rules) return board.rules;
  if (isMaze(board)) return "mazes";
  if (hasBlocks(board)) return board.movement === "car" ? "cars" : "blocks";
  if (board.movement === "step" || board.movement === "glide")
    return isNumbered(labelsOf(board)) ? "tiles" : "toys";
  return board.movement === "knight" ? "knights" : "chess";
}
