/** A bare puzzle of each kind, to begin drawing from. */

import type { Board, Movement } from "../engine/types";
import { FRESH_GRAPH } from "./graph/draw/edits";
import { bareLevel } from "./level/drawing";

function bare(movement: Movement, start: string, goal = start): Board {
  const squares = (grid: string): string[][] => grid.split("/").map((row) => [...row]);
  return { title: "", pieces: "cells", movement, exceptions: [], start: squares(start), goal: squares(goal) };
}

function blocks(movement: Movement, start: string, goal: string): Board {
  return { ...bare(movement, start, goal), pieces: "blocks" };
}

function maze(rows: number, columns: number): Board {
  const grid = (place: number): string =>
    Array.from({ length: rows }, (_, row) =>
      (row === rows >> 1 ? `${".".repeat(place)}S` : "").padEnd(columns, "."),
    ).join("/");
  return bare("step", grid(2), grid(columns - 3));
}

export const FRESH_STARTS = {
  graph: FRESH_GRAPH,
  maze: maze(15, 21),
  sokoban: bareLevel("sokoban", 8, 10),
  dots: bareLevel("dots", 9, 13),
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
