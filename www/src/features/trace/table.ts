import { html, nothing, type TemplateResult } from "lit";
import type { Strategy } from "../../engine/catalogue";
import { propertiesOf } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { AnyBoard } from "../../engine/types";
import { exactly, type Lang, number } from "../../i18n/table";
import { gridKindOf, gridOf, hasGrid, kindOf } from "../../kinds";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import type { Puzzle } from "../../kinds/line";
import type { Field } from "../../ui/csv";
import type { TraceTable } from "./rows";
import {
  type Column,
  columnsOf,
  MOST_LISTED,
  savedColumnsOf,
  type TraceRow,
  tableOf,
  WHOLE_FRONTIER,
} from "./rows";
import { traceWords } from "./words";

function nameIn(board: AnyBoard, { position }: Pick<TraceRow, "position">): string | undefined {
  return kindOf(board).nameAt(board, position);
}

function positionOf(board: AnyBoard, row: TraceRow, lang: Lang): TemplateResult | string {
  const name = nameIn(board, row);
  if (name !== undefined) return name;
  const grid = gridOf(board);
  return thumbnail(still(grid, gridKindOf(grid).squaresAt(grid, row.position)), traceWords[lang].position);
}

/** Whether the rows name their positions, and so need the board beside them. */
export function namesRows(board: AnyBoard): boolean {
  return kindOf(board).showsRoutes;
}

/** The first rows of a search, with the frontier wherever it can be written out. */
export function handTrace(
  { text, board }: Puzzle,
  strategy: Strategy,
  steps: number,
  control: Control,
): Promise<TraceTable> {
  // One more than is shown tells whether the list is whole.
  return tableOf(text, strategy, steps, control, namesRows(board) ? MOST_LISTED + 1 : 0);
}

/** The frontier after a row, as a student writes it: each node by name, with what it is ranked by. */
export function waitingAfter(
  board: AnyBoard,
  { waiting = [] }: TraceRow,
  { algorithm }: Strategy,
  most = MOST_LISTED,
): string[] {
  const { family, informed } = propertiesOf(algorithm);
  const entries = waiting
    .slice(0, most)
    .map(
      (entry) =>
        `${nameIn(board, entry)}${family === "best-first" || informed ? ` (${exactly(entry.f)})` : ""}`,
    );
  return waiting.length > most ? [...entries, "…"] : entries;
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
  board: AnyBoard,
  rows: readonly TraceRow[],
  strategy: Strategy,
  lang: Lang,
  isListed = rows.some(({ waiting }) => waiting),
): TemplateResult {
  const columns = columnsOf(strategy, isListed, lang);
  const words = traceWords[lang];
  const waiting = (row: TraceRow): TemplateResult =>
    html`<td class="waiting">${waitingAfter(board, row, strategy).map((entry) => html`<span>${entry}</span> `)}</td>`;
  return html`<table class="trace-table ${isListed ? "listed" : ""}" aria-label=${words.table}>
    <thead><tr>${headings(hasGrid(board) ? words.position : words.node, columns, lang).map((name) => html`<th scope="col">${name}</th>`)}
      ${isListed ? html`<th scope="col" class="waiting">${words.waiting}</th>` : nothing}</tr></thead>
    <tbody>${rows.map(
      (
        row,
        index,
      ) => html`<tr class="${row.cut ? "cut-row" : ""} ${index > 0 && row.bound !== rows[index - 1]?.bound ? "new-bound" : ""}">
        <th scope="row">${number(row.step)}</th>
        <td class="position">${positionOf(board, row, lang)}</td>
        ${valuesOf(row, columns).map((text) => html`<td>${text}</td>`)}${isListed ? waiting(row) : nothing}
      </tr>`,
    )}</tbody>
  </table>`;
}

/** The headings and the rows of a table whose positions have names. The whole frontier comes last. */
export function traceTexts(
  board: AnyBoard,
  rows: readonly TraceRow[],
  strategy: Strategy,
  lang: Lang,
): string[][] {
  const words = traceWords[lang];
  const columns = columnsOf(strategy, true, lang);
  return [
    [...headings(hasGrid(board) ? words.position : words.node, columns, lang), words.waiting],
    ...rows.map((row) => [
      number(row.step),
      nameIn(board, row) ?? row.position,
      ...valuesOf(row, columns),
      waitingAfter(board, row, strategy, WHOLE_FRONTIER).join(", "),
    ]),
  ];
}

/** The table as fields. Brackets keep a position such as `1/2` from reading as a date. */
export function traceFields(
  board: AnyBoard,
  rows: readonly TraceRow[],
  strategy: Strategy,
  lang: Lang,
): Field[][] {
  const words = traceWords[lang];
  const listing: Column = {
    heading: words.waiting,
    of: (row) => `[${waitingAfter(board, row, strategy).join("; ")}]`,
  };
  const columns = [
    ...savedColumnsOf(strategy, lang),
    ...(rows.some(({ waiting }) => waiting) ? [listing] : []),
  ];
  return [
    headings(words.savedPosition, columns, lang),
    ...rows.map((row) => [row.step, `[${row.position}]`, ...columns.map((column) => column.of(row))]),
  ];
}

/** The maze or the graph whose places the rows name. */
export function namedPicture(board: AnyBoard, name: string): TemplateResult {
  if (!hasGrid(board)) return graphThumbnail({ graph: board, showsH: true }, name);
  return thumbnail({ ...still(board, board.start), coordinates: true }, name);
}
