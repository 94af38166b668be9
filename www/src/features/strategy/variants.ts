import { mdiLockOutline, mdiRepeat } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Context } from "../../core/view";
import { findAlgorithm, propertiesOf, type UncheckedStrategy, type VARIANTS } from "../../engine/catalogue";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { pickSearch } from "./search-step";
import { searchWords } from "./words";

/** The switches for the classic failures, where the algorithm has them. Turning one on turns the other off. */
export function variantSwitches(context: Context, strategy: UncheckedStrategy): Content {
  const known = findAlgorithm(strategy.algorithm);
  if (!known) return nothing;
  const { canForget, reopens } = propertiesOf(known);
  const toggle = (name: keyof typeof VARIANTS, icon: string): TemplateResult =>
    button({
      kind: "quiet",
      icon,
      label: searchWords[context.language].variants[name],
      pressed: Boolean(strategy[name]),
      action: () =>
        context.dispatch(pickSearch({ treeSearch: false, noReopen: false, [name]: !strategy[name] })),
    });
  return html`${canForget ? toggle("treeSearch", mdiRepeat) : nothing}${reopens ? toggle("noReopen", mdiLockOutline) : nothing}`;
}
