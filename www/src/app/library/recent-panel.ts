import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Deck } from "../../core/deck";
import { sameBoards } from "../../core/deck";
import type { Action } from "../../core/state";
import { core } from "../../engine/core";
import type { Lang } from "../../i18n/table";
import { TAGS } from "../../i18n/table";
import { titleOf } from "../../kinds/heading";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks";
import { card, deckBadge, deleteButton } from "./card";
import type { Library } from "./library";
import type { RecentDocument } from "./recent";
import { openRecent } from "./recent";
import { deletedNotice } from "./report";
import { libraryWords } from "./words";

/**
 * Recent shows this many cards at first, and this many more at each press. One row leaves My puzzles in view on a
 * laptop.
 */
const PAGE = 5;

/** The documents that were saved by themselves, as cards. */
export class RecentPanel {
  #shown = PAGE;
  /** The documents that the reader has deleted. The last is the first to come back. */
  readonly #deleted: RecentDocument[] = [];

  constructor(
    private readonly library: Library,
    private readonly open: (action: Action) => void,
    private readonly changed: () => void,
  ) {}

  /** `onShow` is the deck behind the dialog. */
  render(documents: readonly RecentDocument[], lang: Lang, onShow: Deck): Content {
    const words = libraryWords[lang];
    if (documents.length + this.#deleted.length === 0) return nothing;
    const left = documents.length - this.#shown;
    const showMore = (): void => {
      this.#shown += PAGE;
      this.changed();
    };
    return html`<section class="library" aria-label=${words.recent}>
      <h3>${words.recent}</h3>
      <p class="muted">${words.recentHint}</p>
      <ul class="cards">${repeat(
        documents.slice(0, this.#shown),
        ({ id }) => id,
        (one) => this.#card(one, lang, onShow),
      )}</ul>
      ${left > 0 ? button({ label: words.more(left), action: showMore }) : nothing}
      ${this.#deleted.length > 0 ? html`<div class="report" role="status">${this.#undo(lang)}</div>` : nothing}
    </section>`;
  }

  #card(document: RecentDocument, lang: Lang, onShow: Deck): TemplateResult {
    const words = libraryWords[lang];
    const { boards, draft, changed } = document;
    const title = recentTitle(document, lang);
    const remove = (): void => {
      ignoreRepeatedClicks();
      this.library.recent.remove(document);
      this.#deleted.push(document);
      this.changed();
    };
    const when = new Date(changed).toLocaleString(TAGS[lang], { dateStyle: "medium", timeStyle: "short" });
    return card({
      text: boards[0] ?? "",
      title,
      detail: this.library.recent.isSafe(document) ? when : words.unsafe,
      badge: draft ? words.unfinishedText : boards.length > 1 ? deckBadge(boards.length, lang) : undefined,
      stacked: boards.length > 1,
      current: sameBoards(boards, onShow.boards),
      open: () => this.open(openRecent(document)),
      actions: deleteButton(words.delete(title), remove),
    });
  }

  #undo(lang: Lang): Content {
    const last = this.#deleted.at(-1);
    if (!last) return nothing;
    return deletedNotice(libraryWords[lang].deleted(recentTitle(last, lang)), lang, () => {
      this.library.recent.restore(last);
      this.#deleted.pop();
      this.changed();
    });
  }
}

function recentTitle({ boards: [first = ""] }: RecentDocument, lang: Lang): string {
  return titleOf(core.describe(first).board, lang);
}
