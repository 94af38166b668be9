import { nothing, type TemplateResult } from "lit";
import { shareWords } from "../i18n/share";
import type { Lang } from "../i18n/table";
import { alert } from "../render/status";
import { mistakeOf } from "../state/shown";
import type { State } from "../state/state";

/** For a dialog about the board on show, which is not the one meant while the text box has a mistake. */
export function mistakeNotice(state: State, lang: Lang): TemplateResult | typeof nothing {
  return mistakeOf(state) ? alert(shareWords[lang].mistake) : nothing;
}
