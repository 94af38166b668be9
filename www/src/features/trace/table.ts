import { html, type TemplateResult } from "lit";
import type { Strategy } from "../../engine/catalogue";
import type { Board } from "../../engine/types";
import { type Lang, number } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import type { Field } from "../../ui/csv";
import { type Column, columnsOf, savedColumnsOf, type TraceRow } from "./rows";
import { traceWords } from "./words";

/** A row spells its position as puzzle text does, with spaces only if some label is long. On a large maze it names a cell. */
function squaresOf({ position }: TraceRow): string[][] {
  // Spreading keeps a character such as 𠮷 whole, where `split("")` would give its two halves.
  return position.split("/").map((line) => (position.includes(" ") ? line.split(" ") : [...line]));
}

function positionOf(board: Board, row: TraceRow, lang: Lang): TemplateResult | string {
  const kind = kindOf(board);
  if (kind.namesPositions) return row.position;
  const squares = squaresOf(row);
  return kind.nameOf(squares) ?? thumbnail(still(board, squares), traceWords[lang].position);
}

/** Whether the rows name their positions, and so need the board beside them. */
export function namesRows(board: Board): boolean {
  return kindOf(board).nameOf(board.start) !== undefined;
}

function headings(position: string, columns: readonly Column[], lang: Lang): string[] {
  return [traceWords[lang].step, position, ...columns.map(({ heading }) => heading)];
}

/** What follows a row's position. */
function valuesOf(row: TraceRow, columns: readonly Column[]): string[] {
  return columns
    .map((column) => column.of(row))
    .map((value) => (typeof value === "number" ? number(value) : value));
}

/** A row for each position taken. It has no controls, so it also prints. */
export function traceTable(
  board: Board,
  rows: readonly TraceRow[],
  strategy: Strategy,
  lang: Lang,
): TemplateResult {
  const columns = columnsOf(strategy, lang);
  const words = traceWords[lang];
  return html`<table class="trace-table" aria-label=${words.table}>
    <thead><tr>${headings(words.position, columns, lang).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (
        row,
        index,
      ) => html`<tr class="${row.cut ? "cut-row" : ""} ${index > 0 && row.bound !== rows[index - 1]?.bound ? "new-bound" : ""}">
        <th scope="row">${number(row.step)}</th>
        <td class="position">${positionOf(board, row, lang)}</td>
        ${valuesOf(row, columns).map((text) => html`<td>${text}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
}

/** The table as fields. Brackets keep a position such as `1/2` from reading as a date. */
export function traceFields(rows: readonly TraceRow[], strategy: Strategy, lang: Lang): Field[][] {
  const columns = savedColumnsOf(strategy, lang);
  return [
    headings(traceWords[lang].savedPosition, columns, lang),
    ...rows.map((row) => [row.step, `[${row.position}]`, ...columns.map((column) => column.of(row))]),
  ];
}
