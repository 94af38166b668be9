import { html, nothing, type TemplateResult } from "lit";
import { playWords } from "../i18n/play";
import type { Lang } from "../i18n/table";

/** Too large for a double to hold exactly, a count is shown to two figures: 2.1 × 10¹³. */
export function largeNumber(value: number): string {
  if (value < 1e15) return Math.round(value).toLocaleString("en");
  const [digits, exponent = ""] = value.toExponential(1).split("e+");
  return `${digits} × 10${exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit))}`;
}

/** How many positions lie at each distance. The bars are for pointers; the keyboard has the field under them. */
export function histogram(
  layers: readonly number[],
  here: number | undefined,
  lang: Lang,
  deal: (distance: number) => void,
): TemplateResult {
  const words = playWords[lang];
  const most = Math.max(...layers);
  const every = [1, 2, 5, 10, 20, 50, 100].find((gap) => layers.length / gap <= 12) ?? 500;
  return html`<div class="histogram">${layers.map(
    (count, distance) => html`<button type="button" tabindex="-1" title=${words.bar(distance, count)}
      aria-label=${words.bar(distance, count)} aria-current=${distance === here ? "true" : nothing}
      .style=${`--share:${count / most}`} @click=${() => deal(distance)}
    >${distance === here ? html`<b>${words.here}</b>` : nothing}<i></i><small>${distance % every === 0 ? distance : nothing}</small></button>`,
  )}</div>`;
}
