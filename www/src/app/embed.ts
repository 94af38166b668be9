import { html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import { LinkError, readLink, writeLink } from "../core/link";
import { baseStyles } from "../element/styles";
import { langOf } from "../i18n/table";
import { alert } from "../ui/status";
import { linkOf } from "./address/writing";
import appStyles from "./app.css";
import { AppPuzzle } from "./app-puzzle";
import { linkTrouble } from "./share/words";

/** The page for `embed=1`: the element alone, filling its frame. It stores nothing and leaves the address alone. */
export class Embed extends LitElement {
  static override styles = [...baseStyles, unsafeCSS(appStyles)];

  readonly #puzzle = Object.assign(new AppPuzzle(), { lang: langOf(navigator.language) });
  #trouble: LinkError | undefined;

  constructor(hash: () => string) {
    super();
    this.#puzzle.addressOf = (state) => writeLink(linkOf(state));
    this.#open(hash());
    addEventListener("hashchange", () => this.#open(hash()));
    addEventListener(
      "keydown",
      (event) => event.composedPath().includes(this.#puzzle) || this.#puzzle.handleKey(event),
    );
  }

  protected override render(): TemplateResult {
    const lang = langOf(this.#puzzle.lang);
    return html`<main class="app embed ${this.#puzzle.session?.state.author.figure ? "figure" : ""}" data-theme=${this.#puzzle.theme ?? "auto"}>
      ${this.#trouble ? alert(linkTrouble(this.#trouble, lang)) : this.#puzzle}
    </main>`;
  }

  #open(hash: string): void {
    try {
      const link = readLink(hash) ?? { keys: {} };
      const { lang, theme } = link.keys;
      Object.assign(this.#puzzle, lang && { lang }, theme && { theme });
      this.#puzzle.embed(link);
      this.#trouble = undefined;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.#trouble = error;
    }
    this.requestUpdate();
  }
}
