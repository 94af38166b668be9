import { mdiBackspaceOutline, mdiPlus } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Lang } from "../../../../i18n/table";
import { button } from "../../../../ui/controls";
import { stateThumbnail } from "../answers/search-review";
import type { TraceField } from "../answers/states";
import { readLine, traceFields } from "../answers/states";
import type { Row } from "../format/answer";
import { assignmentWords } from "../words";
import { lineBox, troubleWith } from "./form";
import { MoveBoard } from "./move-board";
import type { StepsForm, StepsSlot } from "./search-steps";
import { withField } from "./search-steps";
import { doingWords } from "./words";

/**
 * The steps of a search whose states have no names. Each state but the start is one move from an earlier one,
 * so it is added by choosing that one and making the move.
 */
export class DrawnSteps implements StepsForm {
  /** The row that the board shows. Without one, that is the last. */
  #chosen: number | undefined;
  readonly #board: MoveBoard;

  constructor(private readonly slot: StepsSlot) {
    this.#board = new MoveBoard(slot.puzzle, {
      read: () => slot.answer.rows[this.#shown]?.state ?? "",
      write: (moves) => this.#reach(moves),
      changed: () => slot.takeTaps(),
    });
  }

  get #shown(): number {
    const last = this.slot.answer.rows.length - 1;
    return Math.min(this.#chosen ?? last, last);
  }

  picture(lang: Lang): TemplateResult {
    return this.#board.render(lang);
  }

  fields(isTarget: boolean, lang: Lang): TemplateResult {
    const { puzzle, ask, answer } = this.slot;
    const { rows } = answer;
    const words = doingWords[lang];
    return html`${rows.length > 0 ? html`<ol class="state-cards filled-in">${rows.map((row, at) => this.#card(row, at, isTarget, lang))}</ol>` : nothing}
      <div class="row">
        ${button({ icon: mdiPlus, label: words.addStart, disabled: rows.length >= ask.steps, action: () => this.#set([...rows, { state: "" }]) })}
        ${button({ icon: mdiBackspaceOutline, label: words.takeBack, disabled: rows.length === 0, action: () => this.#set(rows.slice(0, -1)) })}
      </div>
      <p class="muted">${words.hints.drawn}</p>
      ${troubleWith(() => rows.map(({ state }) => readLine(puzzle, state)), lang)}`;
  }

  #card(row: Row, at: number, isTarget: boolean, lang: Lang): TemplateResult {
    const { puzzle, ask } = this.slot;
    const words = doingWords[lang];
    const names = assignmentWords[lang].fields;
    const type = (field: keyof Row) => (text: string) =>
      this.slot.write({ rows: withField(this.slot.answer.rows, at, field, text) });
    const choose = (): void => {
      this.#chosen = at;
      this.slot.takeTaps();
    };
    const value = (field: TraceField): TemplateResult =>
      html`<label>${names[field]} ${lineBox({ label: words.fieldAt(names[field], at + 1), value: row[field] ?? "", isNumber: true, type: type(field) })}</label>`;
    return html`<li>
      <button type="button" aria-label=${words.goOnFrom(at + 1)} aria-pressed=${isTarget && at === this.#shown} @click=${choose}>
        <b>${at + 1}</b>${stateThumbnail(puzzle, row, assignmentWords[lang].step(at + 1))}
      </button>
      ${lineBox({ label: words.movesTo(at + 1), value: row.state, placeholder: words.theStart, type: type("state") })}
      ${traceFields(puzzle.board, ask).map(value)}
    </li>`;
  }

  /** A first move takes the start too, since every search begins there. */
  #reach(moves: string): void {
    const { rows } = this.slot.answer;
    const before = rows.length > 0 ? rows : [{ state: "" }];
    if (before.length < this.slot.ask.steps) this.#set([...before, { state: moves }]);
  }

  #set(rows: Row[]): void {
    this.#chosen = undefined;
    this.slot.takeTaps();
    this.slot.write({ rows });
  }
}
