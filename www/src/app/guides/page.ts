/** The manual's guides, inside the app. They are part of its script, so they need no network. */

import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import data from "../../../generated/guides.js";
import { writeLink } from "../../core/link";
import type { Lang } from "../../i18n/table";
import { alert } from "../../ui/status";
import type { Page } from "../page";
import type { GuideText } from "./content";
import { guideWords } from "./words";

interface Guide {
  readonly id: string;
  readonly texts: Readonly<Record<Lang, GuideText>>;
}

const guides: readonly Guide[] = JSON.parse(data);

function addressOf(guide: Guide | undefined): string {
  return writeLink({ keys: { guide: guide?.id } });
}

/** Goes to the first guide, which lists the others. */
export function openGuides(): void {
  location.hash = addressOf(guides[0]);
}

function contents(current: Guide | undefined, lang: Lang): TemplateResult {
  const item = (guide: Guide): TemplateResult =>
    html`<li><a href=${addressOf(guide)} aria-current=${guide === current ? "page" : nothing}>${guide.texts[lang].title}</a></li>`;
  return html`<nav aria-label=${guideWords[lang].guides}><ul>${guides.map(item)}</ul></nav>`;
}

function article({ title, html: body }: GuideText): TemplateResult {
  return html`<article><h2>${title}</h2>${unsafeHTML(body)}</article>`;
}

export function guidePage(id: string): Page {
  const guide = guides.find((one) => one.id === id);
  return {
    title: (lang) => guide?.texts[lang].title ?? guideWords[lang].guides,
    render: ({ lang }) =>
      html`<div class="guide">
        ${contents(guide, lang)}${guide ? article(guide.texts[lang]) : alert(guideWords[lang].unknown(id))}
      </div>`,
  };
}
