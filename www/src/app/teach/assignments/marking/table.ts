import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { number } from "../../../../i18n/table";
import type { Lang } from "../../../../i18n/table.js";
import { button } from "../../../../ui/controls.js";
import { textField } from "../../fields.js";
import { nameOfQuestion } from "../answers/statement.js";
import { gradeOf, mistakeName } from "../answers/verdict.js";
import { isAnswered } from "../format/answer.js";
import type { Assignment, Question } from "../format/assignment.js";
import { totalOf } from "../format/assignment.js";
import { LONGEST_NAME } from "../format/student.js";
import { firstBoardOf } from "../setting/editor.js";
import { assignmentWords } from "../words.js";
import type { MarkedScript } from "./class.js";
import type { Marked } from "./marker.js";
import { markingWords } from "./words.js";

/** The table of marks: a row for each student, and a button for each of their answers. */

/** More rows than this wait behind a button, so that a large class is drawn at once. */
const PAGE = 200;

export function meanOf(marks: readonly number[]): number {
  return Math.round((100 * marks.reduce((sum, one) => sum + one, 0)) / Math.max(marks.length, 1)) / 100;
}

export class MarksTable {
  #sought = "";
  #most = PAGE;

  constructor(
    private readonly open: (script: MarkedScript, question: number) => void,
    private readonly changed: () => void,
  ) {}

  render({ questions }: Assignment, scripts: readonly MarkedScript[], lang: Lang): TemplateResult {
    const words = markingWords[lang];
    const { id, name } = assignmentWords[lang].student;
    const sought = this.#sought.trim().toLowerCase();
    const found = scripts.filter(({ handIn: { student } }) =>
      `${student.id} ${student.name}`.toLowerCase().includes(sought),
    );
    const heading = (question: Question, index: number): TemplateResult =>
      html`<th scope="col" title=${nameOfQuestion(question, firstBoardOf(question), lang)}>${words.short(index + 1)}<small>/${number(question.marks)}</small></th>`;
    const mean = (index: number): number => meanOf(scripts.map(({ answers }) => answers[index]?.marks ?? 0));
    const rest = Math.min(found.length - this.#most, PAGE);
    return html`${textField({ label: words.find, longest: LONGEST_NAME, value: this.#sought }, (text) => this.#show(text, PAGE))}
      <div class="marks-scroller" role="region" aria-label=${words.table} tabindex="0"><table class="marks" aria-label=${words.table}>
        <thead><tr><th scope="col">${name} <small>${id}</small></th>${questions.map(heading)}<th scope="col">${words.total}<small>/${number(totalOf(questions))}</small></th></tr></thead>
        <tbody>${guard([scripts, sought, this.#most, lang], () => found.slice(0, this.#most).map((script) => this.#row(script, lang)))}</tbody>
        <tfoot><tr><th scope="row">${words.mean}</th>${questions.map((_, index) => html`<td>${mean(index)}</td>`)}<td>${meanOf(scripts.map(({ total }) => total))}</td></tr></tfoot>
      </table></div>
      ${rest > 0 ? html`<p>${button({ label: words.showMore(rest), action: () => this.#show(this.#sought, this.#most + PAGE) })}</p>` : nothing}`;
  }

  #row(script: MarkedScript, lang: Lang): TemplateResult {
    const { student } = script.handIn;
    const cell = (marked: Marked, index: number): TemplateResult => {
      const told = mistakeName(marked.mistake, marked.puzzle.board, lang);
      const isGiven = isAnswered(marked.answer);
      return html`<td><button type="button" class=${isGiven ? gradeOf(marked) : "blank"} title=${told}
        aria-label="${student.name}, ${assignmentWords[lang].question(index + 1)}: ${marked.marks}, ${told}"
        @click=${() => this.open(script, index)}>${isGiven ? marked.marks : "–"}</button></td>`;
    };
    return html`<tr><th scope="row"><bdi>${student.name}</bdi> <small>${student.id}</small></th>${script.answers.map(cell)}<td>${script.total}</td></tr>`;
  }

  #show(sought: string, most: number): void {
    this.#sought = sought;
    this.#most = most;
    this.changed();
  }
}
