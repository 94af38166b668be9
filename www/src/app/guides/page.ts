/** The manual's guides, inside the app. Their text is part of its script, so an offline page has it too. */

import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import data from "../../../generated/guides.js";
import { writeLink } from "../../core/link";
import type { Scope } from "../../engine/scope";
import type { Lang } from "../../i18n/table";
import { alert } from "../../ui/status";
import { loadExtra } from "../extras";
import type { Page, Setting } from "../page";
import type { ByGuide, GuideText } from "./content";
import { guideWords } from "./words";

const guides = new Map(Object.entries(JSON.parse(data) as ByGuide<GuideText>));

function addressOf(guide: string | undefined): string {
  return writeLink({ keys: { guide } });
}

/** Goes to the first guide, which lists the others. */
export function openGuides(): void {
  const [first] = guides.keys();
  location.hash = addressOf(first);
}

export class GuidePage implements Page {
  /** A guide reads well without its picture, if that does not load. */
  #pictures: ByGuide<string> | undefined;

  constructor(
    private readonly id: string,
    scope: Scope,
  ) {
    void loadExtra("pictures").then((pictures) => {
      this.#pictures = pictures;
      scope.changed();
    });
  }

  title(lang: Lang): string {
    return guides.get(this.id)?.[lang].title ?? guideWords[lang].guides;
  }

  render({ lang }: Setting): TemplateResult {
    return html`<div class="guide">${this.#contents(lang)}${this.#article(lang)}</div>`;
  }

  #contents(lang: Lang): TemplateResult {
    const items = [...guides].map(
      ([id, texts]) =>
        html`<li><a href=${addressOf(id)} aria-current=${id === this.id ? "page" : nothing}>${texts[lang].title}</a></li>`,
    );
    return html`<nav aria-label=${guideWords[lang].guides}><ul>${items}</ul></nav>`;
  }

  #article(lang: Lang): TemplateResult {
    const text = guides.get(this.id)?.[lang];
    if (!text) return alert(guideWords[lang].unknown(this.id));
    const picture = this.#pictures?.[this.id]?.[lang];
    return html`<article>
      <h2>${text.title}</h2>
      ${unsafeHTML(text.example)}
      ${picture ? html`<img src=${picture} alt=${text.caption} />` : nothing}
      ${unsafeHTML(text.rest)}
    </article>`;
  }
}
