import { html, nothing } from "lit";
import type { Context } from "../../core/view";
import { findAlgorithm, propertiesOf, type UncheckedStrategy } from "../../engine/catalogue";
import type { Content } from "../../ui/controls";
import { pickSearch } from "./search-step";
import { searchWords } from "./words";

/** The field for the weight of h, if the algorithm has one. */
export function weightField(context: Context, { algorithm, weight = 1 }: UncheckedStrategy): Content {
  const known = findAlgorithm(algorithm);
  if (!known || !propertiesOf(known).weighted) return nothing;
  const weigh = (event: Event): void => {
    const typed = (event.target as HTMLInputElement).valueAsNumber;
    context.dispatch(pickSearch({ weight: Number.isNaN(typed) ? 1 : typed }));
  };
  return html`<label class="field weight"><span>${searchWords[context.language].weight}</span>
    <input type="number" min="0" step="0.5" .value=${`${weight}`} @change=${weigh} /></label>`;
}
