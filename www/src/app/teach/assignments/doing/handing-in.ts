import { mdiDownload } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Lang } from "../../../../i18n/table";
import type { Content } from "../../../../ui/controls";
import { button } from "../../../../ui/controls";
import { download } from "../../../../ui/download";
import { note } from "../../../../ui/status";
import { stemOf } from "../../../export/names";
import { Copier } from "../../../share/copier";
import { titleOfAssignment } from "../answers/statement";
import { isAnswered } from "../format/answer";
import type { Assignment } from "../format/assignment";
import { handInOf, writeHandIn } from "../format/hand-in";
import type { Student } from "../format/student";
import type { Desk } from "./desk";
import { doingWords } from "./words";

/** A student's last step, which makes the file to hand in. */
export class HandingIn {
  readonly #copier: Copier;
  /** The text of the file that was last downloaded from this page. */
  #text: string | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly desk: Desk,
    private readonly changed: () => void,
  ) {
    this.#copier = new Copier(changed);
  }

  /** `open` is the button that opens a hand-in. */
  render(student: Student, open: TemplateResult, lang: Lang): TemplateResult {
    const { assignment, desk } = this;
    const words = doingWords[lang];
    const answered = assignment.questions.filter(({ id }) => isAnswered(desk.answerTo(id)));
    return html`<section class="stack handing-in" aria-label=${words.handIn}>
      <h3>${words.progress(answered.length, assignment.questions.length)}</h3>
      <div class="row">${button({ kind: "primary", icon: mdiDownload, label: words.download, action: () => this.#save(student, lang) })}${open}</div>
      <p>${words.upload}</p>
      <div role="status">${desk.isDownloaded ? note(words.downloaded) : nothing}</div>
      ${desk.isDownloaded ? this.#asText(lang) : nothing}
    </section>`;
  }

  /** A page cannot tell that its download was blocked, so this is offered after every one. */
  #asText(lang: Lang): Content {
    if (this.#text === undefined) return nothing;
    const words = doingWords[lang];
    return html`<details class="fold"><summary>${words.noFile}</summary>
      <div class="stack"><p>${words.noFileHint}</p>${this.#copier.box(words.handInText, "", this.#text, lang)}</div>
    </details>`;
  }

  #save(student: Student, lang: Lang): void {
    const { assignment, desk } = this;
    this.#text = writeHandIn(handInOf(assignment, student, (id) => desk.answerTo(id)));
    const name = `${stemOf(titleOfAssignment(assignment, lang), stemOf(student.id, "hand-in"))}.json`;
    download(name, new Blob([this.#text], { type: "application/json" }));
    desk.isDownloaded = true;
    this.changed();
  }
}
