import { mdiRestore } from "@mdi/js";
import { nothing } from "lit";
import { hasChoices, resetChoices } from "../../core/choosing";
import type { Context } from "../../core/view";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { searchStep } from "./search-step";
import { searchWords } from "./words";

/** The button that goes back to the usual choices for this family of puzzles. It shows once there are others. */
export function resetButton(context: Context, kind: "quiet" | "bare" = "quiet"): Content {
  if (!hasChoices(context.state)) return nothing;
  const { reset, resetHint } = searchWords[context.language];
  const action = (): void => context.dispatch(resetChoices, searchStep.goTo(0));
  return button({ kind, icon: mdiRestore, label: reset, hint: resetHint, action });
}
