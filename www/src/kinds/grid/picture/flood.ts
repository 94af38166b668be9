/** A search, painted on the cells of its maze. */

import { type SVGTemplateResult, svg } from "lit";
import type { Board } from "../../../engine/types";
import { placeIn } from "../maze";
import { cellNumbered, sameCell, sizeOf } from "../squares";
import { centre } from "./annotations";
import { runsOf } from "./runs";
import type { Flood } from "./scene";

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

/** The number that decides is in the middle of its cell, with g and h above it if it is their sum. */
export function floodNumbers({ values, ranks }: Flood, { start, goal }: Board): SVGTemplateResult[] {
  return values.map(([place, g, h, f]) => {
    const cell = cellNumbered(start, place);
    if (sameCell(cell, placeIn(start)) || sameCell(cell, placeIn(goal))) return svg``;
    if (ranks !== "f")
      return svg`<text class="number-main" transform=${centre(cell)} font-size="40">${ranks === "g" ? g : h}</text>`;
    return svg`<g transform=${centre(cell)}>
      <text class="number-part" x="-27" y="-29" font-size="26">${g}</text>
      <text class="number-part" x="27" y="-29" font-size="26">${h}</text>
      <text class="number-main" x="4" y="12" font-size="40">${+f.toFixed(1)}</text></g>`;
  });
}
