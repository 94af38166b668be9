import { mdiCircleHalfFull } from "@mdi/js";
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { presets } from "../../presets";
import { PuzzleElement } from "../elements/puzzle";
import { appWords } from "../i18n/app";
import { commonWords } from "../i18n/common";
import { type Lang, langOf } from "../i18n/table";
import type { Workspace } from "../model/workspace";
import { button } from "../render/controls";
import { baseStyles } from "../styles";
import appStyles from "./app.css";
import { receiveInput } from "./incoming";
import { logo } from "./logo";

const TOAST_MS = 6000;

/** The page round one `<fewest-puzzle>`. */
export class App extends LitElement {
  static override styles = [...baseStyles, unsafeCSS(appStyles)];

  @state() private language: Lang = langOf(navigator.language);
  @state() private theme: "auto" | "light" | "dark" = "auto";
  @state() private dropping = false;
  @state() private toast: number | undefined;
  readonly #puzzle = Object.assign(new PuzzleElement(), { manual: true });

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
      <header><nav>
        <h1>${logo}Fewest</h1>
        <select aria-label=${words.puzzles} @change=${this.#choose}>
          <option value="">${words.puzzles}</option>
          ${presets.map(({ id, title }) => html`<option value=${id}>${title[this.language]}</option>`)}
        </select>
        <span class="spacer"></span>
        ${button({ kind: "quiet", label: words.otherLanguage, action: () => (this.language = this.language === "en" ? "zh" : "en") })}
        ${button({ kind: "bare", icon: mdiCircleHalfFull, label: words.theme, action: () => this.#switchTheme() })}
      </nav></header>
      <main>${this.#puzzle}</main>
      ${this.dropping ? html`<p class="toast">${words.drop}</p>` : nothing}
      ${
        this.toast
          ? html`<p class="toast" role="status">${words.replaced}
              ${button({ label: commonWords[this.language].undo, action: () => this.#undo() })}</p>`
          : nothing
      }
    </div>`;
  }

  #choose(event: Event): void {
    const menu = event.target as HTMLSelectElement;
    const preset = presets.find(({ id }) => id === menu.value);
    if (preset) this.workspace?.load(preset.puzzle);
    menu.value = "";
    menu.blur();
  }

  #undo(): void {
    this.workspace?.undo();
    this.toast = undefined;
  }

  #switchTheme(): void {
    const dark =
      this.theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : this.theme === "dark";
    this.theme = dark ? "light" : "dark";
  }
}
