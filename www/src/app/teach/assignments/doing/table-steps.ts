import type { TemplateResult } from "lit";
import { html } from "lit";
import { traceWords } from "../../../../features/trace/words";
import type { Lang } from "../../../../i18n/table";
import { readableNames, readNames } from "../answers/names";
import { listedPicture } from "../answers/pictures";
import { tableHeadings } from "../answers/search-review";
import { showsEstimates } from "../answers/statement";
import { traceFields } from "../answers/states";
import type { Row } from "../format/answer";
import { assignmentWords } from "../words";
import { lineBox, troubleWith } from "./form";
import type { StepsForm, StepsSlot } from "./search-steps";
import { withField, withName } from "./search-steps";
import { doingWords } from "./words";

function isEmpty(row: Row): boolean {
  return Object.values(row).every((text) => !text);
}

/** A trace table of named states. It always has one empty row, until it has all the steps that were asked for. */
export class TableSteps implements StepsForm {
  /** The box that a tap on the picture fills. Without one, that is the state of the next row. */
  #target: { readonly at: number; readonly field: "state" | "frontier" } | undefined;

  constructor(private readonly slot: StepsSlot) {}

  get #tapped(): { at: number; field: "state" | "frontier" } {
    return this.#target ?? { at: this.slot.answer.rows.length, field: "state" };
  }

  picture(lang: Lang): TemplateResult {
    const { puzzle, ask, answer } = this.slot;
    const names = answer.rows.flatMap(({ state }) => readableNames(puzzle, state));
    return listedPicture(
      puzzle.board,
      { names, showsH: showsEstimates(ask), pick: (name) => this.#pick(name) },
      lang,
    );
  }

  fields(isTarget: boolean, lang: Lang): TemplateResult {
    const { puzzle, ask, answer } = this.slot;
    const fields = traceFields(puzzle.board, ask);
    const rows = [...answer.rows, { state: "" }].slice(0, ask.steps);
    const line = (row: Row, at: number): TemplateResult =>
      html`<tr><th scope="row">${at + 1}</th>${(["state", ...fields] as const).map((field) => html`<td class=${field}>${this.#box(row, at, field, isTarget, lang)}</td>`)}</tr>`;
    const readAll = (): unknown =>
      answer.rows.map(({ state, frontier = "" }) => [readNames(puzzle, state), readNames(puzzle, frontier)]);
    return html`<table class="answer-table filled-in">
        <thead><tr>${tableHeadings(puzzle.board, fields, lang)}</tr></thead>
        <tbody>${rows.map(line)}</tbody>
      </table>
      <p class="muted">${doingWords[lang].hints.table}</p>${troubleWith(readAll, lang)}`;
  }

  #box(row: Row, at: number, field: keyof Row, isTarget: boolean, lang: Lang): TemplateResult {
    const takesNames = field === "state" || field === "frontier";
    const name = field === "state" ? traceWords[lang].position : assignmentWords[lang].fields[field];
    return lineBox({
      label: doingWords[lang].fieldAt(name, at + 1),
      value: row[field] ?? "",
      isNumber: !takesNames,
      isTarget: isTarget && this.#tapped.at === at && this.#tapped.field === field,
      onFocus: () => {
        this.#target = takesNames ? { at, field } : undefined;
        this.slot.takeTaps();
      },
      type: (text) => this.#type(at, field, text),
    });
  }

  /** A frontier takes one tap after another. A state takes one, and the next tap begins a new row. */
  #pick(name: string): void {
    const { at, field } = this.#tapped;
    if (at >= this.slot.ask.steps) return;
    if (field === "state") this.#target = undefined;
    this.#type(
      at,
      field,
      field === "state" ? name : withName(this.slot.answer.rows[at]?.frontier ?? "", name),
    );
  }

  #type(at: number, field: keyof Row, text: string): void {
    const rows = withField(this.slot.answer.rows, at, field, text);
    this.slot.write({ rows: rows.slice(0, rows.findLastIndex((row) => !isEmpty(row)) + 1) });
  }
}
