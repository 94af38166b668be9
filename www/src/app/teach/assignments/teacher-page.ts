import type { TemplateResult } from "lit";
import { html } from "lit";
import type { Scope } from "../../../engine/scope.js";
import type { Lang } from "../../../i18n/table.js";
import { alert } from "../../../ui/status";
import { note } from "../../../ui/status.js";
import { Tabs } from "../../../ui/tabs.js";
import { writeEntry } from "../../address/entries.js";
import type { Page, Setting } from "../../page.js";
import type { Slides } from "../../present/slides.js";
import type { Services } from "../../services.js";
import { titleOfAssignment } from "./answers/statement.js";
import { Desk, scratchDrawer } from "./doing/desk.js";
import { DoingView } from "./doing/view.js";
import { doingWords } from "./doing/words.js";
import type { Assignment } from "./format/assignment.js";
import { totalOf } from "./format/assignment.js";
import type { TeacherTab } from "./links.js";
import { TEACHER_TABS, teacherLink } from "./links.js";
import { MarkingView } from "./marking/view.js";
import { Editor } from "./setting/editor.js";
import { HandOut } from "./setting/hand-out.js";
import { settingWords } from "./setting/words.js";
import { assignmentWords } from "./words.js";

/** One of the teacher's assignments, from writing it to marking it. */
export class TeacherPage implements Page {
  readonly #tabs: Tabs<TeacherTab>;
  readonly #editor: Editor;
  readonly #handOut: HandOut;
  readonly #marking: MarkingView;
  /** The assignment as it last stood, which another tab may since have deleted. */
  #assignment: Assignment;
  #trial: { readonly view: DoingView; readonly scope: Scope } | undefined;
  readonly #trialDesk: Desk;

  constructor(
    private readonly key: string,
    assignment: Assignment,
    tab: string | undefined,
    private readonly services: Services,
    private readonly scope: Scope,
  ) {
    this.#assignment = assignment;
    this.#trialDesk = new Desk(scratchDrawer(), assignment.id);
    this.#tabs = new Tabs(TEACHER_TABS, () => {
      writeEntry("replaceState", {}, teacherLink(key, this.#tabs.chosen));
      scope.changed();
    });
    this.#editor = new Editor(this, services, scope);
    this.#handOut = new HandOut(services.published, scope);
    this.#marking = new MarkingView(key, () => this.assignment, services, scope);
    this.#tabs.choose(TEACHER_TABS.find((name) => name === tab) ?? "questions");
  }

  get assignment(): Assignment {
    this.#assignment = this.services.library.assignments.get(this.key) ?? this.#assignment;
    return this.#assignment;
  }

  get slides(): Slides | undefined {
    return this.#tabs.chosen === "mark" ? this.#marking.slides : undefined;
  }

  change(change: Partial<Assignment>): void {
    this.services.library.assignments.put(this.key, { ...this.assignment, ...change });
    this.scope.changed();
  }

  title(lang: Lang): string {
    return titleOfAssignment(this.assignment, lang);
  }

  takeFiles(files: readonly File[]): void {
    this.#tabs.choose("mark");
    this.#marking.add(files);
  }

  render({ lang, presenting }: Setting): TemplateResult {
    const { slides } = this.#marking;
    if (presenting && slides) return slides.render(lang);
    const { questions } = this.assignment;
    return html`<div class="assignment stack">
      <div class="assignment-head">
        <h2 class="title">${this.title(lang)} <span class="muted">${doingWords[lang].summary(questions.length, totalOf(questions))}</span></h2>
        <div class="row assignment-tabs">${this.#tabs.render(settingWords[lang].tabs)}</div>
      </div>
      ${this.#body(lang)}
    </div>`;
  }

  #body(lang: Lang): TemplateResult {
    const { assignment } = this;
    const tab = this.#tabs.chosen;
    if (tab === "questions") return this.#editor.render(lang);
    if (assignment.questions.length === 0) return note(settingWords[lang].noQuestions);
    if (tab === "hand-out") return this.#handOut.render(assignment, lang);
    if (tab === "mark") return this.#marking.render(lang);
    return html`${note(settingWords[lang].trying)}${this.#trialOf(assignment).render(lang)}`;
  }

  #trialOf(assignment: Assignment): DoingView {
    if (this.#trial?.view.assignment === assignment) return this.#trial.view;
    this.#trial?.scope.close();
    const scope = this.scope.child();
    this.#trial = {
      view: new DoingView(assignment, this.#trialDesk, { place: undefined }, this.services.viewer, scope),
      scope,
    };
    return this.#trial.view;
  }
}

export function teacherPage(key: string, tab: string | undefined, services: Services, scope: Scope): Page {
  const assignment = services.library.assignments.get(key);
  if (assignment) return new TeacherPage(key, assignment, tab, services, scope);
  return {
    title: (lang) => assignmentWords[lang].untitled,
    render: ({ lang }) => html`<div class="assignment">${alert(settingWords[lang].missing)}</div>`,
  };
}
