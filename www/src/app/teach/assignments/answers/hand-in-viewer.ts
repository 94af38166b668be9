import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { core } from "../../../../engine/core";
import { attempt, Fault } from "../../../../engine/fault";
import type { Lang } from "../../../../i18n/table";
import { TAGS } from "../../../../i18n/table";
import { button } from "../../../../ui/controls";
import type { Owner } from "../../../../ui/dialog";
import { Dialog } from "../../../../ui/dialog";
import { alert } from "../../../../ui/status";
import { doingWords } from "../doing/words";
import type { HandIn } from "../format/hand-in";
import { fileWords } from "../marking/file-words";
import type { FileFault } from "../marking/files";
import { readHandInFile } from "../marking/files";
import { questionHeading, unmarkedView } from "./answer-view";
import { titleOfAssignment } from "./statement";

/** A student's page offers this, for a hand-in of its own assignment. */
interface Resumption {
  readonly assignment: string;
  takeUp(handIn: HandIn): void;
}

export function savedTime({ saved }: HandIn, lang: Lang): string {
  return new Date(saved).toLocaleString(TAGS[lang], { dateStyle: "medium", timeStyle: "short" });
}

function questionOf(question: HandIn["questions"][number], index: number, lang: Lang): TemplateResult {
  const puzzle = attempt(() => core.describe(question.board));
  if (puzzle instanceof Fault) return alert(fileWords[lang].damaged);
  return html`<section class="stack reviewed">
    ${questionHeading(question, index, puzzle.board, lang)}${unmarkedView({ posed: question, puzzle, answer: question.answer }, lang)}
  </section>`;
}

/** The dialog that shows what a hand-in holds. It marks nothing, and runs no code. */
export class HandInViewer {
  readonly #dialog: Dialog;
  #content: HandIn | FileFault = "foreign";
  #resumption: Resumption | undefined;

  constructor(owner: Owner) {
    this.#dialog = new Dialog(owner);
  }

  async open(file: File, resumption?: Resumption): Promise<void> {
    await this.#show(await readHandInFile(file), resumption);
  }

  /** Opens a file that may as well be a puzzle. Returns whether it was a hand-in. */
  async offer(file: File): Promise<boolean> {
    const content = await readHandInFile(file);
    const isHandIn = typeof content === "object";
    if (isHandIn) await this.#show(content, undefined);
    return isHandIn;
  }

  close(): void {
    this.#dialog.close();
  }

  render(lang: Lang): TemplateResult {
    const content = this.#content;
    const body = (): unknown =>
      typeof content === "string"
        ? alert(fileWords[lang][content])
        : guard([content, lang], () => this.#body(content, lang));
    return this.#dialog.render({
      title: doingWords[lang].handInOf,
      lang,
      kind: "tabbed",
      body: () => html`${body()}`,
    });
  }

  #show(content: HandIn | FileFault, resumption: Resumption | undefined): Promise<void> {
    this.#content = content;
    this.#resumption = resumption;
    return this.#dialog.show();
  }

  #body(handIn: HandIn, lang: Lang): TemplateResult {
    const words = doingWords[lang];
    const { student, questions } = handIn;
    const resumption = this.#resumption;
    const carryOn = (): void => {
      resumption?.takeUp(handIn);
      this.close();
    };
    return html`<div class="stack">
      <p><strong>${titleOfAssignment(handIn, lang)}</strong> · ${student.name} · ${student.id} · ${words.savedAt(savedTime(handIn, lang))}</p>
      ${resumption?.assignment === handIn.assignment ? html`<p class="row">${button({ label: words.carryOn, action: carryOn })}<span class="muted">${words.carryOnHint}</span></p>` : nothing}
      ${questions.map((question, index) => questionOf(question, index, lang))}
    </div>`;
  }
}
