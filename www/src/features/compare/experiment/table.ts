/** The textbook's table of an experiment: on the page, in a picture, and as a CSV file. */

import { mdiClose } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../engine/types";
import { type Lang, number } from "../../../i18n/table";
import { button } from "../../../ui/controls";
import type { Field } from "../../../ui/csv";
import { strategyName } from "../../strategy/name";
import { keyOf } from "../race";
import type { Entrant } from "../state";
import { compareWords } from "../words";
import { experimentChart, seriesMark } from "./chart";
import type { Row } from "./trials";
import { experimentWordsOn } from "./words";

export interface Report {
  readonly board: Board;
  readonly rows: readonly Row[];
  readonly entrants: readonly Entrant[];
  readonly lang: Lang;
}

/** Two cells for each entrant: the positions generated, and the branching factor. */
function cellsOf({ results }: Row, entrants: readonly Entrant[]): string[] {
  return entrants.flatMap((entrant) => {
    const result = results.get(keyOf(entrant));
    if (result) return [number(Math.round(result.generated)), result.branching.toFixed(2)];
    return result === null ? ["–", "–"] : ["", ""];
  });
}

/** How the best and the worst compare, on the deepest boards that both have solved. */
export function experimentSummary({ board, rows, entrants, lang }: Report): string {
  const words = experimentWordsOn(board, lang);
  const solversOf = ({ results }: Row) =>
    entrants.flatMap((entrant) => {
      const result = results.get(keyOf(entrant));
      return result ? [{ name: strategyName(entrant.strategy, lang), ...result }] : [];
    });
  const deepest = rows.findLast((one) => solversOf(one).length > 1);
  const ranked = deepest ? solversOf(deepest).sort((one, other) => one.generated - other.generated) : [];
  const best = ranked[0];
  const worst = ranked.at(-1);
  if (!deepest || !best || !worst) return words.about;
  return words.summary(
    deepest.depth,
    worst.name,
    Math.round(worst.generated),
    best.name,
    Math.round(best.generated),
  );
}

function experimentTable(
  { board, rows, entrants, lang }: Report,
  remove?: (entrant: Entrant) => void,
): TemplateResult {
  const words = experimentWordsOn(board, lang);
  const heading = (entrant: Entrant, index: number): TemplateResult => {
    const name = strategyName(entrant.strategy, lang);
    return html`<th scope="colgroup" colspan="2"><div>
      <svg viewBox="-7 -7 14 14" aria-hidden="true">${seriesMark(index)}</svg><span>${name}</span>
      ${button({ kind: "bare", icon: mdiClose, label: compareWords[lang].remove(name), action: () => remove?.(entrant) })}
    </div></th>`;
  };
  return html`<table class="trials" aria-label=${words.table}>
    <thead>
      <tr><td colspan="2"></td>${entrants.map(heading)}</tr>
      <tr><th scope="col">${words.depth}</th><th scope="col">${words.boards}</th>${entrants.map(() => html`<th scope="col">${words.generated}</th><th scope="col" title=${words.branching}>b*</th>`)}</tr>
    </thead>
    <tbody>${rows.map(
      (one) =>
        html`<tr><th scope="row">${one.depth}</th><td>${one.boards.length}</td>${cellsOf(one, entrants).map((text) => html`<td>${text}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
}

export function experimentFields({ board, rows, entrants, lang }: Report): Field[][] {
  const words = experimentWordsOn(board, lang);
  const lines = entrants.flatMap((entrant) =>
    rows.flatMap(({ depth, boards, results }): Field[][] => {
      const result = results.get(keyOf(entrant));
      const means = result && [+result.generated.toFixed(1), +result.branching.toFixed(3)];
      return means ? [[strategyName(entrant.strategy, lang), depth, boards.length, ...means]] : [];
    }),
  );
  return [[words.search, words.depth, words.boards, words.generated, words.branching], ...lines];
}

/** The table beside its chart, over the key to both. `remove` is called when the reader takes an entrant out. */
export function experimentStage(
  report: Report,
  isBusy = false,
  remove?: (entrant: Entrant) => void,
): TemplateResult {
  const { board, rows, entrants, lang } = report;
  const words = experimentWordsOn(board, lang);
  const isStopped = rows.some(({ results }) => [...results.values()].includes(null));
  return html`<div class="experiment" aria-busy=${isBusy}>
    <div role="region" aria-label=${words.table} tabindex="0">${experimentTable(report, remove)}</div>
    ${experimentChart(rows, entrants, board, lang)}
    <p class="muted">${words.key} ${isStopped ? words.stopped : nothing}</p>
  </div>`;
}
