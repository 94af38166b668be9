import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { follow, linkOf } from "../elements/linking";
import { PuzzleElement } from "../elements/puzzle";
import { appWords } from "../i18n/app";
import { commonWords } from "../i18n/common";
import { lessonWords } from "../i18n/lesson";
import { linkTrouble } from "../i18n/share";
import { type Lang, langOf } from "../i18n/table";
import { LinkError, readLink, writeLink } from "../model/link";
import type { Workspace } from "../model/workspace";
import { button } from "../render/controls";
import { alert } from "../render/status";
import { Address } from "./address";
import { Dialog } from "./dialog";
import { Gallery } from "./gallery";
import { header } from "./header";
import { Homework } from "./homework/homework";
import { receiveInput } from "./incoming";
import { lessonList } from "./lesson/lessons";
import { Library } from "./library/library";
import type { Page } from "./page";
import { pageOf } from "./pages";
import { type Deck, Presenter } from "./presenter";
import { Share } from "./share/share";
import { styles } from "./styles";

const TOAST_MS = 6000;

/** The page round one `<fewest-puzzle>`. */
export class App extends LitElement {
  static override styles = styles;

  readonly #library = new Library(() => this.requestUpdate());
  readonly #gallery = new Gallery(this, this.#library, (text) => this.workspace?.load(text));
  @state() private language: Lang = this.#library.preferences.lang ?? langOf(navigator.language);
  @state() private theme: string = this.#library.preferences.theme ?? "auto";
  /** The board on show, as puzzle text. */
  @state() private current = "";
  @state() private dropping = false;
  @state() private toast: number | undefined;
  readonly #puzzle = Object.assign(new PuzzleElement(), {
    manual: true,
    puzzle: this.#library.restored() ?? null,
  });

  @state() private trouble: LinkError | undefined;
  /** What is open in place of the board. */
  @state() private page: Page | undefined;
  readonly #lessons = new Dialog(this);
  readonly #homework = new Homework(this, this.#puzzle);
  readonly #share = new Share(this, this.#puzzle);
  readonly #presenter = new Presenter(() => this.requestUpdate());
  readonly #address = new Address(() => this.#arrive());

  get workspace(): Workspace | undefined {
    return this.page ? undefined : this.#puzzle.session?.workspace;
  }

  get #deck(): Deck | undefined {
    return this.page ? this.page.deck : { element: this.#puzzle, turn: (delta) => this.#turn(delta) };
  }

  hover(held: boolean): void {
    this.dropping = held;
  }

  replaced(): void {
    clearTimeout(this.toast);
    this.toast = window.setTimeout(() => (this.toast = undefined), TOAST_MS);
  }

  protected override firstUpdated(): void {
    // The saved board is opened first, so that a link replaces it undoably.
    this.#puzzle.settle();
    this.#arrive();
    this.#puzzle.addController({ hostUpdated: () => this.page || this.#address.show(linkOf(this.#puzzle)) });
    receiveInput(this);
    addEventListener("keydown", (event) => {
      const element = this.#deck?.element;
      if (element && !event.composedPath().includes(element)) element.handleKey(event);
      this.#presenter.handleKey(event);
    });
  }

  protected override willUpdate(): void {
    this.#puzzle.lang = this.language;
    this.#puzzle.theme = this.#presenter.active ? "projector" : this.theme;
    this.#puzzle.presenting = this.#presenter.active;
    document.documentElement.lang = this.language === "zh" ? "zh-Hans" : "en";
    document.title = `Fewest · ${this.page?.title(this.language) ?? appWords[this.language].tagline}`;
  }

  protected override render(): TemplateResult {
    const [{ page, language: lang }, deck] = [this, this.#deck];
    const words = appWords[lang];
    const setting = { lang, theme: this.#puzzle.theme ?? "auto", presenting: this.#presenter.active };
    return html`<div class="app ${this.dropping ? "dropping" : ""} ${this.#presenter.active ? "presenting" : ""}" data-theme=${this.#puzzle.theme}>
      ${header(this.language, {
        gallery: page ? undefined : this.#gallery,
        back: () => (location.hash = writeLink(linkOf(this.#puzzle))),
        lessons: () => this.#lessons.show(),
        homework: page ? undefined : () => this.#homework.dialog.show(),
        share: page ? undefined : () => this.#share.show(),
        present: deck && (() => this.#presenter.start(deck)),
        switchLanguage: () => this.#switchLanguage(),
        switchTheme: () => this.#switchTheme(),
      })}
      ${this.trouble ? alert(linkTrouble(this.trouble, this.language)) : nothing}
      ${this.#library.notice(this.language)}
      <main>
        ${page?.render(setting)}
        <div ?hidden=${page} @fewest-change=${this.#changed} @fewest-goal=${this.#won}>${this.#puzzle}</div>
      </main>
      ${this.#lessons.render({ title: lessonWords[lang].lessons, lang, body: () => html`<div @click=${() => this.#lessons.close()}>${lessonList(lang)}</div>` })}
      ${this.#homework.render(lang)}
      ${this.#gallery.render(this.language, this.current)}${this.#share.render(this.language)}${this.#presenter.render(this.language)}
      ${this.dropping ? html`<p class="toast">${words.drop}</p>` : nothing}
      ${
        this.toast
          ? html`<p class="toast" role="status">${words.replaced}
              ${button({ label: commonWords[this.language].undo, action: () => this.#undo() })}</p>`
          : nothing
      }
    </div>`;
  }

  /** Opens what the address holds. */
  #arrive(): void {
    try {
      const link = readLink(location.hash);
      const page = link && pageOf(link, () => this.requestUpdate());
      if (link && !page) follow(this.#puzzle, link);
      if (page || this.page) this.#turnTo(page);
      if (link?.keys.lang) this.language = langOf(link.keys.lang);
      if (link?.keys.theme) this.theme = link.keys.theme;
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.trouble = error;
    }
    if (this.page) return;
    this.#puzzle.settle();
    this.#show(this.workspace?.puzzle.text ?? "");
    this.#address.show(linkOf(this.#puzzle));
  }

  #turnTo(page: Page | undefined): void {
    this.page?.dispose?.();
    this.page = page;
    this.#puzzle.pause();
    this.#presenter.stop();
    this.#homework.dialog.close();
    scrollTo(0, 0);
  }

  /** Through the boards of the input if it has several, and otherwise through the gallery. */
  #turn(delta: 1 | -1): void {
    const { workspace } = this;
    if (workspace && workspace.page.puzzles.length > 1) workspace.select(workspace.page.index + delta);
    else this.#gallery.page(delta);
  }

  #show(text: string): void {
    this.current = text;
    this.#gallery.follow(text);
    if (text) this.#library.remember(text);
  }

  #changed({ detail }: CustomEvent<{ puzzle: string }>): void {
    if (detail.puzzle === this.current) return;
    // A link's range of steps belonged to its own board.
    this.#puzzle.range = null;
    this.trouble = undefined;
    this.#show(detail.puzzle);
  }

  #won({ detail }: CustomEvent<{ moves: number }>): void {
    if (this.workspace) this.#library.record(this.workspace.puzzle.text, detail.moves);
  }

  #undo(): void {
    this.workspace?.undo();
    this.toast = undefined;
  }

  #switchLanguage(): void {
    this.language = this.language === "en" ? "zh" : "en";
    this.#library.prefer({ lang: this.language });
  }

  #switchTheme(): void {
    const dark =
      this.theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : this.theme === "dark";
    const theme = dark ? "light" : "dark";
    this.theme = theme;
    this.#library.prefer({ theme });
  }
}
