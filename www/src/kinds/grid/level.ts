/** A level is a board with `rules`. Its start has the player, and the boxes or the dots. Its goal has a box on each target. */

import { core } from "../../engine/core";
import { remembered } from "../../engine/remembered";
import type { Board } from "../../engine/types";
import { cellsWith } from "./blocks";
import type { Cell, Squares } from "./squares";
import { cellNumbered } from "./squares";

export const PLAYER = "@";
export const BOX = "$";
export const DOT = "o";

export function playerIn(squares: Squares): Cell {
  return cellsWith(squares, PLAYER)[0] ?? [0, 0];
}

export const targetsOf = remembered((level: Board): Cell[] => cellsWith(level.goal, BOX));

/** The cells inside the walls. */
export const floorOf = remembered((level: Board): Cell[] =>
  [...core.floorOf(core.write(level))].map((place) => cellNumbered(level.start, place)),
);

/** The cells from which no box can be pushed to a target. */
export const deadSquaresOf = remembered((level: Board): Cell[] =>
  [...core.deadSquares(core.write(level))].map((place) => cellNumbered(level.start, place)),
);
