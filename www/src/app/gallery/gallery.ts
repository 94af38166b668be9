import { mdiCheck, mdiFolderOutline, mdiStar } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { CatalogueEntry } from "../../../presets/catalogue";
import { catalogue, DIFFICULTIES, type Difficulty } from "../../../presets/catalogue";
import { secretBoards } from "../../core/answer/secrecy";
import { showMode } from "../../core/choosing";
import { boardOnShow, untitled } from "../../core/deck";
import type { Action } from "../../core/state";
import type { Store } from "../../core/store";
import { loadDeck } from "../../core/versions";
import type { Code } from "../../engine/code";
import { core } from "../../engine/core";
import { adoptCode, ownCodes } from "../../features/heuristic/state";
import { commonWordsOn } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { icon } from "../../ui/controls";
import { Dialog, type Owner } from "../../ui/dialog";
import { bestBadge, card } from "../library/card";
import { walkCards } from "../library/card-keys";
import type { Collection } from "../library/collection";
import type { Library } from "../library/library";
import { LibraryPanel } from "../library/panel";
import { RecentPanel } from "../library/recent-panel";
import { appWords } from "../words";
import { type Family, familyTiles, presetsOf, tile } from "./families";
import { isRiddle, openPreset } from "./pager";

function level(difficulty: Difficulty, lang: Lang): TemplateResult {
  const rank = DIFFICULTIES.indexOf(difficulty);
  return html`<span class="level">
    <span class="pips">${DIFFICULTIES.map((_, pip) => html`<i class=${pip <= rank ? "on" : ""}></i>`)}</span>
    ${appWords[lang].levels[difficulty]}</span>`;
}

function score({ puzzle, length, cost }: CatalogueEntry, best: number, lang: Lang): TemplateResult {
  const isPerfect = best === (cost ?? length);
  const text = isPerfect ? appWords[lang].perfect : bestBadge(core.describe(puzzle).board, best, lang);
  return html`<span class="score">${icon(isPerfect ? mdiStar : mdiCheck)}${text}</span>`;
}

/** A board that is `secret` is asked as a riddle is. */
function facts(entry: CatalogueEntry, best: number | undefined, secret: boolean, lang: Lang): TemplateResult {
  const { difficulty, family, length, cost } = entry;
  const amountOf = commonWordsOn({ costs: cost }, lang)[family === "graphs" ? "pathAmount" : "amount"];
  const words = appWords[lang];
  const asked = length === null || secret || isRiddle(entry, best);
  return html`${level(difficulty, lang)}
    <span>${asked ? words.riddle : amountOf(length, cost ?? length)}</span>
    ${best === undefined ? nothing : score(entry, best, lang)}`;
}

/** The presets and the user's own puzzles. */
export class Gallery {
  readonly #dialog: Dialog;
  readonly #mine: LibraryPanel;
  readonly #recent: RecentPanel;
  /** The family on show, or the reader's own puzzles. */
  #shelf: Family | "mine" = "mine";

  constructor(
    private readonly owner: Owner,
    private readonly library: Library,
    private readonly store: Store,
  ) {
    const keepHeuristics = (codes: readonly Code[]): void => store.dispatch(...codes.map(adoptCode));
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
  }

  /** Opens at a family. Unless one is named, it is that of the preset on show, or else the reader's own puzzles. */
  show(family?: Family): void {
    const onShow = boardOnShow(this.store.state.history.present);
    this.#shelf = family ?? catalogue.find(({ puzzle }) => puzzle === onShow)?.family ?? "mine";
    this.#mine.reset();
    void this.#dialog.show();
  }

  render(lang: Lang): TemplateResult {
    return this.#dialog.render({
      title: appWords[lang].puzzles,
      lang,
      kind: "wide",
      body: () => this.#body(lang),
    });
  }

  /** The families alone, each of which opens the gallery. */
  renderFamilies(lang: Lang): TemplateResult {
    return html`<div class="families" role="group" aria-label=${appWords[lang].familyList}>
      ${familyTiles(lang, this.#scores, (family) => this.show(family))}
    </div>`;
  }

  /** Even a score that is not marked perfect shows that a challenge can be solved, and within how many moves. */
  get #scores(): Collection["scores"] {
    const secret = secretBoards(this.store.state);
    return new Map([...this.library.collection.scores].filter(([board]) => !secret.has(board)));
  }

  #open(...actions: Action[]): void {
    this.#dialog.close();
    this.store.dispatch(...actions);
  }

  #play(opening: Action): void {
    this.#open(opening, showMode("play"));
  }

  #ownShelf(lang: Lang, scores: Collection["scores"]): TemplateResult {
    const { state } = this.store;
    const deck = state.history.present;
    const recent = this.library.recent.apartFrom(this.library.collection.items);
    return html`${this.#recent.render(recent, lang, deck)}
      ${this.#mine.render({ lang, deck, scores, recent, heuristics: ownCodes(state) })}`;
  }

  /** No card says anything of the answer to a challenge, whatever its title. */
  #body(lang: Lang): TemplateResult {
    const { state } = this.store;
    const deck = state.history.present;
    const secret = secretBoards(state);
    const scores = this.#scores;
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
    const words = appWords[lang];
    const shelf = this.#shelf;
    const turnTo = (chosen: Family | "mine"): void => {
      this.#shelf = chosen;
      this.owner.requestUpdate();
    };
    const mine = { id: "mine", picture: icon(mdiFolderOutline), name: words.mine, pressed: shelf === "mine" };
    return html`<div class="gallery" @keydown=${walkCards}>
      <div class="families" role="group" aria-label=${words.familyList}>
        ${familyTiles(lang, scores, turnTo, shelf)}${tile({ ...mine, action: () => turnTo("mine") })}
      </div>
      ${
        shelf === "mine"
          ? this.#ownShelf(lang, scores)
          : html`<section aria-label=${words.families[shelf]}>
              <ul class="cards">${repeat(presetsOf(shelf), ({ id }) => id, presetCard)}</ul>
            </section>`
      }
    </div>`;
  }
}
