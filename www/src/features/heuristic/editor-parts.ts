/** What stands round the editor: the choice of language, the note on what a function is given, and what it printed. */

import { html, nothing, type TemplateResult } from "lit";
import { LANGUAGE_NAMES, LANGUAGES, type Language } from "../../engine/code";
import type { Printed } from "../../engine/sandbox/printout";
import type { Description } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { type Content, select } from "../../ui/controls";
import { offeredHeuristics } from "../strategy/heuristics";
import { ownWords } from "./words";

export function languagePicker(
  language: Language,
  lang: Lang,
  choose: (language: Language) => void,
): TemplateResult {
  const options = LANGUAGES.map((one) => [one, LANGUAGE_NAMES[one]] as const);
  return select(ownWords[lang].language, options, language, choose);
}

/** Says which language is expected, what the function is given, and which modules there are. */
export function editorNote(
  puzzle: Description,
  language: Language,
  allowsEstimate: boolean,
  lang: Lang,
): TemplateResult {
  const words = ownWords[lang];
  const prefix = language === "python" ? "state." : "";
  const sentences = [
    words.expects[language],
    gridOf(puzzle.board).rules
      ? words.levelHelp(prefix, language === "python" ? "(row, column)" : "[row, column]")
      : words.help(prefix),
    allowsEstimate ? words.estimates(prefix, offeredHeuristics(puzzle).join(", ")) : words.noEstimate,
    words.tools[language],
  ];
  const parts = sentences.join(words.space).split("`");
  return html`${parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}

export function printout({ text, isCut }: Printed, lang: Lang): Content {
  if (!text) return nothing;
  const words = ownWords[lang];
  return html`<div class="printout">
    <p class="muted">${isCut ? words.printedFirst : words.printed}</p>
    <pre role="region" tabindex="0" aria-label=${words.printed}>${text}</pre>
  </div>`;
}
