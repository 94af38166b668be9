import { html, type TemplateResult } from "lit";
import { searchWords } from "../../strategy/words";
import { mapWords } from "../words";
import { inksOf, type MapStep, mapLegend } from "./scene";

/** A search's tree as dots, under its caption and legend. `map` holds the canvas that the dots are painted on. */
export function dotChart(view: MapStep, map: TemplateResult): TemplateResult {
  const { lang } = view;
  const logged = view.log?.length ?? 0;
  return html`<div class="chart dot-tree">
    <p class="caption">${view.step > logged ? mapWords[lang].treeUpTo(logged) : searchWords[lang].tree} ${mapLegend(inksOf([view]), lang)}</p>
    <div class="dot-holder">${map}</div>
  </div>`;
}
