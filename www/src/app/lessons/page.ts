import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import type { Page, Setting } from "../page";
import { BoardRow } from "./boards";
import { Bookmark } from "./bookmark";
import type { Figures, LessonExercise, Part, Question, Section } from "./content";
import { onwardFrom } from "./lessons";
import { Prediction } from "./prediction";
import { LessonShow } from "./show";
import { type Lesson, placeInTrack } from "./tracks";

/** Where a part stands: the numbers of its section and of the part within that. It is the same in every language. */
type Spot = "cover" | `${number} ${number}`;

/** A lesson, to scroll through. */
export class LessonPage implements Page {
  readonly slides: LessonShow;
  /** The rows of figures, by their spot, so that a figure keeps its state when the language changes. */
  readonly #rows = new Map<Spot, BoardRow>();
  /** The predictions, by the number of their section, which has at most one. */
  readonly #predictions = new Map<number, Prediction>();
  readonly #bookmark: Bookmark;
  readonly #article = createRef();

  constructor(
    private readonly lesson: Lesson,
    private readonly scope: Scope,
  ) {
    this.#bookmark = new Bookmark(scope);
    this.slides = new LessonShow(lesson, this.#bookmark, scope.changed);
  }

  title(lang: Lang): string {
    return this.lesson.texts[lang].title;
  }

  opened(): void {
    this.#bookmark.open(() => [...(this.#article.value?.querySelectorAll("section") ?? [])]);
  }

  render(setting: Setting): TemplateResult {
    if (setting.presenting) return this.slides.render(setting);
    const { lang } = setting;
    const text = this.lesson.texts[lang];
    const { heading, offer } = onwardFrom(this.lesson, lang);
    return html`<article class="lesson" ${ref(this.#article)}>
      <div class="cover">
        <div>
          <p class="place muted">${placeInTrack(this.lesson, lang)}</p>
          <h2>${text.title}</h2>
          <p class="summary muted">${text.summary}</p>
        </div>
        ${this.#row(text.cover, "cover").render(setting)}
      </div>
      ${text.sections.map((section, index) => this.#section(section, index, setting))}
      <h3>${heading}</h3>
      ${offer}
    </article>`;
  }

  #section({ title, parts }: Section, section: number, setting: Setting): TemplateResult {
    const draw = (one: Part, part: number): unknown => {
      if (parts[part - 1]?.kind === "question") return nothing;
      if (one.kind !== "question") return this.#part(one, `${section} ${part}`, setting);
      // The point after a question is our answer, and stands beside the reader's.
      const ours = parts[part + 1];
      return this.#prediction(section).render(one, ours?.kind === "point" ? ours.html : "", setting.lang);
    };
    const asked = parts.findIndex(({ kind }) => kind === "question");
    const shown = asked < 0 || this.#prediction(section).isAnswered ? parts : parts.slice(0, asked + 1);
    return html`<section>
      <h3>${title}</h3>
      ${shown.map(draw)}
    </section>`;
  }

  #part(part: Exclude<Part, Question>, spot: Spot, setting: Setting): unknown {
    switch (part.kind) {
      case "text":
      case "table":
        return unsafeHTML(part.html);
      case "point":
        return html`<p class="point">${unsafeHTML(part.html)}</p>`;
      case "code":
      case "program":
        return html`<pre tabindex="0"><code>${part.text}</code></pre>`;
      case "figures":
        return this.#row(part, spot).render(setting);
      case "exercise":
        // Presenting leaves out the tabs, which would lead away from the exercise.
        return html`<div class="exercise">${this.#row(part, spot).render({ ...setting, presenting: true })}</div>`;
    }
  }

  #prediction(section: number): Prediction {
    const prediction =
      this.#predictions.get(section) ?? new Prediction(section, this.#bookmark, this.scope.changed);
    this.#predictions.set(section, prediction);
    return prediction;
  }

  #row(part: Figures | LessonExercise, spot: Spot): BoardRow {
    const row =
      this.#rows.get(spot) ??
      (part.kind === "figures" ? new BoardRow(part.boards, part.readingStop) : new BoardRow([part.board], 0));
    this.#rows.set(spot, row);
    return row;
  }
}
