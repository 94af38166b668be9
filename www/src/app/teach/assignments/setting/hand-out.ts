import { mdiDownload } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { writeLink } from "../../../../core/link.js";
import { remembered } from "../../../../engine/remembered.js";
import type { Scope } from "../../../../engine/scope.js";
import { Task } from "../../../../engine/task.js";
import type { Lang } from "../../../../i18n/table.js";
import { button } from "../../../../ui/controls.js";
import { download } from "../../../../ui/download.js";
import { note, taskStatus } from "../../../../ui/status.js";
import { stemOf } from "../../../export/names.js";
import { pageOf } from "../../../export/page";
import { Copier } from "../../../share/copier.js";
import type { PublishedAddress } from "../../../share/published.js";
import { titleOfAssignment } from "../answers/statement.js";
import type { Assignment } from "../format/assignment.js";
import { interpretersFor } from "../format/assignment.js";
import { studentLink } from "../format/packing.js";
import { settingWords } from "./words.js";

/** A longer link may be cut by a mail program or a course site. */
const SAFE_LINK_LENGTH = 8000;

const hashOf = remembered((assignment: Assignment): string => writeLink(studentLink(assignment)));

/** The link and the file that students get. */
export class HandOut {
  readonly #copier: Copier;
  readonly #making: Task<void>;

  constructor(
    private readonly published: PublishedAddress,
    scope: Scope,
  ) {
    this.#copier = new Copier(scope.changed);
    this.#making = new Task(scope);
  }

  render(assignment: Assignment, lang: Lang): TemplateResult {
    const words = settingWords[lang];
    const link = this.published.base + hashOf(assignment);
    const save = (): void =>
      void this.#making.start(async () => {
        const title = titleOfAssignment(assignment, lang);
        const interpreters = interpretersFor(assignment);
        const page = await pageOf(studentLink(assignment), { title, lang, interpreters });
        download(`${stemOf(assignment.title, "assignment")}.html`, page);
      });
    return html`<div class="stack hand-out">
      <p class="row">${button({ kind: "primary", icon: mdiDownload, label: words.file, action: save })}<span class="muted">${words.fileHint}</span></p>
      ${taskStatus(this.#making, lang, words.makingFile)}
      ${this.#copier.box(words.link, words.linkHint, link, lang)}
      ${link.length > SAFE_LINK_LENGTH ? note(words.longLink(link.length)) : nothing}
      ${this.published.render(lang, words.orFile)}
      <p>${words.keepCopy}</p>
    </div>`;
  }
}
