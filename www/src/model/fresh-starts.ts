/** A bare board of each kind, to begin drawing from. */

import type { Board, Movement } from "../engine/types";

function bare(movement: Movement, start: string, goal = start): Board {
  const squares = (grid: string): string[][] => grid.split("/").map((row) => [...row]);
  return { title: "", pieces: "cells", movement, exceptions: [], start: squares(start), goal: squares(goal) };
}

function blocks(movement: Movement, start: string, goal: string): Board {
  return { ...bare(movement, start, goal), pieces: "blocks" };
}

export const FRESH_STARTS = {
  toys: bare("step", "..../..../..../...."),
  tiles: bare("step", ".../.../...", "123/456/78."),
  knights: bare("knight", "...../...../...../...../....."),
  blocks: blocks("glide", ".AA./.AA./..../..../....", "????/????/????/?AA?/?AA?"),
  cars: blocks(
    "car",
    "....../....../AA..../....../....../......",
    "??????/??????/????AA/??????/??????/??????",
  ),
};
