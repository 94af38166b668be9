import { html, type TemplateResult } from "lit";

/** A key to a picture. Each kind is the class of its swatch. */
export function legend(...entries: (readonly [kind: string, text: string])[]): TemplateResult {
  return html`<span class="legend">${entries.map(([kind, text]) => html`<span><i class=${kind}></i>${text}</span>`)}</span>`;
}
