/** Which answer a tap on a flooded maze gives. */

import type { Board } from "../../engine/types";
import { FLOOD_KINDS } from "../../kinds/grid/picture/flood";
import { type Cell, cellNumbered, sameCell, sizeOf } from "../../kinds/grid/squares";
import type { Candidate } from "./choices";

const WAITING = Object.entries(FLOOD_KINDS).find(([, kind]) => kind === "frontier")?.[0];

/**
 * The frontier cell that a tap means: the one under it, or else the nearest whose middle is within `reach`.
 * The point and the reach are measured in cells. `marks` has a letter for each cell, as in a frame's flood.
 */
export function tappedCell(board: Board, marks: string, point: Cell, reach: number): Cell | undefined {
  const waiting = [...marks].flatMap((mark, place) =>
    mark === WAITING ? [cellNumbered(board.start, place)] : [],
  );
  const under = waiting.find((cell) => sameCell(cell, [Math.floor(point[0]), Math.floor(point[1])]));
  const gap = ([row, column]: Cell): number => Math.hypot(row + 0.5 - point[0], column + 0.5 - point[1]);
  return under ?? waiting.filter((cell) => gap(cell) <= reach).sort((one, other) => gap(one) - gap(other))[0];
}

/** An answer is a node's id. A frame gives no id for a cell far back in the frontier, so that is stored below 0. */
export function answerAt(board: Board, options: readonly Candidate[], cell: Cell): number {
  const listed = options.find((node) => sameCell(cell, node.cell ?? undefined));
  return listed?.id ?? -1 - (cell[0] * sizeOf(board.start).columns + cell[1]);
}

/** The cell of an answer that is none of the options. */
export function unlistedCell(board: Board, answer: number | undefined): Cell | undefined {
  return answer !== undefined && answer < 0 ? cellNumbered(board.start, -1 - answer) : undefined;
}
