import { html, nothing, type TemplateResult } from "lit";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { playWordsOn } from "./words";

/** A count that is too large for a double to hold exactly is shown to two digits: 2.1 × 10¹³. */
export function largeNumber(value: number): string {
  if (value < 1e15) return Math.round(value).toLocaleString("en");
  const [digits, exponent = ""] = value.toExponential(1).split("e+");
  return `${digits} × 10${exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit))}`;
}

/** With more distances than this, several share a bar. */
const MOST_BARS = 200;

/** How many positions lie at each distance. The bars are for pointers; the keyboard has the field under them. */
export function histogram(
  layers: readonly number[],
  here: number | undefined,
  board: AnyBoard,
  lang: Lang,
  deal: (distance: number) => void,
): TemplateResult {
  const words = playWordsOn(board, lang);
  const width = [1, 5, 10, 50, 100, 500, 1000].find((size) => layers.length / size <= MOST_BARS) ?? 5000;
  const bins = Array.from({ length: Math.ceil(layers.length / width) }, (_, index) =>
    layers.slice(index * width, (index + 1) * width),
  );
  const counts = bins.map((bin) => bin.reduce((sum, count) => sum + count));
  const most = Math.max(...counts);
  const every = [1, 2, 5, 10, 20].find((gap) => bins.length / gap <= (width > 1 ? 8 : 12)) ?? 50;
  const bar = (bin: readonly number[], index: number): TemplateResult => {
    const first = index * width;
    const count = counts[index] ?? 0;
    const name = words.bar(bin.length > 1 ? `${first}–${first + bin.length - 1}` : `${first}`, count);
    const isHere = here !== undefined && Math.floor(here / width) === index;
    // With costs, there are distances that no position has.
    return html`<button type="button" tabindex="-1" title=${name} ?disabled=${count === 0}
      aria-label=${name} aria-current=${isHere ? "true" : nothing}
      .style=${`--share:${count / most}`} @click=${() => deal(first + bin.findIndex(Boolean))}
    >${isHere ? html`<b>${words.here}</b>` : nothing}<i></i><small>${index % every === 0 ? first : nothing}</small></button>`;
  };
  return html`<div class="histogram">${bins.map(bar)}</div>`;
}
