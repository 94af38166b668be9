/** What only a maze's picture has: the floor of a large one, its flag, and routes. */

import { mdiFlagVariant } from "@mdi/js";
import { nothing, type SVGTemplateResult, svg } from "lit";
import { remembered } from "../../../engine/remembered";
import type { Board } from "../../../engine/types";
import { isFine, longerSide, placeIn } from "../maze";
import { ANY, type Cell, sizeOf, WALL } from "../squares";
import { centre } from "./annotations";
import { runsOf } from "./runs";
import type { Scene, Trail } from "./scene";

/** On a longer side than this, a piece is too small to be found without a ring round it. */
const LONGEST_SIDE_UNRINGED = 24;

/** How many times as large as on a small board the frame and its coordinates are drawn, to look the same. */
export function frameScale(board: Board): number {
  return Math.max(longerSide(board) / 6, 1);
}

export const largeFloor = remembered(({ start }: Board): SVGTemplateResult => {
  const { rows, columns } = sizeOf(start);
  const across = start.slice(1).map((_, row) => `M0 ${row * 100 + 100}h${columns * 100}`);
  const down = Array.from({ length: columns - 1 }, (_, column) => `M${column * 100 + 100} 0v${rows * 100}`);
  return svg`<rect class="square" width=${columns * 100} height=${rows * 100} />
    <path class="ruling" d=${[...across, ...down].join("")} />`;
});

/** An open goal that shows no piece has no flag, so the cells on which the piece may end are marked. */
export const largeWalls = remembered((board: Board): SVGTemplateResult => {
  const { start, goal } = board;
  const exits = placeIn(goal) ? undefined : runsOf(goal).get(ANY);
  return svg`<path class="exits" d=${exits ?? ""} />
    <path class="wall ${isFine(board) ? "fine" : ""}" d=${runsOf(start).get(WALL) ?? ""} />`;
});

export function locator(board: Board, cell: Cell, kind: string): SVGTemplateResult | typeof nothing {
  const side = longerSide(board);
  if (side <= LONGEST_SIDE_UNRINGED) return nothing;
  return svg`<circle class="locator ${kind}" transform=${centre(cell)} r=${50 + side * 1.5} stroke-width=${side / 2} />`;
}

export function flag(board: Board): SVGTemplateResult | typeof nothing {
  const cell = placeIn(board.goal);
  if (!cell) return nothing;
  return svg`<g class="flag" transform=${centre(cell)}><circle r="42" />
    <path transform="scale(2.7) translate(-12.5 -12)" d=${mdiFlagVariant} /></g>${locator(board, cell, "home")}`;
}

export function trail({ cells, kind }: Trail, { board, flood }: Scene): SVGTemplateResult {
  // The dots of the best route keep clear of the numbers in the middle of the cells.
  const middle = kind === "best" && flood?.values.length ? 84 : 50;
  const points = cells.map(([row, column]) => `${column * 100 + middle},${row * 100 + middle}`).join(" ");
  // In a fine maze the line is wider than a cell, so that it keeps its width on the screen.
  const width = isFine(board) ? longerSide(board) * 0.8 : Math.min(12 + longerSide(board) * 0.7, 50);
  const dashes = kind === "best" ? `0 ${width * 1.7}` : nothing;
  return svg`<polyline class="way ${kind}" points=${points} stroke-width=${width} stroke-dasharray=${dashes} />`;
}
