import { html, type TemplateResult } from "lit";
import type { ReplyOf } from "../../engine/client";
import type { Board } from "../../engine/types";
import type { Field } from "../../export/csv";
import { type Lang, number } from "../../i18n/table";
import { traceWords } from "../../i18n/trace";
import { isLarge } from "../../model/maze";
import { thumbnail } from "../../render/board";
import { still } from "../../render/scene";
import { figure } from "../../render/search/view";

export type TraceRow = ReplyOf<"table">["rows"][number];

/** A row spells its position as puzzle text does, with spaces only if some label is long. On a large maze it names a cell. */
export function squaresOf({ position }: TraceRow): string[][] {
  // Spreading keeps a character such as 𠮷 whole, where `split("")` would give its two halves.
  return position.split("/").map((line) => (position.includes(" ") ? line.split(" ") : [...line]));
}

export function headings(lang: Lang, weight: number): string[] {
  const words = traceWords[lang];
  return [words.step, words.position, "g", "h", weight === 1 ? "g + h" : "f", words.frontier];
}

/** What follows a row's position: g, h, f and the frontier's size. */
export function figuresOf({ g, h, f, frontier }: TraceRow): string[] {
  return [`${g}`, `${h}`, figure(f), number(frontier)];
}

/** A row for each position taken. It has no controls, so it also prints. */
export function traceTable(board: Board, rows: readonly TraceRow[], lang: Lang, weight = 1): TemplateResult {
  const words = traceWords[lang];
  return html`<table class="trace-table" aria-label=${words.table}>
    <thead><tr>${headings(lang, weight).map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr>
        <th scope="row">${number(row.step)}</th>
        <td class="position">${isLarge(board) ? row.position : thumbnail(still(board, squaresOf(row)), words.position)}</td>
        ${figuresOf(row).map((text) => html`<td>${text}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
}

/** The same table as fields. Brackets keep a position such as `1/2` from reading as a date. */
export function traceFields(rows: readonly TraceRow[], lang: Lang, weight = 1): Field[][] {
  return [
    headings(lang, weight),
    ...rows.map(({ step, position, g, h, f, frontier }) => [step, `[${position}]`, g, h, f, frontier]),
  ];
}
