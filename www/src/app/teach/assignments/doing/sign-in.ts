import { mdiTrashCanOutline } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Lang } from "../../../../i18n/table";
import { paragraph } from "../../../../i18n/table";
import type { Content } from "../../../../ui/controls";
import { button } from "../../../../ui/controls";
import { ignoreRepeatedClicks } from "../../../../ui/repeated-clicks";
import { alert, note } from "../../../../ui/status";
import type { Student } from "../format/student";
import { idKey, isId, LONGEST_ID, LONGEST_NAME, tidyId } from "../format/student";
import { assignmentWords } from "../words";
import type { Desk } from "./desk";
import { doingWords } from "./words";

/** The form in which a student gives their name and ID. */
export class SignIn {
  #typed: Student;
  #isRefused = false;
  #isErasing = false;

  constructor(
    private readonly desk: Desk,
    private readonly changed: () => void,
    private readonly done: () => void,
  ) {
    this.#typed = desk.student ?? { name: "", id: "" };
  }

  /** `otherwise` is another way to begin. */
  render(otherwise: TemplateResult, lang: Lang): TemplateResult {
    const words = doingWords[lang];
    const field = (part: keyof Student, longest: number): TemplateResult =>
      html`<label class="field"><span>${assignmentWords[lang].student[part]}</span>
        <input type="text" required pattern=".*\\S.*" maxlength=${longest} spellcheck="false" autocomplete=${part === "name" ? "name" : "off"}
          autocapitalize=${part === "name" ? "words" : "off"} .value=${live(this.#typed[part])}
          @input=${({ target }: Event) => this.#type(part, (target as HTMLInputElement).value)} /></label>`;
    return html`<form class="stack sign-in">
      ${field("name", LONGEST_NAME)}${field("id", LONGEST_ID)}
      ${this.#isRefused ? alert(words.badId) : nothing}${this.#otherIdNote(lang)}
      <p class="muted">${paragraph([words.idPicks, this.desk.isSaving && words.saved, words.privacy], lang)}</p>
      <div class="row"><button class="button primary" @click=${(event: Event) => this.#submit(event)}><span>${words.begin}</span></button>${otherwise}</div>
      ${this.desk.student ? html`<p>${button({ kind: "quiet", icon: mdiTrashCanOutline, label: this.#isErasing ? words.reallyErase : words.erase, action: () => this.#erase() })}</p>` : nothing}
    </form>`;
  }

  #otherIdNote(lang: Lang): Content {
    const id = this.desk.student?.id;
    const isOther = id !== undefined && idKey(id) !== idKey(tidyId(this.#typed.id));
    return isOther ? note(doingWords[lang].otherId(id)) : nothing;
  }

  #type(part: keyof Student, text: string): void {
    this.#typed = { ...this.#typed, [part]: text };
    this.#isRefused = false;
    this.changed();
  }

  /** A form in a course site's sandboxed frame may never be submitted, so this takes the button's click. Enter clicks it too. */
  #submit(event: Event): void {
    event.preventDefault();
    if (!(event.currentTarget as HTMLButtonElement).form?.reportValidity()) return;
    const student = { name: this.#typed.name.trim(), id: tidyId(this.#typed.id) };
    this.#isRefused = !isId(student.id);
    if (!this.#isRefused) {
      this.desk.signIn(student);
      this.done();
    }
    this.changed();
  }

  /** It takes two presses, and a double click is only one. */
  #erase(): void {
    ignoreRepeatedClicks();
    if (this.#isErasing) {
      this.desk.clear();
      this.#typed = { name: "", id: "" };
    }
    this.#isErasing = !this.#isErasing;
    this.changed();
  }
}
