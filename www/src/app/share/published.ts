import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../../i18n/table";
import { note } from "../../ui/status";
import type { Library } from "../library/library";
import { baseOf, isPrivate } from "./base";
import { shareWords } from "./words";

/** Where links for other people lead: to this page or, if only this computer can open it, to a published copy. */
export class PublishedAddress {
  constructor(private readonly library: Library) {}

  /** The page's address, to which a link's `#` part is added. */
  get base(): string {
    return baseOf(location.href, this.#typed);
  }

  get #typed(): string {
    return this.library.preferences.published ?? "";
  }

  /** `otherwise` is a sentence on how to do without a web host. The warning comes last, so its going moves nothing. */
  render(lang: Lang, otherwise: string): TemplateResult | typeof nothing {
    if (!isPrivate(location.href)) return nothing;
    const words = shareWords[lang];
    const keep = (event: Event): void =>
      this.library.prefer({ published: (event.target as HTMLInputElement).value });
    return html`<div class="stack published">
      <label class="field"><span>${words.published}</span>
        <input type="text" inputmode="url" autocapitalize="off" spellcheck="false"
          placeholder="https://example.org/fewest/" .value=${this.#typed} @input=${keep} />
      </label>
      ${isPrivate(this.base) ? note(words.private(otherwise)) : nothing}
    </div>`;
  }
}
