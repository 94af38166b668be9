import { mdiEyeOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { PuzzleElement } from "../../elements/puzzle";
import { lessonWords } from "../../i18n/lesson";
import type { Lang } from "../../i18n/table";
import { button } from "../../render/controls";
import { AppPuzzle } from "../app-puzzle";
import type { Page, Setting } from "../page";
import type { Delta, Slides } from "../slides";
import { type Part, type Section, type Slide, slidesOf } from "./content";
import { type Lesson, lessonList, lessons } from "./lessons";
import { Bookmark } from "./place";

/** A lesson, to scroll through or to present a figure at a time. */
export class LessonPage implements Page, Slides {
  readonly slides = this;
  /** By their order in the lesson, so that a figure keeps its state when the language changes. */
  readonly #figures = new Map<number, AppPuzzle>();
  readonly #bookmark = new Bookmark();
  readonly #article = createRef();
  element: PuzzleElement | undefined;

  constructor(
    private readonly lesson: Lesson,
    private readonly changed: () => void,
  ) {}

  title(lang: Lang): string {
    return this.lesson.texts[lang].title;
  }

  opened(): void {
    this.#bookmark.open(() => [...(this.#article.value?.querySelectorAll("section") ?? [])]);
  }

  dispose(): void {
    this.#bookmark.close();
  }

  turn(delta: Delta): void {
    const last = slidesOf(this.lesson.texts.en).length - 1;
    this.#bookmark.mark({ slide: Math.min(Math.max(this.#bookmark.place.slide + delta, 0), last) });
    this.changed();
  }

  render(setting: Setting): TemplateResult {
    const text = this.lesson.texts[setting.lang];
    const slides = slidesOf(text);
    const { slide: index } = this.#bookmark.place;
    const slide = setting.presenting && slides[index];
    this.element = undefined;
    if (slide) return this.#present(slide, `${index + 1} / ${slides.length}`, setting);
    const others = lessons.filter((lesson) => lesson !== this.lesson);
    return html`<article class="lesson" ${ref(this.#article)}>
      <h2>${text.title}</h2>
      <p class="summary muted">${text.summary}</p>
      ${text.sections.map((section, index) => this.#section(section, index, setting))}
      <h3>${lessonWords[setting.lang].more}</h3>
      ${lessonList(setting.lang, others)}
    </article>`;
  }

  #present({ title, question, figure }: Slide, place: string, setting: Setting): TemplateResult {
    this.element = figure && this.#figure(figure, setting);
    return html`<div class="slide ${figure ? "" : "alone"}">
      <h2><span class="muted">${place}</span> <span>${question?.kind === "question" ? unsafeHTML(question.html) : title}</span></h2>
      ${this.element}
    </div>`;
  }

  #section({ title, parts }: Section, index: number, setting: Setting): TemplateResult {
    const asked = parts.findIndex(({ kind }) => kind === "question");
    const shown =
      asked < 0 || this.#bookmark.place.revealed.includes(index) ? parts : parts.slice(0, asked + 1);
    return html`<section><h3>${title}</h3>${shown.map((part) => this.#part(part, index, setting))}</section>`;
  }

  #part(part: Part, section: number, setting: Setting): unknown {
    const words = lessonWords[setting.lang];
    if (part.kind === "figure") return this.#figure(part, setting);
    if (part.kind === "code") return html`<pre tabindex="0"><code>${part.text}</code></pre>`;
    if (part.kind === "text") return unsafeHTML(part.html);
    const { revealed } = this.#bookmark.place;
    const open = revealed.includes(section);
    const toggle = (): void => {
      this.#bookmark.mark({
        revealed: open ? revealed.filter((one) => one !== section) : [...revealed, section],
      });
      this.changed();
    };
    return html`<div class="predict">
      <p><b>${words.predict}</b> ${unsafeHTML(part.html)}</p>
      ${button({ ...(open ? { kind: "quiet" } : { kind: "primary", icon: mdiEyeOutline }), label: open ? words.hide : words.reveal, action: toggle })}
    </div>`;
  }

  #figure(part: Part, { lang, theme, presenting }: Setting): PuzzleElement | undefined {
    if (part.kind !== "figure") return undefined;
    const figures = this.lesson.texts[lang].sections.flatMap(({ parts }) =>
      parts.filter(({ kind }) => kind === "figure"),
    );
    const order = figures.indexOf(part);
    let element = this.#figures.get(order);
    if (!element) {
      element = new AppPuzzle();
      element.embed(part.link);
      element.classList.toggle("plain", part.link.keys.controls === "none");
      this.#figures.set(order, element);
    }
    return Object.assign(element, { lang, theme, presenting });
  }
}
