import { mdiArrowUp, mdiPencilOutline, mdiPlus, mdiTrashCanOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { core } from "../../../../engine/core.js";
import { Fault, unplaced } from "../../../../engine/fault.js";
import { remembered } from "../../../../engine/remembered.js";
import type { Scope } from "../../../../engine/scope.js";
import type { AnyBoard } from "../../../../engine/types";
import type { Lang } from "../../../../i18n/table.js";
import { kindOf } from "../../../../kinds/index.js";
import { button, toggle } from "../../../../ui/controls.js";
import { Dialog } from "../../../../ui/dialog.js";
import { ignoreRepeatedClicks } from "../../../../ui/repeated-clicks.js";
import { note } from "../../../../ui/status.js";
import type { Services } from "../../../services.js";
import { textField } from "../../fields.js";
import { LONGEST_TITLE } from "../../worksheet/link.js";
import { nameOfQuestion } from "../answers/statement.js";
import type { Assignment, Question } from "../format/assignment.js";
import { MOST_QUESTIONS } from "../format/assignment.js";
import { isTooLarge } from "../format/packing.js";
import { assignmentWords } from "../words.js";
import { QuestionForm } from "./question-form.js";
import { settingWords } from "./words.js";

const LONGEST_INSTRUCTIONS = 4000;

/** The assignment that is being worked on. It is read afresh at each change, since another tab may have changed it too. */
export interface Draft {
  readonly assignment: Assignment;
  change(change: Partial<Assignment>): void;
}

/** The question's first version, which stands for all of them. */
export const firstBoardOf = remembered(
  ({ boards: [first = ""] }: Question): AnyBoard => core.describe(first).board,
);

/** An assignment's title, its instructions and its list of questions. */
export class Editor {
  readonly #dialog: Dialog;
  #form:
    | { readonly form: QuestionForm; readonly scope: Scope; readonly index: number | undefined }
    | undefined;
  /** The questions that were deleted, each with its place, the latest last. */
  readonly #deleted: { readonly question: Question; readonly index: number }[] = [];
  /** The question that was made last, and how many versions were wanted of it. */
  #made: { readonly question: Question; readonly wanted: number } | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly services: Services,
    private readonly scope: Scope,
  ) {
    this.#dialog = new Dialog(services.owner, () => this.#form?.scope.close());
  }

  render(lang: Lang): TemplateResult {
    const { draft } = this;
    const { title, instructions, checksAnswers, questions } = draft.assignment;
    const words = settingWords[lang];
    const typed = ({ target }: Event): void =>
      draft.change({ instructions: (target as HTMLTextAreaElement).value });
    const titleField = {
      label: words.title,
      longest: LONGEST_TITLE,
      value: title,
      whenEmpty: assignmentWords[lang].untitled,
    };
    return html`<div class="assignment-editor">
      <div class="stack">
        ${textField(titleField, (text) => draft.change({ title: text }))}
        <label class="field"><span>${words.instructions}</span>
          <textarea rows="3" maxlength=${LONGEST_INSTRUCTIONS} .value=${live(instructions)} @input=${typed}></textarea></label>
        ${toggle(words.checksAnswers, checksAnswers, (checks) => draft.change({ checksAnswers: checks }))}
        ${note(words.notForExams)}
      </div>
      <div class="stack">
        ${questions.length === 0 ? html`<p class="muted">${words.noQuestions}</p>` : nothing}
        <ol class="question-list" aria-label=${words.tabs.questions}>${repeat(
          questions,
          ({ id }) => id,
          (question, index) => this.#item(question, index, lang),
        )}</ol>
        <div role="status">${this.#news(lang)}</div>
        <p>${button({ kind: "primary", icon: mdiPlus, label: words.add, disabled: questions.length >= MOST_QUESTIONS, action: () => this.#open(undefined) })}</p>
      </div>
    </div>${this.#formDialog(lang)}`;
  }

  #formDialog(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const index = this.#form?.index;
    const title = index === undefined ? words.add : words.edit(index + 1);
    return this.#dialog.render({
      title,
      lang,
      kind: "tabbed",
      body: () => html`${this.#form?.form.render(lang)}`,
    });
  }

  #item(question: Question, index: number, lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const board = firstBoardOf(question);
    return html`<li>
      <span class="question-thumbnail" aria-hidden="true">${guard([board], () => kindOf(board).pictures.small(board, ""))}</span>
      <p><strong>${index + 1}. ${nameOfQuestion(question, board, lang)}</strong><br />
        <span class="muted">${assignmentWords[lang].marks(question.marks)} · ${words.versions(question.boards.length)}</span></p>
      <span class="row">
        ${button({ kind: "bare", icon: mdiPencilOutline, label: words.edit(index + 1), action: () => this.#open(index) })}
        ${button({ kind: "bare", icon: mdiArrowUp, label: words.up(index + 1), disabled: index === 0, action: () => this.#place(question, index - 1) })}
        ${button({ kind: "bare", icon: mdiTrashCanOutline, label: words.remove(index + 1), action: () => this.#delete(question, index) })}
      </span>
    </li>`;
  }

  #news(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const { question, wanted = 0 } = this.#made ?? {};
    const deleted = this.#deleted.at(-1);
    const isShort = question && question.boards.length < wanted && this.#has(question);
    return html`${isShort ? note(words.fewer(question.boards.length, wanted)) : nothing}
      ${deleted ? html`<p class="row">${words.removed(deleted.index + 1)}${button({ label: words.restore, action: () => this.#undo() })}</p>` : nothing}`;
  }

  #has({ id }: Question): boolean {
    return this.draft.assignment.questions.some((one) => one.id === id);
  }

  #open(index: number | undefined): void {
    const { library, boardOnShow } = this.services;
    const old = index === undefined ? undefined : this.draft.assignment.questions[index];
    const scope = this.scope.child();
    const keep = (question: Question, wanted: number | undefined): void => {
      this.#replace(old, question);
      if (wanted !== undefined) this.#made = { question, wanted };
      this.#dialog.close();
    };
    const options = {
      question: old,
      versions: this.#made?.wanted,
      boardOnShow: boardOnShow(),
      myPuzzles: library.collection.puzzles,
      keep,
    };
    this.#form = { form: new QuestionForm(options, scope), scope, index };
    void this.#dialog.show();
  }

  /** A question that was dealt anew can be brought back, since students may have answered it. */
  #replace(old: Question | undefined, question: Question): void {
    const { assignment } = this.draft;
    const index = assignment.questions.findIndex(({ id }) => id === old?.id);
    const questions =
      index < 0
        ? [...assignment.questions, question]
        : assignment.questions.map((one, at) => (at === index ? question : one));
    if (isTooLarge({ ...assignment, questions })) throw new Fault(unplaced("assignment-too-large"));
    if (old && old.id !== question.id) this.#deleted.push({ question: old, index });
    this.draft.change({ questions });
  }

  #without({ id }: Question): Question[] {
    return this.draft.assignment.questions.filter((one) => one.id !== id);
  }

  #place(question: Question, index: number): void {
    const others = this.#without(question);
    this.draft.change({ questions: [...others.slice(0, index), question, ...others.slice(index)] });
  }

  /** The next question's bin comes under the pointer, so a double click must not reach it. */
  #delete(question: Question, index: number): void {
    ignoreRepeatedClicks();
    this.#deleted.push({ question, index });
    this.draft.change({ questions: this.#without(question) });
  }

  #undo(): void {
    if (this.draft.assignment.questions.length >= MOST_QUESTIONS) return;
    const last = this.#deleted.pop();
    if (last) this.#place(last.question, last.index);
  }
}
