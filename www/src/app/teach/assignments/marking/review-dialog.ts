import { mdiChevronDown, mdiChevronUp } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Scope } from "../../../../engine/scope.js";
import type { Lang } from "../../../../i18n/table.js";
import type { Content } from "../../../../ui/controls.js";
import { button } from "../../../../ui/controls.js";
import type { Owner } from "../../../../ui/dialog.js";
import { Dialog } from "../../../../ui/dialog.js";
import { note } from "../../../../ui/status.js";
import { markedView, questionHeading } from "../answers/answer-view.js";
import { savedTime } from "../answers/hand-in-viewer.js";
import { doingWords } from "../doing/words.js";
import type { MarkedScript } from "./class.js";
import { showsOtherBoard } from "./class.js";
import { Explaining } from "./explaining.js";
import type { Marked } from "./marker.js";
import { markingWords } from "./words.js";

/** One student's answer to one question, with the ways to the next student and to their other answers. */
export class ReviewDialog {
  readonly #dialog: Dialog;
  readonly #explaining: Explaining;
  #scripts: readonly MarkedScript[] = [];
  #student = 0;
  #question = 0;
  #step: number | undefined;

  constructor(
    owner: Owner,
    private readonly scope: Scope,
  ) {
    this.#explaining = new Explaining(scope);
    this.#dialog = new Dialog(owner, () => this.#explaining.show(undefined));
  }

  open(scripts: readonly MarkedScript[], script: MarkedScript, question: number): void {
    this.#scripts = scripts;
    this.#turnTo(scripts.indexOf(script), question);
    void this.#dialog.show();
  }

  render(lang: Lang): TemplateResult {
    const script = this.#scripts[this.#student];
    const words = markingWords[lang];
    const student = script?.handIn.student;
    const turn = (icon: string, label: string, index: number): TemplateResult =>
      button({
        kind: "bare",
        icon,
        label,
        disabled: !this.#scripts[index],
        action: () => this.#turnTo(index, this.#question),
      });
    const question = (_: Marked, index: number): TemplateResult =>
      button({
        kind: "quiet",
        label: words.short(index + 1),
        pressed: index === this.#question,
        action: () => this.#turnTo(this.#student, index),
      });
    const tools = html`${script?.answers.map(question)}
      <span class="turning">${turn(mdiChevronUp, words.previousStudent, this.#student - 1)}${turn(mdiChevronDown, words.nextStudent, this.#student + 1)}</span>`;
    const title = student ? `${student.name} · ${student.id}` : "";
    return this.#dialog.render({
      title,
      lang,
      kind: "tabbed",
      tools,
      body: () => html`${script && this.#body(script, lang)}`,
    });
  }

  #body(script: MarkedScript, lang: Lang): Content {
    const marked = this.#explaining.shown;
    if (!marked) return nothing;
    const seek = (step: number): void => {
      this.#step = step;
      this.scope.changed();
    };
    return html`<div class="stack">
      ${questionHeading(marked.posed, this.#question, marked.puzzle.board, lang)}
      ${showsOtherBoard(script, marked) ? note(markingWords[lang].otherBoard) : nothing}
      ${markedView(marked, lang, { step: this.#step, seek })}
      <p class="muted">${script.path} · ${doingWords[lang].savedAt(savedTime(script.handIn, lang))}</p>
    </div>`;
  }

  #turnTo(student: number, question: number): void {
    this.#student = student;
    this.#question = question;
    this.#step = undefined;
    this.#explaining.show(this.#scripts[student]?.answers[question]);
    this.scope.changed();
  }
}
