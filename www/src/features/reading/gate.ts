/** The choice between the readings of a pasted text, as small pictures. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Context, EMPTY_LAYOUT, type Layout, type View } from "../../core/view";
import type { Candidate } from "../../engine/types";
import { sentenceOf } from "../../i18n/messages";
import { paragraph } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { button } from "../../ui/controls";
import { ignoreRepeatedPresses } from "../../ui/repeated-clicks";
import { chooseReading, dropQuestion, isOnShow, readingsOf } from "./state";
import { readingWords } from "./words";

function readingChoices(context: Context, text: string): TemplateResult {
  const { state, language } = context;
  const words = readingWords[language];
  const choice = (reading: Candidate): TemplateResult => {
    const { board, count, description, doubt } = reading;
    const told = description.map((message) => sentenceOf(message, language));
    const isChosen = isOnShow(state, text, reading);
    const choose = (event: MouseEvent): void => {
      ignoreRepeatedPresses(event);
      context.dispatch(isChosen ? dropQuestion : chooseReading(text, reading));
    };
    return html`<button type="button" class="button reading" aria-pressed=${isChosen} @click=${choose}>
      <span class="pictures" aria-hidden="true">${guard([board], () => kindOf(board).pictures.whole(board))}</span>
      <span>${paragraph([...told, count > 1 && words.count(count)], language)}
        ${doubt ? html`<span class="muted">${sentenceOf(doubt, language)}</span>` : nothing}</span>
    </button>`;
  };
  return html`<div class="readings" role="group" aria-label=${words.question}>
    <p class="title">${words.question}</p>
    ${readingsOf(text).map(choice)}
  </div>`;
}

/** Stands in for the mode until the reader has chosen. The board behind it stays as it was. */
export function readingGate(context: Context): View {
  const cancel = (): void => context.dispatch(dropQuestion);
  const render = (): Layout => ({
    ...EMPTY_LAYOUT,
    stage: readingChoices(context, context.state.asking ?? ""),
    bar: button({ label: readingWords[context.language].cancel, action: cancel }),
    wide: true,
  });
  const key = (pressed: string): boolean => {
    if (pressed === "Escape") cancel();
    return pressed === "Escape";
  };
  context.announcer.say(readingWords[context.language].question);
  return { render, key };
}
