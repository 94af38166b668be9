import type { Choice } from "../engine/catalogue";
import { searchWords } from "../i18n/search";
import type { Lang } from "../i18n/table";

/** An algorithm with its settings, as in "A* ×2 · Matching". */
export function methodName(
  { algorithm, heuristic, weight = 1, treeSearch, noReopen }: Choice,
  lang: Lang,
): string {
  const { algorithms, heuristics, variants } = searchWords[lang];
  const name = `${algorithms[algorithm]}${weight === 1 ? "" : ` ×${weight}`}`;
  const variant = (treeSearch && variants.treeSearch) || (noReopen && variants.noReopen);
  return [name, heuristic && heuristics[heuristic], variant].filter(Boolean).join(" · ");
}
