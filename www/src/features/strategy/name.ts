import type { Strategy } from "../../engine/catalogue";
import { switchesOn, TIE_RULES } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { searchWords } from "./words";

/** An algorithm with its settings, as in "Weighted A*, w = 2 · Matching". */
export function strategyName(strategy: Strategy, lang: Lang): string {
  const { algorithm, heuristic, weight = 1 } = strategy;
  const { algorithms, heuristics, variants, weighted, tiesNamed } = searchWords[lang];
  const name = weight === 1 ? algorithms[algorithm] : weighted(algorithms[algorithm], weight);
  const switches = switchesOn(strategy).map((one) => variants[one]);
  const ties = TIE_RULES.find((rule) => rule === strategy.ties);
  return [name, heuristic && heuristics[heuristic], ...switches, ties && tiesNamed[ties]]
    .filter(Boolean)
    .join(" · ");
}
