import { mdiFlagCheckered, mdiTrophy } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { icon } from "../../ui/controls";

/** Confetti over the board, for a game won by hand. A perfect one gets three times as much. */
export function confetti(perfect: boolean): TemplateResult {
  // The golden angle spreads any number of flakes evenly.
  const flake = (_: unknown, index: number): TemplateResult =>
    html`<i class="flake" .style=${`--turn:${index * 137.5}deg;--far:${5 + ((index * 7) % 11)}em;--hue:${index * 47}`}></i>`;
  return html`<div class="confetti" aria-hidden="true">${Array.from({ length: perfect ? 72 : 24 }, flake)}</div>`;
}

export function result(perfect: boolean, headline: string, aside: string, detail: string): TemplateResult {
  return html`<div class="verdict ${perfect ? "perfect" : "won"}">
    ${icon(perfect ? mdiTrophy : mdiFlagCheckered)}
    <p class="headline"><strong>${headline}</strong> <span>${aside}</span></p>
    <p class="detail">${detail}</p>
  </div>`;
}
