import {
  mdiAnimationPlayOutline,
  mdiDownload,
  mdiFamilyTree,
  mdiFilmstrip,
  mdiFormatListNumbered,
  mdiMapOutline,
  mdiWeb,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { isSecret } from "../../core/answer/secrecy";
import type { PuzzleElement } from "../../element/puzzle";
import type { Session } from "../../element/session";
import { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { titleOf } from "../../kinds/heading";
import { Line } from "../../kinds/line";
import { button, icon } from "../../ui/controls";
import { download } from "../../ui/download";
import { exportWords } from "../../ui/picture/words";
import { alert, taskStatus } from "../../ui/status";
import type { Extent } from "../address/writing";
import { Copier } from "../share/copier";
import { FORMATS, fileName, fileOf, type Subject } from "./files";
import { unlessBlocked } from "./image";

const ICONS = {
  solution: mdiFilmstrip,
  search: mdiFamilyTree,
  map: mdiMapOutline,
  animation: mdiAnimationPlayOutline,
  moves: mdiFormatListNumbered,
  page: mdiWeb,
};

/** A level's rows alone, with spaces for its floor. */
function plainLevel(text: string): string {
  const rows = text
    .slice(text.lastIndexOf("level:\n") + "level:\n".length)
    .trimEnd()
    .split("\n");
  return rows.map((row) => row.replace(/[-_]/g, " ").trimEnd() || row).join("\n");
}

/** The Export tab: a card for each thing that can be saved. It makes one file at a time. */
export class ExportPanel {
  /** Its value is the reason, when no file could be made. */
  readonly #task: Task<string | undefined>;
  #asked: { subject: Subject; puzzle: string } | undefined;
  #part: number | undefined;
  readonly #copier: Copier;

  constructor(
    private readonly element: PuzzleElement,
    private readonly extent: () => Extent,
    private readonly changed: () => void,
  ) {
    this.#task = new Task(new Scope(changed));
    this.#copier = new Copier(changed);
  }

  /** Stops making the file, so that nothing is downloaded later. */
  cancel(): void {
    this.#task.cancel();
  }

  render(lang: Lang): TemplateResult {
    const { session } = this.element;
    if (!session) return html``;
    const subjects = (Object.keys(FORMATS) as Subject[]).filter(
      (subject) => subject !== "map" || hasGrid(session.puzzle.board),
    );
    return html`<div class="exports">${subjects.map((subject) => this.#card(subject, session, lang))}</div>${this.#levelTexts(session, lang)}`;
  }

  /** A level and its solution as Sokoban programs take them. */
  #levelTexts({ puzzle, answer, state }: Session, lang: Lang): TemplateResult | typeof nothing {
    const { text, board } = puzzle;
    if (!hasGrid(board) || !board.rules) return nothing;
    const words = exportWords[lang];
    const letters = isSecret(state) ? "" : kindOf(board).lettersOf(new Line(puzzle, answer.moves));
    return html`${this.#copier.box(words.levelText, "", plainLevel(text), lang)}
      ${letters ? this.#copier.box(words.lurd, words.lurdHint, letters, lang) : nothing}`;
  }

  #card(subject: Subject, session: Session, lang: Lang): TemplateResult {
    const [name, about] = exportWords[lang][subject];
    const { board, text } = session.puzzle;
    const preview =
      subject === "board"
        ? kindOf(board).pictures.small(board, commonWords[lang].start)
        : icon(ICONS[subject]);
    const save = (format: string): TemplateResult =>
      button({
        icon: mdiDownload,
        label: format.toUpperCase(),
        action: () => this.#save(subject, format, session, lang),
      });
    const asked = this.#asked?.subject === subject && this.#asked.puzzle === text;
    return html`<div class="export" role="group" aria-label=${name ?? ""}>
      <div class="preview">${preview}</div>
      <p><strong>${name}</strong><br /><span class="muted">${about}</span></p>
      <div class="row">${FORMATS[subject].map(save)}</div>
      ${asked ? this.#status(lang) : nothing}
    </div>`;
  }

  #status(lang: Lang): TemplateResult | typeof nothing {
    const task = this.#task;
    const { making } = exportWords[lang];
    if (task.value) return alert(task.value);
    if (task.state.is !== "working" || this.#part === undefined) return taskStatus(task, lang, making);
    return html`<div class="encoding">
      <progress aria-label=${making} .value=${this.#part}></progress>
      ${button({ label: commonWords[lang].cancel, action: () => task.cancel() })}
    </div>`;
  }

  #save(subject: Subject, format: string, session: Session, lang: Lang): void {
    const name = fileName(titleOf(session.puzzle.board, lang), subject, format);
    this.#asked = { subject, puzzle: session.puzzle.text };
    this.#part = undefined;
    void this.#task.start(async (control) => {
      const report = (part: number): void => {
        if (!control.signal.aborted) this.#part = part;
        this.changed();
      };
      const order = { session, extent: this.extent(), lang, control, report };
      const file = await unlessBlocked(fileOf(subject, format, order), exportWords[lang].blocked);
      control.signal.throwIfAborted();
      if (typeof file === "string") return file;
      download(name, file);
      return undefined;
    });
  }
}
