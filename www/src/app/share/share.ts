import { mdiCheck, mdiContentCopy, mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PuzzleElement } from "../../elements/puzzle";
import { copyText } from "../../export/clipboard";
import { download } from "../../export/download";
import { unlessBlocked } from "../../export/image";
import { ExportPanel } from "../../export/panel";
import { boardPng } from "../../export/pictures";
import { exportWords } from "../../i18n/export";
import { shareWords } from "../../i18n/share";
import type { Lang } from "../../i18n/table";
import { button } from "../../render/controls";
import { titleOf } from "../../render/heading";
import { alert, note } from "../../render/status";
import { deckOf } from "../../state/deck";
import { deckLink, linkOf } from "../../state/linking";
import { puzzleOf } from "../../state/shown";
import type { State } from "../../state/state";
import { Dialog, type Owner } from "../dialog";
import { mistakeNotice } from "../mistake-notice";
import { Tabs } from "../tabs";
import type { PublishedAddress } from "./published";
import { qrCode } from "./qr";
import { elementSnippet, fitsElement, frameSnippet, imageSnippet, urlOf } from "./snippets";

const IMAGE_FILE = "puzzle.png";
/** Firefox opens no longer address, and Chromium none of twice the length. */
const LONGEST_LINK = 2 ** 20;

/** The one dialog for taking a puzzle elsewhere. */
export class Share {
  readonly #dialog: Dialog;
  readonly #exports: ExportPanel;
  #pictureBlocked = false;
  readonly #changed = (): void => this.owner.requestUpdate();
  readonly #tabs = new Tabs(["link", "embed", "export"], this.#changed);
  readonly #extent = new Tabs(["deck", "board"], this.#changed);
  readonly #coded = new Tabs(["link", "challenge"], this.#changed);
  /** The text that the user last asked to copy, and whether the browser did. */
  #lastCopy: { readonly text: string; readonly done: boolean } | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly element: PuzzleElement,
    private readonly published: PublishedAddress,
  ) {
    this.#dialog = new Dialog(owner, () => this.#exports.cancel());
    this.#exports = new ExportPanel(element, () => this.#extent.chosen, this.#changed);
  }

  show(): void {
    this.element.pause();
    this.#lastCopy = undefined;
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
    const state = this.element.session?.state;
    if (!state) return html``;
    const panels = {
      link: () => this.#links(state, lang),
      embed: () => this.#snippets(state, lang),
      export: () => this.#files(state, lang),
    };
    return html`<div class="stack">${mistakeNotice(state, lang)}${panels[this.#tabs.chosen]()}</div>`;
  }

  /** A deck may be all of My puzzles, so what goes into a link is said before the link. */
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
    const [{ base }, extent] = [this.published, this.#extent.chosen];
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
        ${this.#copyable(words.link, words.linkHint, urls.link, lang)}
        ${this.#copyable(words.challenge, words.challengeHint, urls.challenge, lang)}
        ${this.published.render(lang, words.sendFile)}
      </div>
      <div class="code">
        ${guard([coded, lang], () => qrCode(coded, words.qr) ?? note(words.tooLong))}
        <div class="row" role="group" aria-label=${words.qr}>${this.#coded.render(words.codes)}</div>
      </div>
    </div>`;
  }

  #snippets(state: State, lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const { board } = puzzleOf(state);
    const [{ base }, title] = [this.published, titleOf(board, lang)];
    const link = linkOf(state, this.#extent.chosen);
    const worded = { ...link, keys: { ...link.keys, lang } };
    const frame = frameSnippet(base, worded, title);
    const live = fitsElement(link)
      ? html`${this.#copyable(words.element, words.elementHint, elementSnippet(base, worded), lang)}
          ${this.#copyable(words.frame, words.frameHint, frame, lang)}`
      : this.#copyable(words.element, words.framedHint, frame, lang);
    const picture = button({
      icon: mdiDownload,
      label: IMAGE_FILE,
      action: async () => {
        const file = await unlessBlocked(boardPng(board, lang), exportWords[lang].blocked);
        this.#pictureBlocked = typeof file === "string";
        if (typeof file !== "string") download(IMAGE_FILE, file);
        this.#changed();
      },
    });
    return html`${this.#extentChoice(state, lang)}
      ${live}
      ${this.#copyable(words.image, words.imageHint, imageSnippet(base, link, title, IMAGE_FILE), lang, picture)}
      ${this.#pictureBlocked ? alert(exportWords[lang].blocked) : nothing}
      ${this.published.render(lang, words.sendFile)}`;
  }

  #files(state: State, lang: Lang): TemplateResult {
    const count = state.history.present.boards.length;
    const whole = count > 1 && this.#extent.chosen === "deck";
    return html`${this.#extentChoice(state, lang)}
      ${whole ? note(shareWords[lang].deckInFile(count)) : nothing}${this.#exports.render(lang)}`;
  }

  #copyable(name: string, hint: string, text: string, lang: Lang, extra?: TemplateResult): TemplateResult {
    const words = shareWords[lang];
    const copied = this.#lastCopy?.text === text ? this.#lastCopy.done : undefined;
    const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const copy = async (): Promise<void> => {
      this.#lastCopy = { text, done: await copyText(text) };
      this.#changed();
    };
    return html`<div class="copyable">
      <label class="field"><span>${name} <span class="muted">${hint}</span></span>
        <textarea readonly rows="3" .value=${text} @focus=${select}></textarea>
      </label>
      <div class="stack">
        ${button({ icon: copied ? mdiCheck : mdiContentCopy, label: copied ? words.copied : words.copy, hint: name, action: copy })}${extra}
      </div>
    </div>${copied === false ? alert(words.notCopied) : nothing}`;
  }
}
