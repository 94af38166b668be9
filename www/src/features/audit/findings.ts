/** What an audit found, in words and boards. */

import type { Audit, Counterexample } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridIn, gridKindOf } from "../../kinds";
import type { Costed } from "../../kinds/grid/costs";
import { type Scene, shapeOn, still } from "../../kinds/grid/picture/scene";
import { cellNamed, moveName } from "../../kinds/grid/squares";
import { auditWords, auditWordsOn } from "./words";

export const PROPERTIES = ["overestimate", "inconsistency"] as const;
export type Property = (typeof PROPERTIES)[number];

export function statusOf(audit: Audit, property: Property): "proved" | "unproved" | "refuted" {
  if (audit[property]) return "refuted";
  return audit.whole ? "proved" : "unproved";
}

/** Says which states were checked. */
export function scopeOf({ whole, checked, radius, farthest }: Audit, board: Costed, lang: Lang): string {
  const words = auditWordsOn(board, lang);
  const sample = radius < farthest ? words.sample : words.near;
  return whole ? words.whole(checked) : sample(radius, checked);
}

/** What can be said of a property that has no counterexample. */
export function assuranceOf({ whole, checked }: Audit, lang: Lang): string {
  return auditWords[lang][whole ? "proved" : "unproved"](checked);
}

/** Rounds h for display. It keeps enough digits to show any excess that an audit counts, and drops rounding error. */
export function rounded(h: number): number {
  return Number(h.toPrecision(12));
}

/** A state that shows a flaw or a lead, with its sentence. */
export interface Exhibit {
  readonly scene: Scene;
  readonly text: string;
  /** Whether the text names a cell, which must then be easy to find. */
  readonly namesCell?: boolean;
}

export function exhibitOf({ puzzle, h, distance, fall }: Counterexample, lang: Lang): Exhibit {
  const board = gridIn(puzzle);
  const words = auditWordsOn(board, lang);
  const arrows = fall
    ? [{ ...fall[0], shape: shapeOn(board, board.start, fall[0].from), kind: "further" }]
    : [];
  const name = gridKindOf(board).nameOf(board.start);
  const where = name ? words.at(name) : words.here;
  const scene = { ...still(board, board.start), arrows };
  const text = fall
    ? words.falls(where, moveName(board.start, fall[0]), rounded(h), rounded(fall[1]), distance)
    : words.exceeds(where, rounded(h), distance);
  if (!name) return { scene, text };
  const marks = [{ cell: cellNamed(board.start, name), kind: "ring" }];
  return { scene: { ...scene, marks, coordinates: true }, text, namesCell: true };
}
