import { html, type TemplateResult } from "lit";

/** Controls of a menu that belong together, under their heading. */
export function menuGroup(title: string, controls: TemplateResult): TemplateResult {
  return html`<div class="menu-group" role="group" aria-label=${title}>
    <p class="menu-title" aria-hidden="true">${title}</p>${controls}
  </div>`;
}
