import type { Strategy } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { searchWords } from "./words";

/** An algorithm with its settings, as in "Weighted A*, w = 2 · Matching". */
export function strategyName(
  { algorithm, heuristic, weight = 1, treeSearch, noReopen }: Strategy,
  lang: Lang,
): string {
  const { algorithms, heuristics, variants, weighted } = searchWords[lang];
  const name = weight === 1 ? algorithms[algorithm] : weighted(algorithms[algorithm], weight);
  const variant = (treeSearch && variants.treeSearch) || (noReopen && variants.noReopen);
  return [name, heuristic && heuristics[heuristic], variant].filter(Boolean).join(" · ");
}
