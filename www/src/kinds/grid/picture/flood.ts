/**
 * A search, painted on the cells of its maze. The core sends each step's flood as one string, with a letter for each
 * cell.
 */

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Board } from "../../../engine/types";
import { placeIn } from "../maze";
import { type Cell, cellNumbered, sameCell, sizeOf } from "../squares";
import { centre } from "./annotations";
import { runsOf } from "./runs";
import type { Flood, Scene } from "./scene";

/** The class, and the key in a legend, for each of the core's letters. */
export const FLOOD_KINDS = {
  t: "explored",
  w: "frontier",
  T: "explored-back",
  W: "frontier-back",
  r: "repeated",
  c: "cut-off",
  e: "earlier",
  o: "earlier-odd",
} as const;

const UNTOUCHED = ".".charCodeAt(0);

export type FloodKind = (typeof FLOOD_KINDS)[keyof typeof FLOOD_KINDS];

export function floodCells({ marks }: Flood, { start }: Board): SVGTemplateResult[] {
  const { columns } = sizeOf(start);
  // Bytes are quicker to compare than the letters of a string.
  const bytes = new TextEncoder().encode(marks);
  const rows = start.map((_, row) => bytes.subarray(row * columns, (row + 1) * columns));
  const paths = runsOf(rows, UNTOUCHED);
  return Object.entries(FLOOD_KINDS).map(
    ([letter, kind]) => svg`<path class="flood ${kind}" d=${paths.get(letter.charCodeAt(0)) ?? ""} />`,
  );
}

/** The cells that show a number. The two ends of the maze have a piece and a flag on them. */
export function numberedCells({ board, flood }: Scene): { cell: Cell; value: number }[] {
  if (!flood) return [];
  const { start, goal } = board;
  return flood.values
    .map(([place, g, h, f]) => ({ cell: cellNumbered(start, place), value: { g, h, f }[flood.ranks] }))
    .filter(({ cell }) => !sameCell(cell, placeIn(start)) && !sameCell(cell, placeIn(goal)));
}

/** Each cell shows the one number that the search orders by. On the path it has a bead, so that the line does not cross it. */
export function floodNumbers(scene: Scene): SVGTemplateResult[] {
  const path = scene.trails?.find(({ kind }) => kind === "made")?.cells ?? [];
  return numberedCells(scene).map(({ cell, value }) => {
    const text = `${+value.toFixed(1)}`;
    const bead = path.some((step) => sameCell(step, cell)) ? svg`<circle class="bead" r="36" />` : nothing;
    return svg`<g transform=${centre(cell)}>${bead}
      <text class="cell-number" font-size=${text.length > 2 ? 30 : 44}>${text}</text></g>`;
  });
}
