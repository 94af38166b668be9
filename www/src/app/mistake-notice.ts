import { nothing, type TemplateResult } from "lit";
import { mistakeOf } from "../core/shown";
import type { State } from "../core/state";
import type { Lang } from "../i18n/table";
import { alert } from "../ui/status";
import { shareWords } from "./share/words";

/** For a dialog about the board on show, which is not the one meant while the text box has a mistake. */
export function mistakeNotice(state: State, lang: Lang): TemplateResult | typeof nothing {
  return mistakeOf(state) ? alert(shareWords[lang].mistake) : nothing;
}
