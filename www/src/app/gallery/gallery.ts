import { mdiCheck, mdiStar } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { catalogue, DIFFICULTIES, type Difficulty, type Entry, FAMILIES } from "../../../presets/catalogue";
import { boardOnShow, type Deck, deckOf } from "../../core/deck";
import { commonWordsOn } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { button, icon } from "../../ui/controls";
import { Dialog, type Owner } from "../../ui/dialog";
import { Tabs } from "../../ui/tabs";
import { card } from "../library/card";
import { walkCards } from "../library/card-keys";
import type { Library } from "../library/library";
import { LibraryPanel } from "../library/panel";
import { libraryWordsOn } from "../library/words";
import { untitled } from "../storage/entry";
import { appWords } from "../words";

const FILTERS = ["all", ...DIFFICULTIES, "mine"] as const;

function level(difficulty: Difficulty, lang: Lang): TemplateResult {
  const rank = DIFFICULTIES.indexOf(difficulty);
  return html`<span class="level">
    <span class="pips">${DIFFICULTIES.map((_, pip) => html`<i class=${pip <= rank ? "on" : ""}></i>`)}</span>
    ${appWords[lang].filters[difficulty]}</span>`;
}

function score({ length, cost }: Entry, best: number, lang: Lang): TemplateResult {
  const isPerfect = best === (cost ?? length);
  const text = isPerfect ? appWords[lang].perfect : libraryWordsOn({ costs: cost }, lang).best(best);
  return html`<span class="score">${icon(isPerfect ? mdiStar : mdiCheck)}${text}</span>`;
}

/** A board that is `secret` is asked as a riddle is. */
function facts(entry: Entry, best: number | undefined, secret: boolean, lang: Lang): TemplateResult {
  const { difficulty, length, cost, riddle } = entry;
  const words = appWords[lang];
  const asked = secret || length === null || (riddle && best === undefined);
  return html`${level(difficulty, lang)}
    <span>${asked ? words.riddle : commonWordsOn({ costs: cost }, lang).amount(length, cost ?? length)}</span>
    ${best === undefined ? nothing : score(entry, best, lang)}`;
}

/** A button for each family, which goes to its first card. */
function contents(lang: Lang): TemplateResult {
  const words = appWords[lang];
  const list = createRef();
  const goTo = (family: Entry["family"]): void => {
    const section = list.value?.parentElement?.querySelector(`[data-family="${family}"]`);
    section?.querySelector<HTMLElement>(".opener")?.focus({ preventScroll: true });
    section?.scrollIntoView();
  };
  return html`<div class="row contents" role="group" aria-label=${words.jump} ${ref(list)}>
    ${FAMILIES.map((family) => button({ label: words.families[family], action: () => goTo(family) }))}
  </div>`;
}

/** The presets and the user's own puzzles, to choose from or to page through. */
export class Gallery {
  readonly #dialog: Dialog;
  readonly #mine: LibraryPanel;
  readonly #filters: Tabs<(typeof FILTERS)[number]>;
  /** The preset that was on show last, from which paging goes on after the board has been changed. */
  #place: number | undefined;

  /** `open` is given what a clicked card holds. */
  constructor(
    owner: Owner,
    private readonly library: Library,
    private readonly open: (deck: Deck) => void,
  ) {
    this.#dialog = new Dialog(owner);
    this.#mine = new LibraryPanel(owner, library.collection, (deck) => this.#choose(deck));
    this.#filters = new Tabs(FILTERS, () => {
      this.#dialog.scrollToTop();
      owner.requestUpdate();
    });
  }

  show(): void {
    this.#mine.reset();
    void this.#dialog.show();
  }

  /** The text of the next or the previous preset; the list is a ring. */
  neighbour(by: 1 | -1): string {
    const from = this.#place ?? (by > 0 ? -1 : 0);
    return catalogue.at((from + by) % catalogue.length)?.puzzle ?? "";
  }

  /** Notes the board on show. */
  follow(current: string): void {
    const index = catalogue.findIndex(({ puzzle }) => puzzle === current);
    if (index >= 0) this.#place = index;
  }

  /** No card says anything of the answer to a board in `secret`, whatever its title. */
  render(lang: Lang, deck: Deck, secret: readonly string[]): TemplateResult {
    const words = appWords[lang];
    return this.#dialog.render({
      title: words.puzzles,
      lang,
      kind: "wide",
      tools: html`<div class="row filters" role="group" aria-label=${words.filter}>${this.#filters.render(words.filters)}</div>`,
      body: () => this.#body(lang, deck, new Set(secret.map(untitled))),
    });
  }

  #body(lang: Lang, deck: Deck, secret: ReadonlySet<string>): TemplateResult {
    // Even a score that is not marked perfect shows that its board can be solved, and within how many moves.
    const scores = new Map([...this.library.collection.scores].filter(([board]) => !secret.has(board)));
    const presetCard = (entry: Entry): TemplateResult => {
      const board = untitled(entry.puzzle);
      return card({
        text: entry.puzzle,
        title: entry.title[lang],
        detail: entry.rules[lang],
        badge: facts(entry, scores.get(board)?.moves, secret.has(board), lang),
        current: entry.puzzle === boardOnShow(deck),
        open: () => this.#choose(deckOf(entry.puzzle)),
      });
    };
    const filter = this.#filters.chosen;
    return html`<div class="gallery" @keydown=${walkCards}>
      ${filter === "all" ? contents(lang) : nothing}
      ${FAMILIES.map((family) => this.#family(family, lang, presetCard))}
      ${filter === "all" || filter === "mine" ? this.#mine.render({ lang, deck, scores }) : nothing}
    </div>`;
  }

  #family(
    family: Entry["family"],
    lang: Lang,
    draw: (entry: Entry) => TemplateResult,
  ): TemplateResult | typeof nothing {
    const filter = this.#filters.chosen;
    const entries = catalogue.filter(
      (entry) => entry.family === family && (filter === "all" || entry.difficulty === filter),
    );
    if (entries.length === 0) return nothing;
    const name = appWords[lang].families[family];
    return html`<section aria-label=${name} data-family=${family}>
      <h3>${name}</h3>
      <ul class="cards">${repeat(entries, ({ id }) => id, draw)}</ul>
    </section>`;
  }

  #choose(deck: Deck): void {
    this.#dialog.close();
    this.open(deck);
  }
}
