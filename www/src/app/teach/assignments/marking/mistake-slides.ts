import type { TemplateResult } from "lit";
import { html } from "lit";
import type { Delta } from "../../../../core/playhead/group.js";
import type { Scope } from "../../../../engine/scope.js";
import type { Lang } from "../../../../i18n/table.js";
import { paragraph } from "../../../../i18n/table.js";
import type { Slides } from "../../../present/slides.js";
import { markedView, questionHeading, unmarkedView } from "../answers/answer-view.js";
import type { MarkedScript } from "./class.js";
import type { Commonest } from "./commonest.js";
import { commonestOf } from "./commonest.js";
import { Explaining } from "./explaining.js";
import { markingWords } from "./words.js";

/** A question's commonest wrong answer, with the question's index. */
export interface CommonMistake extends Commonest {
  readonly question: number;
}

export function commonMistakes(scripts: readonly MarkedScript[]): CommonMistake[] {
  return (scripts[0]?.answers ?? []).flatMap((_, question) => {
    const commonest = commonestOf(scripts.flatMap(({ answers }) => answers[question] ?? []));
    return commonest ? [{ ...commonest, question }] : [];
  });
}

/** The commonest wrong answers, for the projector. They name nobody. Each is shown bare first, so that the class can look for its mistake. */
export class MistakeSlides implements Slides {
  readonly element = undefined;
  readonly #explaining: Explaining;
  /** Each mistake has two slides. */
  #slide = 0;

  constructor(
    readonly mistakes: readonly CommonMistake[],
    private readonly scope: Scope,
  ) {
    this.#explaining = new Explaining(scope);
  }

  get #index(): number {
    return Math.floor(this.#slide / 2);
  }

  begin(): void {
    this.goTo(this.#index);
  }

  goTo(index: number): void {
    this.#show(2 * index);
  }

  turn(delta: Delta): void {
    this.#show(Math.min(Math.max(this.#slide + delta, 0), 2 * this.mistakes.length - 1));
  }

  place(lang: Lang): string {
    return markingWords[lang].place(this.#index + 1, this.mistakes.length);
  }

  render(lang: Lang): TemplateResult {
    const mistake = this.mistakes[this.#index];
    const marked = this.#explaining.shown;
    if (!mistake || !marked) return html``;
    const { posed, puzzle, answer } = marked;
    const words = markingWords[lang];
    const isRevealed = this.#slide % 2 === 1;
    return html`<div class="assignment stack mistake-slide">
      ${questionHeading(posed, mistake.question, puzzle.board, lang)}
      <p>${paragraph([words.madeBy(mistake.count, mistake.answered), !isRevealed && words.whereWrong], lang)}</p>
      ${isRevealed ? markedView(marked, lang) : unmarkedView({ posed, puzzle, answer }, lang)}
    </div>`;
  }

  #show(slide: number): void {
    this.#slide = slide;
    this.#explaining.show(this.mistakes[this.#index]?.example);
    this.scope.changed();
  }
}
