import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Lang } from "../../i18n/table";
import type { Setting } from "../page";
import type { Slides } from "../present/slides";
import { BoardRow } from "./boards";
import type { Bookmark } from "./bookmark";
import type { Exhibit, Figures, Stop } from "./content";
import { lessonSlides, type Slide } from "./deck";
import { onwardFrom } from "./lessons";
import { type Lesson, placeInTrack } from "./tracks";

/** A lesson, presented. */
export class LessonShow implements Slides {
  readonly element = undefined;
  readonly takesEveryClick = true;
  /** The slide's figures. They are not those of the page, where a reader may have uncovered an answer. */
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
    const exhibit = slide?.exhibit;
    const boards = exhibit?.kind === "figures" && this.#row(exhibit, slide?.stop ?? 0);
    if (!boards) this.#onShow = undefined;
    return html`<div class="slide ${slide?.kind} ${layoutOf(exhibit)}">
      <h1 class="unseen">${this.lesson.texts[setting.lang].title}</h1>
      <div class="words" aria-live="polite">${slide && this.#words(slide, setting.lang)}</div>
      ${boards ? boards.render(setting) : stillExhibit(exhibit)}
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
    if (slide.kind === "content") {
      const { title, line, recalls } = slide;
      return html`<p class="over muted">${recalls ? unsafeHTML(recalls.html) : title}</p>
        <h2 class="line ${line.kind === "question" ? "asks" : ""}">${unsafeHTML(line.html)}</h2>`;
    }
    const { title, summary } = this.lesson.texts[lang];
    if (slide.kind === "opening")
      return html`<p class="over muted">${placeInTrack(this.lesson, lang)}</p>
        <h2 class="name">${title}</h2>
        <p class="summary">${summary}</p>`;
    const { heading, offer } = onwardFrom(this.lesson, lang);
    return html`<p class="over muted">${title}</p>
      <h2 class="line">${heading}</h2>
      ${offer}`;
  }
}

/** The class by which the styles place a slide's words and its exhibit. */
function layoutOf(exhibit: Exhibit | undefined): string {
  if (!exhibit) return "alone";
  return exhibit.kind === "figures" && exhibit.boards.length === 1 ? "one-figure" : "";
}

function stillExhibit(exhibit: Exhibit | undefined): TemplateResult | typeof nothing {
  if (exhibit?.kind === "table") return html`<div class="still">${unsafeHTML(exhibit.html)}</div>`;
  if (exhibit?.kind === "code") return html`<div class="still"><pre><code>${exhibit.text}</code></pre></div>`;
  return nothing;
}
