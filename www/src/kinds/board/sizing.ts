import type { Board } from "../../engine/types";
import { starOf } from "../grid/blocks";
import { resize, sizeFits } from "../grid/drawing";
import type { Sizing } from "../grid/settings";
import { resizeRoundStar } from "./star-sizing";
import { FEWEST_TILE_CELLS, isFullOfTiles, resizeTiles } from "./tiles";

/** The sizes that this board can be given, and what becomes of its goal. */
export function sizingOf(board: Board): Sizing {
  if (isFullOfTiles(board)) {
    return {
      fits: (rows, columns) => sizeFits(rows, columns) && rows * columns >= FEWEST_TILE_CELLS,
      resize: (old, rows, columns) => resizeTiles(old, rows, columns, Math.random),
    };
  }
  const star = starOf(board);
  if (!star) return { fits: sizeFits, resize };
  return {
    fits: (rows, columns) =>
      sizeFits(rows, columns) && resizeRoundStar(board, star, rows, columns) !== undefined,
    resize: (old, rows, columns) => resizeRoundStar(old, star, rows, columns) ?? old,
  };
}
