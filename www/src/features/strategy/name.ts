import type { Strategy } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { searchWords } from "./words";

/** An algorithm with its settings, as in "A* ×2 · Matching". */
export function strategyName(
  { algorithm, heuristic, weight = 1, treeSearch, noReopen }: Strategy,
  lang: Lang,
): string {
  const { algorithms, heuristics, variants } = searchWords[lang];
  const name = `${algorithms[algorithm]}${weight === 1 ? "" : ` ×${weight}`}`;
  const variant = (treeSearch && variants.treeSearch) || (noReopen && variants.noReopen);
  return [name, heuristic && heuristics[heuristic], variant].filter(Boolean).join(" · ");
}
