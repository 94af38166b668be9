import { mdiLockOutline, mdiRepeat } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { findAlgorithm, propertiesOf, type UncheckedChoice, type VARIANTS } from "../../engine/catalogue";
import { searchWords } from "../../i18n/search";
import { button } from "../../render/controls";
import { pickSearch } from "../../state/picking";
import type { Content, Context } from "../mode";

/** The switches for the classic failures, where the algorithm has them. Turning one on turns the other off. */
export function variantSwitches(context: Context, choice: UncheckedChoice): Content {
  const known = findAlgorithm(choice.algorithm);
  if (!known) return nothing;
  const { canForget, reopens } = propertiesOf(known);
  const toggle = (name: keyof typeof VARIANTS, icon: string): TemplateResult =>
    button({
      kind: "quiet",
      icon,
      label: searchWords[context.language].variants[name],
      pressed: Boolean(choice[name]),
      action: () =>
        context.dispatch(pickSearch({ treeSearch: false, noReopen: false, [name]: !choice[name] })),
    });
  return html`${canForget ? toggle("treeSearch", mdiRepeat) : nothing}${reopens ? toggle("noReopen", mdiLockOutline) : nothing}`;
}
