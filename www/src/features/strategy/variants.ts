import { mdiFlagCheckered, mdiLockOutline, mdiRepeat } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Method } from "../../core/state";
import type { Context } from "../../core/view";
import type { Switch } from "../../engine/catalogue";
import { findAlgorithm, propertiesOf, type UncheckedStrategy } from "../../engine/catalogue";
import type { Algorithm } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Content } from "../../ui/controls";
import { button, select } from "../../ui/controls";
import { methodsOf } from "./heuristics";
import { pickSearch } from "./search-step";
import { searchWords } from "./words";

const ICONS = { treeSearch: mdiRepeat, noReopen: mdiLockOutline, earlyGoal: mdiFlagCheckered };

/** With no visited set there is nothing to reopen, so each of these turns the other off. */
const RIVALS: Partial<Record<Switch, Method>> = {
  treeSearch: { noReopen: false },
  noReopen: { treeSearch: false },
};

/** The switches for the ways in which books differ, where any of these algorithms has them. */
export function switchButtons(
  algorithms: readonly Algorithm[],
  chosen: Method,
  lang: Lang,
  pick: (change: Method) => void,
): TemplateResult {
  const toggle = (name: Switch, property: "canForget" | "reopens" | "canTestEarly"): Content =>
    algorithms.some((algorithm) => propertiesOf(algorithm)[property])
      ? button({
          kind: "quiet",
          icon: ICONS[name],
          label: searchWords[lang].variants[name],
          pressed: Boolean(chosen[name]),
          action: () => pick({ ...RIVALS[name], [name]: !chosen[name] }),
        })
      : nothing;
  return html`${toggle("treeSearch", "canForget")}${toggle("noReopen", "reopens")}${toggle("earlyGoal", "canTestEarly")}`;
}

export function variantSwitches(context: Context, strategy: UncheckedStrategy): Content {
  const known = findAlgorithm(strategy.algorithm);
  if (!known) return nothing;
  return switchButtons([known], strategy, context.language, (change) => context.dispatch(pickSearch(change)));
}

/** The rule for ties. A puzzle that has a usual order of its own lists that first, under no name. */
export function tiesPicker(
  { puzzle, language }: Pick<Context, "puzzle" | "language">,
  chosen: string | undefined,
  pick: (ties: string) => void,
): TemplateResult {
  const words = searchWords[language];
  const { ties, defaultTies } = methodsOf(puzzle);
  const usual = defaultTies ? words.tieRules[defaultTies] : words.tieRules.usual;
  const others = ties
    .filter((rule) => rule !== defaultTies)
    .map((rule) => [rule, words.tieRules[rule]] as const);
  return select<string>(
    words.ties,
    [["", usual], ...others],
    chosen === defaultTies ? "" : (chosen ?? ""),
    pick,
  );
}
