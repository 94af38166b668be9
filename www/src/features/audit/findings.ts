/** What an audit found, in words and boards. */

import type { Audit, Counterexample } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridIn, gridKindOf } from "../../kinds";
import type { Costed } from "../../kinds/grid/costs";
import { type Scene, shapeOn, still } from "../../kinds/grid/picture/scene";
import { cellNamed, moveName } from "../../kinds/grid/squares";
import { searchWords } from "../strategy/words";
import type { Overlay } from "./job";
import { auditWords, auditWordsOn } from "./words";

export const PROPERTIES = ["overestimate", "inconsistency"] as const;
export type Property = (typeof PROPERTIES)[number];

export function statusOf(audit: Audit, property: Property): "proved" | "unproved" | "refuted" {
  if (audit[property]) return "refuted";
  return audit.whole ? "proved" : "unproved";
}

/** Which positions were checked. */
export function scopeOf({ whole, checked, radius, farthest }: Audit, board: Costed, lang: Lang): string {
  const words = auditWordsOn(board, lang);
  const sample = radius < farthest ? words.sample : words.near;
  return whole ? words.whole(checked) : sample(radius, checked);
}

/** What can be said of a property that has no counterexample. */
export function assuranceOf({ whole, checked }: Audit, lang: Lang): string {
  return auditWords[lang][whole ? "proved" : "unproved"](checked);
}

/** Enough digits to show any excess that an audit counts, and none that are rounding error. */
function shown(h: number): number {
  return Number(h.toPrecision(12));
}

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
    ? words.falls(where, moveName(board.start, fall[0]), shown(h), shown(fall[1]), distance)
    : words.exceeds(where, shown(h), distance);
  if (!name) return { scene, text };
  const marks = [{ cell: cellNamed(board.start, name), kind: "ring" }];
  return { scene: { ...scene, marks, coordinates: true }, text, namesCell: true };
}

/** Which of two heuristics dominates. If neither does, a position for each shows it. */
export function dominanceOf(
  { names, dominance }: Overlay,
  lang: Lang,
): { headline: string; detail: string; exhibits: Exhibit[] } {
  const words = auditWords[lang];
  const [one = "", other = ""] = names.map((name) => searchWords[lang].heuristics[name]);
  const { whole, checked } = dominance;
  const [first, second] = dominance.leads;
  if (first && second) {
    const exhibits = [first, second].map(({ puzzle, values }) => {
      const board = gridIn(puzzle);
      return {
        scene: still(board, board.start),
        text: `${one} = ${shown(values[0])} · ${other} = ${shown(values[1])}`,
      };
    });
    return {
      headline: words.neither,
      detail: words.eachLeads(one, first.positions, other, second.positions),
      exhibits,
    };
  }
  const lead = first ?? second;
  if (!lead) return { headline: words.alike(whole), detail: words.sameOn(checked, whole), exhibits: [] };
  const headline = first ? words.dominates(one, other, whole) : words.dominates(other, one, whole);
  return { headline, detail: words.leadsOn(lead.positions, checked, whole), exhibits: [] };
}
