import { mdiArrowRight, mdiFileEyeOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { createRef, ref } from "lit/directives/ref.js";
import type { Scope } from "../../../../engine/scope";
import type { Lang } from "../../../../i18n/table";
import { button } from "../../../../ui/controls";
import { chooseFile } from "../../../../ui/files";
import { note } from "../../../../ui/status";
import type { HandInViewer } from "../answers/hand-in-viewer";
import { titleOfAssignment } from "../answers/statement";
import { isAnswered } from "../format/answer";
import type { Assignment, Question } from "../format/assignment";
import { totalOf } from "../format/assignment";
import type { HandIn } from "../format/hand-in";
import { posedTo } from "../format/hand-in";
import type { Student } from "../format/student";
import { Marker } from "../marking/marker";
import { assignmentWords } from "../words";
import type { Bookmark } from "./bookmark";
import type { Desk } from "./desk";
import { HandingIn } from "./handing-in";
import { QuestionView } from "./question-view";
import { SignIn } from "./sign-in";
import { doingWords } from "./words";

/** An assignment as a student does it: their name, one question at a time, and then the file to hand in. */
export class DoingView {
  readonly #marker = new Marker();
  readonly #handingIn: HandingIn;
  #signIn: SignIn | undefined;
  #question: { readonly student: string; readonly view: QuestionView } | undefined;
  readonly #steps = createRef<HTMLElement>();

  constructor(
    readonly assignment: Assignment,
    private readonly desk: Desk,
    private readonly bookmark: Bookmark,
    private readonly viewer: HandInViewer,
    private readonly scope: Scope,
  ) {
    this.#handingIn = new HandingIn(assignment, desk, scope.changed);
  }

  /** Shows a hand-in, and offers to carry on from one that is for this assignment. */
  open(file: File): void {
    const takeUp = (handIn: HandIn): void => {
      this.desk.takeUp(handIn);
      this.#signedIn();
    };
    void this.viewer.open(file, { assignment: this.assignment.id, takeUp });
  }

  render(lang: Lang): TemplateResult {
    const { assignment, desk } = this;
    const { questions, instructions } = assignment;
    const words = doingWords[lang];
    const student = this.#signIn ? undefined : desk.student;
    const change = (): void => {
      this.#signIn = this.#newSignIn();
      this.scope.changed();
    };
    const who =
      student &&
      html`<p class="row"><span>${student.name} · ${student.id}</span>${button({ kind: "quiet", label: words.change, action: change })}</p>`;
    const isAtFirst = !student || this.#placeNow() === 0;
    return html`<div class="stack doing">
      <div class="assignment-head">
        <h2 class="title">${titleOfAssignment(assignment, lang)}</h2>
        ${student ? this.#stepButtons(lang) : nothing}
        ${who ?? html`<p class="muted">${words.summary(questions.length, totalOf(questions))}</p>`}
      </div>
      ${student && !desk.isSaving ? note(words.unsaved) : nothing}
      ${instructions.trim() && isAtFirst ? html`<p class="instructions">${instructions.trim()}</p>` : nothing}
      ${student ? this.#work(student, lang) : this.#signInForm(lang)}
    </div>`;
  }

  #newSignIn(): SignIn {
    return new SignIn(this.desk, this.scope.changed, () => this.#signedIn());
  }

  #signedIn(): void {
    this.#signIn = undefined;
    this.bookmark.place = undefined;
    this.scope.changed();
  }

  #signInForm(lang: Lang): TemplateResult {
    this.#signIn ??= this.#newSignIn();
    return this.#signIn.render(this.#openButton(lang), lang);
  }

  #openButton(lang: Lang): TemplateResult {
    return button({
      kind: "quiet",
      icon: mdiFileEyeOutline,
      label: doingWords[lang].open,
      action: () => chooseFile((file) => this.open(file)),
    });
  }

  #isAnswered({ id }: Question): boolean {
    return isAnswered(this.desk.answerTo(id));
  }

  /** In a new browser tab, a student starts at the first question that they have not answered. */
  #placeNow(): number {
    const { questions } = this.assignment;
    const open = questions.findIndex((question) => !this.#isAnswered(question));
    this.bookmark.place ??= open < 0 ? questions.length : open;
    return Math.min(this.bookmark.place, questions.length);
  }

  #goTo(place: number): void {
    this.bookmark.place = place;
    this.scope.changed();
    const step = this.#steps.value?.querySelectorAll("button")[place];
    step?.focus({ preventScroll: true });
    step?.scrollIntoView({ block: "nearest" });
  }

  #stepButtons(lang: Lang): TemplateResult {
    const { questions } = this.assignment;
    const words = doingWords[lang];
    const place = this.#placeNow();
    const step = (label: string, index: number, content: unknown): TemplateResult =>
      html`<button type="button" class="button" aria-label=${label} aria-current=${index === place ? "step" : nothing} @click=${() => this.#goTo(index)}>${content}</button>`;
    const numbered = (question: Question, index: number): TemplateResult => {
      const isDone = this.#isAnswered(question);
      const label = `${assignmentWords[lang].question(index + 1)}, ${isDone ? words.answered : words.unanswered}`;
      return step(label, index, html`${index + 1}${isDone ? html`<i class="answered"></i>` : nothing}`);
    };
    return html`<div class="row question-steps" role="group" aria-label=${words.questions} ${ref(this.#steps)}>
      ${questions.map(numbered)}${step(words.handIn, questions.length, words.handIn)}
    </div>`;
  }

  #work(student: Student, lang: Lang): unknown {
    const { questions } = this.assignment;
    const words = doingWords[lang];
    const place = this.#placeNow();
    const question = questions[place];
    if (!question) return this.#handingIn.render(student, this.#openButton(lang), lang);
    const label = place + 1 < questions.length ? words.next : words.finish;
    const onward = button({
      kind: "primary",
      icon: mdiArrowRight,
      label,
      action: () => this.#goTo(place + 1),
    });
    return keyed(
      `${student.id}\n${question.id}`,
      this.#viewOf(question, student).render(place, onward, lang),
    );
  }

  #viewOf(question: Question, { id }: Student): QuestionView {
    const shown = this.#question;
    if (shown?.student === id && shown.view.posed.id === question.id) return shown.view;
    shown?.view.scope.close();
    const around = { desk: this.desk, marker: this.#marker, checksAnswers: this.assignment.checksAnswers };
    const view = new QuestionView(posedTo(id, question), around, this.scope.child());
    this.#question = { student: id, view };
    return view;
  }
}
