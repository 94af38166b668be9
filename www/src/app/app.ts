import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { PuzzleElement } from "../elements/puzzle";
import { appWords } from "../i18n/app";
import { commonWords } from "../i18n/common";
import { type Lang, langOf } from "../i18n/table";
import type { Workspace } from "../model/workspace";
import { button } from "../render/controls";
import { baseStyles } from "../styles";
import appStyles from "./app.css";
import dialogStyles from "./dialog.css";
import { Gallery } from "./gallery";
import galleryStyles from "./gallery.css";
import { header } from "./header";
import { receiveInput } from "./incoming";
import { Library } from "./library/library";
import libraryStyles from "./library/library.css";

const TOAST_MS = 6000;

/** The page round one `<fewest-puzzle>`. */
export class App extends LitElement {
  static override styles = [
    ...baseStyles,
    ...[appStyles, dialogStyles, galleryStyles, libraryStyles].map(unsafeCSS),
  ];

  readonly #library = new Library(() => this.requestUpdate());
  readonly #gallery = new Gallery(this, this.#library, (text) => this.workspace?.load(text));
  @state() private language: Lang = this.#library.preferences.lang ?? langOf(navigator.language);
  @state() private theme: "auto" | "light" | "dark" = this.#library.preferences.theme ?? "auto";
  /** The board on show, as puzzle text. */
  @state() private current = "";
  @state() private dropping = false;
  @state() private toast: number | undefined;
  readonly #puzzle = Object.assign(new PuzzleElement(), {
    manual: true,
    puzzle: this.#library.restored() ?? null,
  });

  get workspace(): Workspace | undefined {
    return this.#puzzle.session?.workspace;
  }

  hover(held: boolean): void {
    this.dropping = held;
  }

  replaced(): void {
    clearTimeout(this.toast);
    this.toast = window.setTimeout(() => (this.toast = undefined), TOAST_MS);
  }

  protected override firstUpdated(): void {
    void this.#puzzle.updateComplete.then(() => this.#show(this.workspace?.puzzle.text ?? ""));
    receiveInput(this);
    addEventListener(
      "keydown",
      (event) => event.composedPath().includes(this.#puzzle) || this.#puzzle.handleKey(event),
    );
  }

  protected override willUpdate(): void {
    this.#puzzle.lang = this.language;
    this.#puzzle.theme = this.theme;
    document.documentElement.lang = this.language === "zh" ? "zh-Hans" : "en";
    document.title = `Fewest · ${appWords[this.language].tagline}`;
  }

  protected override render(): TemplateResult {
    const words = appWords[this.language];
    return html`<div class="app ${this.dropping ? "dropping" : ""}" data-theme=${this.theme}>
      ${header(this.language, { gallery: this.#gallery, switchLanguage: () => this.#switchLanguage(), switchTheme: () => this.#switchTheme() })}
      ${this.#library.notice(this.language)}
      <main @fewest-change=${this.#changed} @fewest-goal=${this.#won}>${this.#puzzle}</main>
      ${this.#gallery.render(this.language, this.current)}
      ${this.dropping ? html`<p class="toast">${words.drop}</p>` : nothing}
      ${
        this.toast
          ? html`<p class="toast" role="status">${words.replaced}
              ${button({ label: commonWords[this.language].undo, action: () => this.#undo() })}</p>`
          : nothing
      }
    </div>`;
  }

  #show(text: string): void {
    this.current = text;
    this.#gallery.follow(text);
    if (text) this.#library.remember(text);
  }

  #changed({ detail }: CustomEvent<{ puzzle: string }>): void {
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
    this.theme = dark ? "light" : "dark";
    this.#library.prefer({ theme: this.theme });
  }
}
