import { mdiFolderOpenOutline, mdiPlus, mdiTrashCanOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { commonWords } from "../../../i18n/common.js";
import type { Lang } from "../../../i18n/table.js";
import { TAGS } from "../../../i18n/table.js";
import type { Content } from "../../../ui/controls.js";
import { button } from "../../../ui/controls.js";
import { chooseFile, readText } from "../../../ui/files.js";
import { ignoreRepeatedClicks } from "../../../ui/repeated-clicks.js";
import { alert } from "../../../ui/status";
import type { Unreadable } from "../../storage/entry.js";
import { titleOfAssignment } from "./answers/statement.js";
import { doingWords } from "./doing/words.js";
import type { Assignment } from "./format/assignment.js";
import { totalOf } from "./format/assignment.js";
import { assignmentInFile, assignmentInLink } from "./format/packing.js";
import { teacherLink } from "./links.js";
import { eraseLogUndoably } from "./marking/marking-log.js";
import type { Saved, SavedAssignments } from "./setting/saved.js";
import { settingWords } from "./setting/words.js";
import { assignmentWords } from "./words.js";

/** The Assignments tab of Teach: the saved assignments, and the ways to begin or bring in another. */
export class AssignmentsPanel {
  readonly #deleted: { readonly saved: Saved; readonly restoreHandIns: () => Promise<void> }[] = [];
  #refusal: Unreadable | "foreign" | undefined;

  constructor(
    private readonly saved: SavedAssignments,
    private readonly changed: () => void,
  ) {}

  paste(text: string): void {
    this.#bringIn(assignmentInLink(text));
  }

  takeFile(file: File): void {
    void readText(file).then(
      (text) => this.#bringIn(assignmentInFile(text)),
      () => this.#bringIn(undefined),
    );
  }

  cancel(): void {
    this.#refusal = undefined;
  }

  render(lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const { listed } = this.saved;
    const create = (): void => {
      location.hash = teacherLink(this.saved.begin(), "questions");
    };
    const refusal = this.#refusal;
    return html`<p>${words.intro}</p>
      <div class="row">
        ${button({ kind: "primary", icon: mdiPlus, label: words.create, action: create })}
        ${button({ icon: mdiFolderOpenOutline, label: words.import, action: () => chooseFile((file) => this.takeFile(file)) })}
        <span class="muted">${words.importHint}</span>
      </div>
      ${refusal ? alert(refusal === "foreign" ? words.notAssignment : assignmentWords[lang].unreadable[refusal]) : nothing}
      ${listed.length > 0 ? html`<ul class="assignment-list" aria-label=${words.saved}>${listed.map((one) => this.#item(one, lang))}</ul>` : nothing}
      <div role="status">${this.#undo(lang)}</div>`;
  }

  #item(saved: Saved, lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const { entry, assignment } = saved;
    const title = titleOfAssignment(assignment, lang);
    const day = new Date(entry.changed).toLocaleDateString(TAGS[lang], { dateStyle: "medium" });
    const remove = (): void => {
      ignoreRepeatedClicks();
      this.saved.remove(saved);
      this.#deleted.push({ saved, restoreHandIns: eraseLogUndoably(entry.key) });
      this.changed();
    };
    return html`<li>
      <a href=${teacherLink(entry.key, "questions")}><strong>${title}</strong>
        <span class="muted">${doingWords[lang].summary(assignment.questions.length, totalOf(assignment.questions))} · ${day}</span></a>
      <a class="button" href=${teacherLink(entry.key, "mark")} aria-label="${words.mark}: ${title}">${words.mark}</a>
      ${button({ kind: "bare", icon: mdiTrashCanOutline, label: words.delete(title), action: remove })}
    </li>`;
  }

  #undo(lang: Lang): Content {
    const last = this.#deleted.at(-1);
    if (!last) return nothing;
    const undo = (): void => {
      this.saved.restore(last.saved);
      void last.restoreHandIns();
      this.#deleted.pop();
      this.changed();
    };
    return html`<p class="row">${settingWords[lang].deleted(titleOfAssignment(last.saved.assignment, lang))}${button({ label: commonWords[lang].undo, action: undo })}</p>`;
  }

  #bringIn(found: Assignment | Unreadable | undefined): void {
    this.#refusal = typeof found === "object" ? undefined : (found ?? "foreign");
    if (typeof found === "object") location.hash = teacherLink(this.saved.add(found), "questions");
    this.changed();
  }
}
