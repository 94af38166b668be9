import { mdiTrayArrowDown, mdiTrayArrowUp } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { boardOnShow, type Deck, deckOf, sameBoards, untitled } from "../../core/deck";
import type { Code } from "../../engine/code";
import { core } from "../../engine/core";
import { type Lang, paragraph } from "../../i18n/table";
import { titleOf } from "../../kinds/heading";
import { button } from "../../ui/controls";
import type { Owner } from "../../ui/dialog";
import { download } from "../../ui/download";
import { chooseFile } from "../../ui/files";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks";
import { bestBadge, type Card, card, deckBadge, deleteButton } from "./card";
import type { Collection, Score } from "./collection";
import { type Item, itemOf } from "./item";
import { ItemList } from "./item-list";
import { MyPuzzles } from "./my-puzzles";
import { report } from "./report";
import { saveForm } from "./save-form";
import { scoreTitle, shownTitle } from "./titles";
import { libraryWords } from "./words";

interface Setting {
  readonly lang: Lang;
  /** What is on show behind the dialog. */
  readonly deck: Deck;
  /** The scores that may be shown, by their puzzle's text without the title. */
  readonly scores: ReadonlyMap<string, Score>;
  /** The code of the reader's heuristics, which a backup holds too. */
  readonly heuristics: readonly Code[];
  /** What Recent lists, which a backup also holds. */
  readonly recent: readonly Pick<Deck, "boards">[];
}

/** The user's own puzzles, decks and best scores. */
export class LibraryPanel {
  readonly #myPuzzles: MyPuzzles;
  readonly #list: ItemList;

  constructor(
    owner: Owner,
    private readonly collection: Collection,
    private readonly open: (deck: Deck) => void,
    private readonly keepHeuristics: (codes: readonly Code[]) => void,
  ) {
    this.#myPuzzles = new MyPuzzles(collection, () => owner.requestUpdate());
    this.#list = new ItemList(owner, collection, this.#myPuzzles);
  }

  /** Forgets the notices of the last visit, and any change that it left half made. */
  reset(): void {
    this.#myPuzzles.begin(undefined);
  }

  render(setting: Setting): TemplateResult {
    const { lang, deck, heuristics, recent } = setting;
    const words = libraryWords[lang];
    const { items } = this.collection;
    const myPuzzles = this.#myPuzzles;
    const hasAny = items.length + recent.length + this.collection.scores.size + heuristics.length > 0;
    const exportAll = (): void => {
      const backup = this.collection.backup(
        heuristics,
        recent.map(({ boards }) => itemOf(boards)),
      );
      download("fewest-puzzles.txt", new Blob([backup], { type: "text/plain" }));
    };
    return html`<section class="library" aria-label=${words.mine}>
      <h3>${words.mine}</h3>
      <div class="row">
        ${keyed(boardOnShow(deck), saveForm(myPuzzles, lang, deck))}
        ${button({ kind: "quiet", icon: mdiTrayArrowUp, label: words.import, action: () => chooseFile((file) => void myPuzzles.import(file).then(this.keepHeuristics)) })}
        ${button({ kind: "quiet", icon: mdiTrayArrowDown, label: words.export, disabled: !hasAny, action: exportAll })}
      </div>
      <p class="muted">${paragraph([items.length === 0 && words.none, words.erasure], lang)}</p>
      ${this.#list.render(items.slice(0, myPuzzles.shown), lang, (item) => this.#itemCard(item, setting))}
      ${this.#more(items.length, lang)}
      ${report(myPuzzles, lang, () => this.#list.undo())}
      ${this.#scores(setting)}
    </section>`;
  }

  #scores(setting: Setting): TemplateResult | typeof nothing {
    const { lang, scores } = setting;
    if (scores.size === 0) return nothing;
    const shown = [...scores.values()].slice(0, this.#myPuzzles.shown);
    return html`<details><summary>${libraryWords[lang].scores(scores.size)}</summary>
      <ul class="cards">${shown.map((score) => card(this.#scoreCard(score, setting)))}</ul>
      ${this.#more(scores.size, lang)}</details>`;
  }

  #more(count: number, lang: Lang): TemplateResult | typeof nothing {
    const left = count - this.#myPuzzles.shown;
    if (left <= 0) return nothing;
    return button({ label: libraryWords[lang].more(left), action: () => this.#myPuzzles.showMore() });
  }

  #boardCard(text: string, { lang, deck, scores }: Setting): Card {
    const { board } = core.describe(text);
    const score = scores.get(untitled(text));
    return {
      text,
      title: titleOf(board, lang),
      badge: score && bestBadge(board, score.moves, lang),
      current: text === boardOnShow(deck),
      open: () => this.open(deckOf(text)),
    };
  }

  #scoreCard(score: Score, setting: Setting): Card {
    const label = libraryWords[setting.lang].deleteScore(scoreTitle(score, setting.lang));
    const remove = (): void => {
      ignoreRepeatedClicks();
      this.#myPuzzles.delete(score);
    };
    return { ...this.#boardCard(score.text, setting), actions: deleteButton(label, remove) };
  }

  #itemCard(item: Item, setting: Setting): Card {
    const words = libraryWords[setting.lang];
    const detail = this.collection.isSafe(item) ? undefined : words.unsafe;
    if (item.kind === "puzzle") return { ...this.#boardCard(item.text, setting), detail };
    const { boards } = item;
    return {
      text: boards[0] ?? "",
      title: shownTitle(item, setting.lang),
      detail,
      badge: deckBadge(boards.length, setting.lang),
      stacked: true,
      current: sameBoards(boards, setting.deck.boards),
      open: () => this.open({ boards, index: 0 }),
    };
  }
}
