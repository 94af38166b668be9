/** What a search knows of one cell of its maze. */

import { costAt } from "../../../kinds/grid/costs";
import { FLOOD_KINDS, type FloodKind } from "../../../kinds/grid/picture/flood";
import { at, type Cell, cellName, sizeOf, WALL } from "../../../kinds/grid/squares";
import { floodWords } from "../flood-words";
import { ranksOf } from "./flooded";
import { rounded, type SearchStep } from "./step";

type Standing = keyof typeof floodWords.en.stands;

const STANDINGS: Record<FloodKind, Standing> = {
  explored: "explored",
  "explored-back": "explored",
  frontier: "waiting",
  "frontier-back": "waiting",
  repeated: "repeated",
  "cut-off": "cut",
  earlier: "earlier",
  "earlier-odd": "earlier",
};

function standingOf({ board, frame }: SearchStep, cell: Cell, place: number): Standing {
  if (at(board.start, cell) === WALL) return "wall";
  const kind = Object.entries(FLOOD_KINDS).find(([letter]) => letter === frame.flood?.marks[place])?.[1];
  return kind ? STANDINGS[kind] : "unreached";
}

/** The core sends these only for a small maze. */
function valuesOf(view: SearchStep, place: number): string | undefined {
  const found = view.frame.flood?.values.find(([known]) => known === place);
  if (!found) return undefined;
  const [, g, h, f] = found;
  const rest = { g: [], h: [`h = ${rounded(h)}`], f: [`h = ${rounded(h)}`, `f = ${rounded(f)}`] };
  return [`g = ${g}`, ...rest[ranksOf(view)]].join(", ");
}

/** "in the frontier · g = 6, h = 5, f = 11". */
export function searchFacts(view: SearchStep, cell: Cell): string {
  const place = cell[0] * sizeOf(view.board.start).columns + cell[1];
  const standing = floodWords[view.lang].stands[standingOf(view, cell, place)];
  return [standing, valuesOf(view, place)].filter(Boolean).join(" · ");
}

/** The same, with the cell's name and its cost. */
export function cellFacts(view: SearchStep, cell: Cell): string {
  const cost = costAt(view.board, cell);
  const ground = cost > 1 ? ` · ${floodWords[view.lang].entering(cost)}` : "";
  return `${cellName(view.board.start, cell)}: ${searchFacts(view, cell)}${ground}`;
}
