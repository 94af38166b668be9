import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Lang } from "../../i18n/table";
import type { Setting } from "../page";
import type { Slides } from "../present/slides";
import { BoardRow } from "./boards";
import type { Figures, Stop } from "./content";
import { type ContentSlide, lessonSlides, type Slide } from "./deck";
import { type Lesson, lessonAfter, lessonList, lessons } from "./lessons";
import type { Bookmark } from "./place";
import { lessonWords } from "./words";

/** A lesson, presented. */
export class LessonShow implements Slides {
  readonly element = undefined;
  readonly takesEveryClick = true;
  /** Made afresh for each exhibit, so that nothing a reader has uncovered gives an answer away. */
  #onShow: BoardRow | undefined;

  constructor(
    private readonly lesson: Lesson,
    private readonly bookmark: Bookmark,
    private readonly changed: () => void,
  ) {}

  /** A lesson goes on from where it was left, unless it was given to its end. */
  begin(): void {
    this.#onShow = undefined;
    if (this.#press === this.#within(this.#press + 1)) this.restart();
  }

  restart(): void {
    this.turn(-this.#press);
  }

  turn(delta: number): void {
    this.bookmark.mark({ press: this.#within(this.#press + delta) });
    this.changed();
  }

  place(lang: Lang): string {
    return `${this.#press + 1} / ${lessonSlides(this.lesson.texts[lang]).length}`;
  }

  render(setting: Setting): TemplateResult {
    const deck = lessonSlides(this.lesson.texts[setting.lang]);
    const slide = deck[this.#press];
    const content = slide?.kind === "content" ? slide : undefined;
    const boards = content?.exhibit?.kind === "figures" && this.#row(content.exhibit, content.stop ?? 0);
    if (!boards) this.#onShow = undefined;
    return html`<div class="slide ${content?.exhibit ? "" : "alone"}">
      <h1 class="unseen">${this.lesson.texts[setting.lang].title}</h1>
      <div class="words" aria-live="polite">${slide && this.#words(slide, setting.lang)}</div>
      ${boards ? boards.render(setting) : content && stillExhibit(content)}
    </div>`;
  }

  /** A stored place may be from a longer edition of the lesson. */
  get #press(): number {
    return this.#within(this.bookmark.place.press);
  }

  #within(press: number): number {
    return Math.min(Math.max(press, 0), lessonSlides(this.lesson.texts.en).length - 1);
  }

  #row({ boards }: Figures, stop: Stop): BoardRow {
    if (!this.#onShow?.shows(boards)) this.#onShow = new BoardRow(boards, stop);
    this.#onShow.stopAt(stop);
    return this.#onShow;
  }

  #words(slide: Slide, lang: Lang): TemplateResult {
    const words = lessonWords[lang];
    if (slide.kind === "content") {
      const { title, line, recalls } = slide;
      return html`<p class="over muted">${recalls ? unsafeHTML(recalls.html) : title}</p>
        <h2 class="line ${line.kind === "question" ? "asks" : ""}">${unsafeHTML(line.html)}</h2>`;
    }
    const { title, summary } = this.lesson.texts[lang];
    if (slide.kind === "opening")
      return html`<p class="over muted">${words.place(lessons.indexOf(this.lesson) + 1, lessons.length)}</p>
        <h2 class="name">${title}</h2>
        <p class="summary">${summary}</p>`;
    const next = lessonAfter(this.lesson);
    return html`<p class="over muted">${title}</p>
      <h2 class="line">${next ? words.next : words.finished}</h2>
      ${next && lessonList(lang, [next])}`;
  }
}

function stillExhibit({ exhibit }: ContentSlide): TemplateResult | typeof nothing {
  if (exhibit?.kind === "table") return html`<div class="still">${unsafeHTML(exhibit.html)}</div>`;
  if (exhibit?.kind === "code") return html`<div class="still"><pre><code>${exhibit.text}</code></pre></div>`;
  return nothing;
}
