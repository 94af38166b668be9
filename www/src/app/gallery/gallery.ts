import { mdiCheck, mdiStar } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import type { CatalogueEntry } from "../../../presets/catalogue";
import { catalogue, DIFFICULTIES, type Difficulty, FAMILIES } from "../../../presets/catalogue";
import { secretBoards } from "../../core/answer/secrecy";
import { showMode } from "../../core/choosing";
import { boardOnShow, untitled } from "../../core/deck";
import type { Action } from "../../core/state";
import type { Store } from "../../core/store";
import { loadDeck } from "../../core/versions";
import { adoptSource, ownSources } from "../../features/heuristic/state";
import { commonWordsOn } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { button, icon } from "../../ui/controls";
import { Dialog, type Owner } from "../../ui/dialog";
import { Tabs } from "../../ui/tabs";
import { card } from "../library/card";
import { walkCards } from "../library/card-keys";
import type { Library } from "../library/library";
import { LibraryPanel } from "../library/panel";
import { RecentPanel } from "../library/recent-panel";
import { libraryWordsOn } from "../library/words";
import { appWords } from "../words";
import { isRiddle, openPreset } from "./pager";

const FILTERS = ["all", ...DIFFICULTIES, "mine"] as const;

function level(difficulty: Difficulty, lang: Lang): TemplateResult {
  const rank = DIFFICULTIES.indexOf(difficulty);
  return html`<span class="level">
    <span class="pips">${DIFFICULTIES.map((_, pip) => html`<i class=${pip <= rank ? "on" : ""}></i>`)}</span>
    ${appWords[lang].filters[difficulty]}</span>`;
}

function score({ length, cost }: CatalogueEntry, best: number, lang: Lang): TemplateResult {
  const isPerfect = best === (cost ?? length);
  const text = isPerfect ? appWords[lang].perfect : libraryWordsOn({ costs: cost }, lang).best(best);
  return html`<span class="score">${icon(isPerfect ? mdiStar : mdiCheck)}${text}</span>`;
}

/** A board that is `secret` is asked as a riddle is. */
function facts(entry: CatalogueEntry, best: number | undefined, secret: boolean, lang: Lang): TemplateResult {
  const { difficulty, length, cost } = entry;
  const words = appWords[lang];
  const asked = length === null || secret || isRiddle(entry, best);
  return html`${level(difficulty, lang)}
    <span>${asked ? words.riddle : commonWordsOn({ costs: cost }, lang).amount(length, cost ?? length)}</span>
    ${best === undefined ? nothing : score(entry, best, lang)}`;
}

/** A button for each family, which goes to its first card. */
function contents(lang: Lang): TemplateResult {
  const words = appWords[lang];
  const list = createRef();
  const goTo = (family: CatalogueEntry["family"]): void => {
    const section = list.value?.parentElement?.querySelector(`[data-family="${family}"]`);
    section?.querySelector<HTMLElement>(".opener")?.focus({ preventScroll: true });
    section?.scrollIntoView();
  };
  return html`<div class="row contents" role="group" aria-label=${words.jump} ${ref(list)}>
    ${FAMILIES.map((family) => button({ label: words.families[family], action: () => goTo(family) }))}
  </div>`;
}

/** The presets and the user's own puzzles. */
export class Gallery {
  readonly #dialog: Dialog;
  readonly #mine: LibraryPanel;
  readonly #recent: RecentPanel;
  readonly #filters: Tabs<(typeof FILTERS)[number]>;

  constructor(
    owner: Owner,
    private readonly library: Library,
    private readonly store: Store,
  ) {
    const keepHeuristics = (sources: readonly string[]): void => store.dispatch(...sources.map(adoptSource));
    this.#dialog = new Dialog(owner);
    this.#mine = new LibraryPanel(
      owner,
      library.collection,
      (deck) => this.#play(loadDeck(deck)),
      keepHeuristics,
    );
    this.#recent = new RecentPanel(
      library,
      (action) => this.#open(action),
      () => owner.requestUpdate(),
    );
    this.#filters = new Tabs(FILTERS, () => {
      this.#dialog.scrollToTop();
      owner.requestUpdate();
    });
  }

  show(): void {
    this.#mine.reset();
    void this.#dialog.show();
  }

  render(lang: Lang): TemplateResult {
    const words = appWords[lang];
    return this.#dialog.render({
      title: words.puzzles,
      lang,
      kind: "wide",
      tools: html`<div class="row filters" role="group" aria-label=${words.filter}>${this.#filters.render(words.filters)}</div>`,
      body: () => this.#body(lang),
    });
  }

  #open(...actions: Action[]): void {
    this.#dialog.close();
    this.store.dispatch(...actions);
  }

  #play(opening: Action): void {
    this.#open(opening, showMode("play"));
  }

  /** No card says anything of the answer to a challenge, whatever its title. */
  #body(lang: Lang): TemplateResult {
    const { state } = this.store;
    const deck = state.history.present;
    const secret = secretBoards(state);
    // Even a score that is not marked perfect shows that its board can be solved, and within how many moves.
    const scores = new Map([...this.library.collection.scores].filter(([board]) => !secret.has(board)));
    const presetCard = (entry: CatalogueEntry): TemplateResult => {
      const board = untitled(entry.puzzle);
      return card({
        text: entry.puzzle,
        title: entry.title[lang],
        detail: entry.rules[lang],
        badge: facts(entry, scores.get(board)?.moves, secret.has(board), lang),
        current: entry.puzzle === boardOnShow(deck),
        open: () => this.#play(openPreset(entry, this.library.collection)),
      });
    };
    const filter = this.#filters.chosen;
    const showsOwn = filter === "all" || filter === "mine";
    return html`<div class="gallery" @keydown=${walkCards}>
      ${filter === "all" ? contents(lang) : nothing}
      ${FAMILIES.map((family) => this.#family(family, lang, presetCard))}
      ${showsOwn ? [this.#recent.render(lang, deck), this.#mine.render({ lang, deck, scores, heuristics: ownSources(state) })] : nothing}
    </div>`;
  }

  #family(
    family: CatalogueEntry["family"],
    lang: Lang,
    draw: (entry: CatalogueEntry) => TemplateResult,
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
}
