import { html, type TemplateResult } from "lit";

/** Numbers with signs between them, such as "2 + 8 = 10". */
const SUM = /([\d.]*\d(?: [+−=≤>] [\d.×]*\d)+)/;

/** A sentence whose sums each stay on one line. */
export function withWholeSums(sentence: string): (string | TemplateResult)[] {
  return sentence
    .split(SUM)
    .map((part) => (SUM.test(part) ? html`<span class="whole">${part}</span>` : part));
}
