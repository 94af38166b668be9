import { html, nothing, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import { number } from "../../../i18n/table";
import { searchWords } from "../../strategy/words";
import type { AnyStep } from "./step";
import { rounded } from "./step";

const MOST_ROWS = 5;

/** What an iteration may not pass: a limit on depth, or a bound on f. */
export function boundName({ algorithm, lang }: AnyStep): string {
  return searchWords[lang][propertiesOf(algorithm).informed ? "bound" : "limit"];
}

/** The bound, large, and a bar of g and h that either stays under it or crosses it. */
export function gauge(view: AnyStep): TemplateResult {
  const { algorithm, frame, lang } = view;
  const { bound, current, action } = frame;
  const words = searchWords[lang];
  const { g = 0, f = 0 } = current ?? {};
  const scale = Math.max((bound ?? 0) * 1.3, f, 1);
  const part = (name: string, value: number): TemplateResult | typeof nothing =>
    value > 0
      ? html`<span class=${name} .style=${`width:${(100 * value) / scale}%`}>${name} ${rounded(value)}</span>`
      : nothing;
  return html`<div class="gauge ${action === "cut" ? "cut" : ""}">
    <p><span class="muted">${bound === null ? words.depth : boundName(view)}</span><strong>${rounded(bound ?? g)}</strong></p>
    ${
      bound === null
        ? nothing
        : html`<div class="track" aria-hidden="true">
            ${part("g", g)}${propertiesOf(algorithm).informed ? part("h", f - g) : nothing}<i .style=${`left:${(100 * bound) / scale}%`}></i>
          </div>`
    }
  </div>`;
}

/** A row for each of the latest iterations. */
export function passes(view: AnyStep): TemplateResult | typeof nothing {
  const words = searchWords[view.lang];
  const rows = view.frame.iterations.slice(-MOST_ROWS);
  const most = Math.max(...rows.map(({ taken }) => taken));
  if (rows.length === 0) return nothing;
  return html`<table class="passes">
    <tr><th>${boundName(view)}</th><th>${words.nodes}</th><th>${words.cuts}</th><td></td></tr>
    ${rows.map(
      ({
        bound,
        taken,
        cuts,
      }) => html`<tr><td>${rounded(bound)}</td><td>${number(taken)}</td><td>${number(cuts)}</td>
        <td><i .style=${`width:${(100 * taken) / most}%`}></i></td></tr>`,
    )}
  </table>`;
}
