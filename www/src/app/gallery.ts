import { mdiCheck, mdiStar } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { catalogue, DIFFICULTIES, type Difficulty, type Entry, FAMILIES } from "../../presets/catalogue";
import { appWords } from "../i18n/app";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { button, icon } from "../render/controls";
import { card } from "./card";
import { walkCards } from "./card-keys";
import { Dialog, type Owner } from "./dialog";
import type { Library } from "./library/library";
import { libraryPanel } from "./library/panel";

const FILTERS = ["all", ...DIFFICULTIES, "mine"] as const;

function level(difficulty: Difficulty, lang: Lang): TemplateResult {
  const rank = DIFFICULTIES.indexOf(difficulty);
  return html`<span class="level">
    <span class="pips">${DIFFICULTIES.map((_, pip) => html`<i class=${pip <= rank ? "on" : ""}></i>`)}</span>
    ${appWords[lang].filters[difficulty]}</span>`;
}

function facts({ difficulty, length, riddle }: Entry, best: number | undefined, lang: Lang): TemplateResult {
  const words = appWords[lang];
  const secret = length === null || (riddle && best === undefined);
  const perfect = best === length;
  return html`${level(difficulty, lang)}
    <span>${secret ? words.riddle : commonWords[lang].moves(length)}</span>
    ${
      best === undefined
        ? nothing
        : html`<span class="score">${icon(perfect ? mdiStar : mdiCheck)}${words.best(best)}${perfect ? ` · ${words.perfect}` : ""}</span>`
    }`;
}

/** The presets and the user's own puzzles, to choose from or to page through. */
export class Gallery {
  readonly #dialog: Dialog;
  #filter: (typeof FILTERS)[number] = "all";
  /** The preset that was on show last, from which paging goes on after the board has been changed. */
  #place: number | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly library: Library,
    private readonly load: (text: string) => void,
  ) {
    this.#dialog = new Dialog(owner);
  }

  show(): void {
    void this.#dialog.show();
  }

  /** Opens the next or the previous preset; the list is a ring. */
  page(by: 1 | -1): void {
    const from = this.#place ?? (by > 0 ? -1 : 0);
    this.#place = (from + by + catalogue.length) % catalogue.length;
    const entry = catalogue[this.#place];
    if (entry) this.load(entry.puzzle);
  }

  /** Notes the board on show. */
  follow(current: string): void {
    const index = catalogue.findIndex(({ puzzle }) => puzzle === current);
    if (index >= 0) this.#place = index;
  }

  render(lang: Lang, current: string): TemplateResult {
    return this.#dialog.render({
      title: appWords[lang].puzzles,
      lang,
      kind: "wide",
      tools: this.#filters(lang),
      body: () => html`<div class="gallery" @keydown=${walkCards}>
        ${FAMILIES.map((family) => this.#family(family, lang, current))}
        ${this.#filter === "all" || this.#filter === "mine" ? libraryPanel(this.library, lang, current, (text) => this.#open(text)) : nothing}
      </div>`,
    });
  }

  #filters(lang: Lang): TemplateResult {
    const words = appWords[lang];
    return html`<div class="row filters" role="group" aria-label=${words.filter}>
      ${FILTERS.map((filter) =>
        button({
          kind: "quiet",
          label: words.filters[filter],
          pressed: filter === this.#filter,
          action: () => {
            this.#filter = filter;
            this.#dialog.scrollToTop();
            this.owner.requestUpdate();
          },
        }),
      )}
    </div>`;
  }

  #family(family: Entry["family"], lang: Lang, current: string): TemplateResult | typeof nothing {
    const entries = catalogue.filter(
      (entry) => entry.family === family && (this.#filter === "all" || entry.difficulty === this.#filter),
    );
    if (entries.length === 0) return nothing;
    const name = appWords[lang].families[family];
    return html`<section aria-label=${name}>
      <h3>${name}</h3>
      <ul class="cards">${repeat(
        entries,
        ({ id }) => id,
        (entry) =>
          card({
            text: entry.puzzle,
            title: entry.title[lang],
            detail: entry.rules[lang],
            badge: facts(entry, this.library.best(entry.puzzle), lang),
            current: entry.puzzle === current,
            open: () => this.#open(entry.puzzle),
          }),
      )}</ul>
    </section>`;
  }

  #open(text: string): void {
    this.#dialog.close();
    this.load(text);
  }
}
