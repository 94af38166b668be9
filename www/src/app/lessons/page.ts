import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import type { Page, Setting } from "../page";
import { BoardRow } from "./boards";
import type { Figures, LessonExercise, Part, Question, Section } from "./content";
import { type Lesson, lessonAfter, lessonList, lessons } from "./lessons";
import { Bookmark } from "./place";
import { Prediction } from "./prediction";
import { LessonShow } from "./show";
import { lessonWords } from "./words";

/** Which part of which section. It is the same in every language. */
interface Spot {
  readonly section: number;
  readonly part: number;
}

/** A lesson, to scroll through. */
export class LessonPage implements Page {
  readonly slides: LessonShow;
  /** The rows of figures, by their spot, so that a figure keeps its state when the language changes. */
  readonly #rows = new Map<string, BoardRow>();
  /** A section has at most one prediction. */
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
    const words = lessonWords[lang];
    const text = this.lesson.texts[lang];
    const next = lessonAfter(this.lesson);
    const onward = next ? [next] : lessons.filter((lesson) => lesson !== this.lesson);
    return html`<article class="lesson" ${ref(this.#article)}>
      <p class="muted">${words.place(lessons.indexOf(this.lesson) + 1, lessons.length)}</p>
      <h2>${text.title}</h2>
      <p class="summary muted">${text.summary}</p>
      ${text.sections.map((section, index) => this.#section(section, index, setting))}
      <h3>${next ? words.next : words.earlier}</h3>
      ${lessonList(lang, onward)}
    </article>`;
  }

  #section({ title, parts }: Section, section: number, setting: Setting): TemplateResult {
    const draw = (one: Part, part: number): unknown => {
      if (parts[part - 1]?.kind === "question") return nothing;
      if (one.kind !== "question") return this.#part(one, { section, part }, setting);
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
    const key = `${spot.section} ${spot.part}`;
    const row =
      this.#rows.get(key) ??
      (part.kind === "figures" ? new BoardRow(part.boards, part.opening) : new BoardRow([part.board], 0));
    this.#rows.set(key, row);
    return row;
  }
}
