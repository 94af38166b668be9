import { mdiCheck, mdiContentCopy, mdiDownload } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleElement } from "../../elements/puzzle";
import { copyText } from "../../export/clipboard";
import { download } from "../../export/download";
import { ExportPanel } from "../../export/panel";
import { boardPng } from "../../export/pictures";
import { shareWords } from "../../i18n/share";
import type { Lang } from "../../i18n/table";
import type { Link } from "../../model/link";
import { button } from "../../render/controls";
import { titleOf } from "../../render/heading";
import { note } from "../../render/status";
import { linkOf } from "../../state/linking";
import { Dialog, type Owner } from "../dialog";
import { qrCode } from "./qr";
import { elementSnippet, frameSnippet, imageSnippet, isPrivate, urlOf } from "./snippets";

const TABS = ["link", "embed", "export"] as const;
const IMAGE_FILE = "puzzle.png";

/** The one dialog for taking a puzzle elsewhere. */
export class Share {
  readonly #dialog: Dialog;
  readonly #exports: ExportPanel;
  #tab: (typeof TABS)[number] = "link";
  #coded: "link" | "challenge" = "link";
  /** Where the teacher has published the app, if not here. */
  #published = "";
  #copied: string | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly element: PuzzleElement,
  ) {
    this.#dialog = new Dialog(owner);
    this.#exports = new ExportPanel(element, () => owner.requestUpdate());
  }

  /** The page that links lead to. */
  get #base(): string {
    const published = /^https?:\/\//.test(this.#published) && URL.canParse(this.#published);
    const url = new URL(published ? this.#published : location.href);
    if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
    return url.href.replace(/#.*/, "");
  }

  show(): void {
    this.element.pause();
    this.#copied = undefined;
    void this.#dialog.show();
  }

  render(lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const tab = (name: (typeof TABS)[number]): TemplateResult =>
      button({
        kind: "quiet",
        label: words.tabs[name],
        pressed: name === this.#tab,
        action: this.#set(() => (this.#tab = name)),
      });
    const body = (): TemplateResult => {
      if (this.#tab === "export") return this.#exports.render(lang);
      const { session } = this.element;
      if (!session) return html``;
      const link = linkOf(session.state);
      return this.#tab === "link" ? this.#links(link, lang) : this.#snippets(link, lang);
    };
    return this.#dialog.render({
      title: words.share,
      lang,
      kind: "share",
      tools: html`${TABS.map(tab)}`,
      body,
    });
  }

  #set(change: (event?: Event) => unknown): (event?: Event) => void {
    return (event) => {
      change(event);
      this.owner.requestUpdate();
    };
  }

  #links(link: Link, lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const challenge = { puzzle: link.puzzle, keys: { mode: "play", challenge: "1" } };
    const urls = { link: urlOf(this.#base, link), challenge: urlOf(this.#base, challenge) };
    const choice = (name: "link" | "challenge"): TemplateResult =>
      button({
        kind: "quiet",
        label: words.codes[name],
        pressed: name === this.#coded,
        action: this.#set(() => (this.#coded = name)),
      });
    return html`<div class="share-links">
      <div class="stack">
        ${this.#copyable(words.link, words.linkHint, urls.link, lang)}
        ${this.#copyable(words.challenge, words.challengeHint, urls.challenge, lang)}
        ${this.#locality(lang)}
      </div>
      <div class="code">
        ${qrCode(urls[this.#coded], words.qr) ?? note(words.tooLong)}
        <div class="row" role="group" aria-label=${words.qr}>${choice("link")}${choice("challenge")}</div>
      </div>
    </div>`;
  }

  #snippets(link: Link, lang: Lang): TemplateResult {
    const words = shareWords[lang];
    const board = this.element.session?.puzzle.board;
    if (!board) return html``;
    const [base, title] = [this.#base, titleOf(board, lang)];
    const worded = { ...link, keys: { ...link.keys, lang } };
    const picture = button({
      icon: mdiDownload,
      label: IMAGE_FILE,
      action: async () => download(IMAGE_FILE, await boardPng(board, lang)),
    });
    return html`<div class="stack">
      ${this.#copyable(words.element, words.elementHint, elementSnippet(base, worded), lang)}
      ${this.#copyable(words.frame, words.frameHint, frameSnippet(base, worded, title), lang)}
      ${this.#copyable(words.image, words.imageHint, imageSnippet(base, link, title, IMAGE_FILE), lang, picture)}
      ${this.#locality(lang)}
    </div>`;
  }

  #locality(lang: Lang): TemplateResult | typeof nothing {
    if (!isPrivate(location.href)) return nothing;
    const words = shareWords[lang];
    return html`<div class="stack locality">
      ${isPrivate(this.#base) ? note(words.private) : nothing}
      <label class="field"><span>${words.published}</span>
        <input type="text" inputmode="url" placeholder="https://example.org/fewest/" .value=${this.#published}
          @input=${this.#set((event) => (this.#published = (event?.target as HTMLInputElement | undefined)?.value.trim() ?? ""))} />
      </label>
    </div>`;
  }

  #copyable(name: string, hint: string, text: string, lang: Lang, extra?: TemplateResult): TemplateResult {
    const words = shareWords[lang];
    const copied = this.#copied === text;
    const select = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const copy = async (): Promise<void> => {
      await copyText(text);
      this.#copied = text;
      this.owner.requestUpdate();
    };
    return html`<div class="copyable">
      <label class="field"><span>${name} <span class="muted">${hint}</span></span>
        <textarea readonly rows="3" .value=${text} @focus=${select}></textarea>
      </label>
      <div class="stack">
        ${button({ icon: copied ? mdiCheck : mdiContentCopy, label: copied ? words.copied : words.copy, hint: name, action: copy })}${extra}
      </div>
    </div>`;
  }
}
