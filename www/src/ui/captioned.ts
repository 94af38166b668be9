import type { TemplateResult } from "lit";
import { html } from "lit";

/** A small picture with its name under it. The picture says that name itself to a screen reader. */
export function captioned(picture: TemplateResult, name: string): TemplateResult {
  return html`<div class="goal">${picture}<span aria-hidden="true">${name}</span></div>`;
}
