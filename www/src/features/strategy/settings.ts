import { html, type TemplateResult } from "lit";
import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import { menuGroup } from "../../ui/menu-group";
import { resetButton } from "./reset";
import { pickSearch } from "./search-step";
import { tiesPicker, variantSwitches } from "./variants";
import { weightField } from "./weight";
import { searchWords } from "./words";

/** The rarer settings of a search, as a group of a menu. */
export function searchSettings(context: Context, strategy: Strategy): TemplateResult {
  const settings = html`${weightField(context, strategy)}${searchTies(context, strategy)}${variantSwitches(context, strategy)}${resetButton(context)}`;
  return menuGroup(searchWords[context.language].settings, settings);
}

export function searchTies(context: Context, { ties }: Strategy): TemplateResult {
  return tiesPicker(context, ties, (rule) => context.dispatch(pickSearch({ ties: rule })));
}
