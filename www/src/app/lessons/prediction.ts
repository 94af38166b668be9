/** A question that takes the reader's answer before it shows ours. */

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import type { Bookmark, Guess } from "./bookmark";
import type { Question } from "./content";
import { lessonWords } from "./words";

/** An answer is kept with the browser's entry, which has little room. */
const LONGEST_ANSWER = 300;

export class Prediction {
  readonly #box = createRef<HTMLElement>();
  readonly #field = createRef<HTMLInputElement>();
  /** Whether the reader has asked for our answer with the field empty. */
  #isNudged = false;

  constructor(
    private readonly section: number,
    private readonly bookmark: Bookmark,
    private readonly changed: () => void,
  ) {}

  get isAnswered(): boolean {
    return this.bookmark.place.revealed.includes(this.section);
  }

  /** `ours` is the markup of the point that answers the question. */
  render(question: Question, ours: string, lang: Lang): TemplateResult {
    const id = `prediction-${this.section}`;
    const guard = { handleEvent: dropSecondClick, capture: true };
    return html`<div class="predict" role="group" tabindex="-1" aria-labelledby=${id} ${ref(this.#box)} @click=${guard}>
      <p id=${id} class="asked"><b>${lessonWords[lang].predict}</b> ${unsafeHTML(question.html)}</p>
      ${this.isAnswered ? nothing : this.#inputs(question, lang)}
      <div aria-live="polite">${this.isAnswered ? this.#answers(question, ours, lang) : this.#nudge(lang)}</div>
      ${this.isAnswered ? button({ kind: "quiet", label: lessonWords[lang].again, action: () => this.#retract() }) : nothing}
    </div>`;
  }

  #inputs({ choices }: Question, lang: Lang): TemplateResult {
    const words = lessonWords[lang];
    const pass = button({ kind: "quiet", label: words.pass, action: () => this.#commit({}) });
    if (choices) {
      const choice = ({ text }: { text: string }, chosen: number): TemplateResult =>
        button({ label: text, action: () => this.#commit({ chosen }) });
      return html`<div class="guess">${choices.map(choice)}${pass}</div>`;
    }
    // Not a form: a sandboxed frame may not submit one. An input method uses Enter to finish a word.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && !event.isComposing) this.#commitTyped();
    };
    return html`<div class="guess">
      <input type="text" autocomplete="off" enterkeyhint="done" maxlength=${LONGEST_ANSWER}
        aria-label=${words.yours} placeholder=${words.yours} ${ref(this.#field)} @keydown=${onKey} />
      ${button({ kind: "primary", label: words.compare, action: () => this.#commitTyped() })}${pass}
    </div>`;
  }

  #nudge(lang: Lang): TemplateResult | typeof nothing {
    return this.#isNudged ? html`<p class="nudge">${lessonWords[lang].answerFirst}</p>` : nothing;
  }

  /** Only a choice can be marked. An earlier release kept no answer, so ours may stand alone. */
  #answers({ choices }: Question, ours: string, lang: Lang): TemplateResult {
    const words = lessonWords[lang];
    const guess = this.bookmark.place.guesses?.[this.section];
    const choice = guess?.chosen === undefined ? undefined : choices?.[guess.chosen];
    const mark =
      choice &&
      html` <strong class=${choice.isRight ? "right" : "wrong"}>${choice.isRight ? words.right : words.wrong}</strong>`;
    const yours =
      guess &&
      html`<div><dt>${words.yours}</dt><dd>${choice?.text ?? guess.typed ?? words.pass}${mark}</dd></div>`;
    return html`<dl class="answers">${yours}<div class="ours"><dt>${words.ours}</dt><dd>${unsafeHTML(ours)}</dd></div></dl>`;
  }

  #commitTyped(): void {
    const typed = this.#field.value?.value.trim();
    if (typed) {
      this.#commit({ typed });
      return;
    }
    this.#isNudged = true;
    this.#field.value?.focus();
    this.changed();
  }

  #commit(guess: Guess): void {
    const { revealed, guesses } = this.bookmark.place;
    this.bookmark.mark({
      revealed: [...revealed, this.section],
      guesses: { ...guesses, [this.section]: guess },
    });
    this.#showAnew();
  }

  #retract(): void {
    const { revealed, guesses } = this.bookmark.place;
    this.bookmark.mark({
      revealed: revealed.filter((section) => section !== this.section),
      guesses: { ...guesses, [this.section]: undefined },
    });
    this.#showAnew();
  }

  /** The control that was used is about to go, so the box takes the focus. */
  #showAnew(): void {
    this.#isNudged = false;
    this.#box.value?.focus({ preventScroll: true });
    this.changed();
  }
}

/** The first click of a double click replaces the buttons, and the second must not press a new one. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
