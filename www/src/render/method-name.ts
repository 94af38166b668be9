import type { Choice } from "../engine/catalogue";
import { searchWords } from "../i18n/search";
import type { Lang } from "../i18n/table";

/** An algorithm with its settings, as in "A* ×2 · Matching". */
export function methodName({ algorithm, heuristic, weight = 1 }: Choice, lang: Lang): string {
  const { algorithms, heuristics } = searchWords[lang];
  const name = `${algorithms[algorithm]}${weight === 1 ? "" : ` ×${weight}`}`;
  return heuristic ? `${name} · ${heuristics[heuristic]}` : name;
}
