/** What an audit found, in words and boards. The lab and its picture both show it. */

import { core } from "../../engine/core";
import type { Audit, Counterexample } from "../../engine/types";
import { auditWords, auditWordsOn } from "../../i18n/audit";
import type { Lang } from "../../i18n/table";
import type { Costed } from "../../model/costs";
import { moveName } from "../../model/squares";
import { type Scene, shapeOn, still } from "../../render/scene";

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

export function exhibitOf(
  { puzzle, h, distance, fall }: Counterexample,
  lang: Lang,
): { scene: Scene; text: string } {
  const { board } = core.describe(puzzle);
  const words = auditWordsOn(board, lang);
  const arrows = fall
    ? [{ ...fall[0], shape: shapeOn(board, board.start, fall[0].from), kind: "further" }]
    : [];
  const scene = { ...still(board, board.start), arrows };
  const text = fall
    ? words.falls(moveName(board.start, fall[0]), h, fall[1], distance)
    : words.exceeds(h, distance);
  return { scene, text };
}
