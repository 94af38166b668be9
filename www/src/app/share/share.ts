import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { deckOf } from "../../core/deck";
import { puzzleOf } from "../../core/shown";
import type { State } from "../../core/state";
import type { PuzzleElement } from "../../element/puzzle";
import type { Lang } from "../../i18n/table";
import { Dialog, type Owner } from "../../ui/dialog";
import { alert, note } from "../../ui/status";
import { Tabs } from "../../ui/tabs";
import { deckLink, linkOf } from "../address/writing";
import { ExportPanel } from "../export/panel";
import { mistakeNotice } from "../mistake-notice";
import { Copier } from "./copier";
import { EmbedPanel } from "./embed-panel";
import type { PublishedAddress } from "./published";
import { qrCode } from "./qr";
import { urlOf } from "./snippets";
import { StopBook } from "./stops";
import { shareWords } from "./words";

/** The longest address that Firefox opens. Chromium's limit is twice this. */
const LONGEST_LINK = 2 ** 20;

/** The one dialog for taking a puzzle elsewhere. */
export class Share {
  readonly #dialog: Dialog;
  readonly #exports: ExportPanel;
  readonly #changed = (): void => this.owner.requestUpdate();
  readonly #tabs = new Tabs(["link", "embed", "export"], this.#changed);
  readonly #extent = new Tabs(["deck", "board"], this.#changed);
  readonly #coded = new Tabs(["link", "challenge"], this.#changed);
  readonly #copier = new Copier(this.#changed);
  readonly #stops = new StopBook(this.#changed);
  readonly #embeds: EmbedPanel;

  constructor(
    private readonly owner: Owner,
    private readonly element: PuzzleElement,
    private readonly published: PublishedAddress,
  ) {
    this.#dialog = new Dialog(owner, () => {
      this.#exports.cancel();
      this.#stops.cancel();
    });
    this.#exports = new ExportPanel(this.#stops, () => this.#extent.chosen, this.#changed);
    this.#embeds = new EmbedPanel(published, this.#copier, this.#stops, this.#changed);
  }

  show(): void {
    this.element.pause();
    this.#copier.forget();
    const { session } = this.element;
    if (session) {
      this.#embeds.offerFor(session.state);
      this.#exports.offerFor(session);
    }
    void this.#dialog.show();
  }

  render(lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const tools = this.#tabs.render(words.tabs);
    return this.#dialog.render({
      title: words.share,
      lang,
      kind: "tabbed",
      tools,
      body: () => this.#body(lang),
    });
  }

  #body(lang: Lang): TemplateResult {
    const { session } = this.element;
    if (!session) return html``;
    const { state } = session;
    const panels = {
      link: () => this.#links(state, lang),
      embed: () =>
        this.#embeds.render(session, {
          lang,
          theme: this.element.theme,
          extent: this.#extent.chosen,
          extentChoice: this.#extentChoice(state, lang),
        }),
      export: () => this.#exports.render(session, lang, this.#boardsInFile(state, lang)),
    };
    return html`<div class="stack">${mistakeNotice(state, lang)}${panels[this.#tabs.chosen]()}</div>`;
  }

  /** What goes into a link is said before the link, so that nobody shares more boards than they meant to. */
  #extentChoice({ history }: State, lang: Lang): TemplateResult | typeof nothing {
    const count = history.present.boards.length;
    if (count === 1) return nothing;
    const words = shareWords[lang];
    return html`<div class="row extent" role="group" aria-label=${words.extent}>
      ${this.#extent.render({ deck: words.wholeDeck(count), board: words.oneBoard })}
    </div>`;
  }

  #links(state: State, lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const { base } = this.published;
    const extent = this.#extent.chosen;
    const deck = extent === "deck" ? state.history.present : deckOf(puzzleOf(state).text);
    const urls = {
      link: urlOf(base, linkOf(state, extent)),
      challenge: urlOf(base, deckLink(deck, { mode: "play", challenge: "1" })),
    };
    const coded = urls[this.#coded.chosen];
    return html`<div class="share-links">
      <div class="stack">
        ${this.#extentChoice(state, lang)}
        ${urls.link.length > LONGEST_LINK ? alert(words.tooMany) : nothing}
        ${this.#copier.box(words.link, words.linkHint, urls.link, lang)}
        ${this.#copier.box(words.challenge, words.challengeHint, urls.challenge, lang)}
        ${this.published.render(lang, words.sendFile)}
      </div>
      <div class="code">
        ${guard([coded, lang], () => qrCode(coded, words.qr) ?? note(words.tooLong))}
        <div class="row" role="group" aria-label=${words.qr}>${this.#coded.render(words.codes)}</div>
      </div>
    </div>`;
  }

  #boardsInFile(state: State, lang: Lang): TemplateResult {
    const count = state.history.present.boards.length;
    const whole = count > 1 && this.#extent.chosen === "deck";
    return html`${this.#extentChoice(state, lang)}
      ${whole ? note(shareWords[lang].deckInFile(count)) : nothing}`;
  }
}
