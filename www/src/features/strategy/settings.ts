import { html, type TemplateResult } from "lit";
import type { Context } from "../../core/view";
import type { Strategy } from "../../engine/catalogue";
import { menuGroup } from "../../ui/menu-group";
import { resetButton } from "./reset";
import { variantSwitches } from "./variants";
import { weightField } from "./weight";
import { searchWords } from "./words";

/** The rarer settings of a search, as a group of a menu. */
export function searchSettings(context: Context, strategy: Strategy): TemplateResult {
  const settings = html`${weightField(context, strategy)}${variantSwitches(context, strategy)}${resetButton(context)}`;
  return menuGroup(searchWords[context.language].settings, settings);
}
