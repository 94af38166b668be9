import {
  mdiDownload,
  mdiFamilyTree,
  mdiFilmstrip,
  mdiGrid,
  mdiMapOutline,
  mdiPresentation,
  mdiScriptTextOutline,
  mdiWeb,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { isSecret } from "../../core/answer/secrecy";
import type { Session } from "../../element/session";
import { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds/index";
import { Line } from "../../kinds/line";
import { button, type Content, icon, toggle } from "../../ui/controls";
import { download } from "../../ui/download";
import { exportWords } from "../../ui/picture/words";
import { alert, note, progressBar, taskStatus } from "../../ui/status";
import type { Extent } from "../address/writing";
import { Copier } from "../share/copier";
import type { StopBook } from "../share/stops";
import { type Format, fileOf, formatsOf, SUBJECTS, type Subject } from "./files";
import { unlessBlocked } from "./image";
import type { Parts } from "./parts";
import { ALL_PARTS, PART_NAMES } from "./parts";
import { SlideChoice } from "./slide-choice";

const ICONS: Record<Subject, string> = {
  slides: mdiPresentation,
  board: mdiGrid,
  solution: mdiFilmstrip,
  search: mdiFamilyTree,
  map: mdiMapOutline,
  latex: mdiScriptTextOutline,
  page: mdiWeb,
};

/** What is said once a file has been asked for. */
interface Report {
  readonly refusal?: string;
  readonly remark?: string | undefined;
}

/** A level's rows alone, with spaces for its floor. */
function plainLevel(text: string): string {
  const rows = text
    .slice(text.lastIndexOf("level:\n") + "level:\n".length)
    .trimEnd()
    .split("\n");
  return rows.map((row) => row.replace(/[-_]/g, " ").trimEnd() || row).join("\n");
}

/** The Export tab: slides, and a row for each other thing that can be saved. It makes one file at a time. */
export class ExportPanel {
  readonly #task: Task<Report>;
  #asked: { subject: Subject; puzzle: string } | undefined;
  #done: number | undefined;
  #parts = ALL_PARTS;
  readonly #slides: SlideChoice;
  readonly #copier: Copier;

  constructor(
    stops: StopBook,
    private readonly extent: () => Extent,
    private readonly changed: () => void,
  ) {
    this.#task = new Task(new Scope(changed));
    this.#slides = new SlideChoice(stops, changed);
    this.#copier = new Copier(changed);
  }

  /** Starts from whatever is nearest to the view on show. */
  offerFor(session: Session): void {
    this.#task.reset();
    this.#slides.offerFor(session);
  }

  /** Stops making the file, so that nothing is downloaded later. */
  cancel(): void {
    this.#task.cancel();
  }

  /** `extentChoice` says which boards the offline page holds. */
  render(session: Session, lang: Lang, extentChoice: Content): TemplateResult {
    const words = exportWords[lang];
    const others = SUBJECTS.filter(
      (one) => one !== "slides" && formatsOf(one, session.puzzle.board).length > 0,
    );
    return html`<div class="exports">
        <div class="stack">
          ${this.#card("slides", session, lang, this.#slides.render(session, lang), html`<p class="muted">${words.zipHolds}</p>`)}
          ${this.#partChoice(lang)}
        </div>
        <div>${others.map((one) => this.#card(one, session, lang, nothing, one === "page" ? extentChoice : nothing))}</div>
      </div>
      ${this.#levelTexts(session, lang)}`;
  }

  #partChoice(lang: Lang): TemplateResult {
    const words = exportWords[lang];
    const show = (name: keyof Parts, isShown: boolean): void => {
      this.#parts = { ...this.#parts, [name]: isShown };
      this.changed();
    };
    return html`<div class="row export-parts" role="group" aria-label=${words.include}>
      <span class="muted">${words.include}</span>
      ${PART_NAMES.map((name) => toggle(words.parts[name], this.#parts[name], (isShown) => show(name, isShown)))}
    </div>`;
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

  /** `before` and `after` stand round the buttons. */
  #card(subject: Subject, session: Session, lang: Lang, before: Content, after: Content): TemplateResult {
    const words = exportWords[lang];
    const [name, about] = words[subject];
    const { board, text } = session.puzzle;
    const save = (format: Format): TemplateResult =>
      button({
        ...(subject === "slides" && { icon: mdiDownload, disabled: this.#slides.isMistaken(session) }),
        ...(format === "pptx" && { kind: "primary" }),
        label: words.formats[format],
        action: () => this.#save(subject, format, session, lang),
      });
    const asked = this.#asked?.subject === subject && this.#asked.puzzle === text;
    return html`<div class="export ${subject === "slides" ? "leading" : ""}" role="group" aria-label=${name ?? ""}>
      <div class="export-name">${icon(ICONS[subject])}<p><strong>${name}</strong><br /><span class="muted">${about}</span></p></div>
      ${before}<div class="row">${formatsOf(subject, board).map(save)}</div>
      <div class="export-notes">${asked ? this.#status(lang) : nothing}${after}</div>
    </div>`;
  }

  #status(lang: Lang): Content {
    const task = this.#task;
    const { making } = exportWords[lang];
    const { refusal, remark } = task.value ?? {};
    if (refusal) return alert(refusal);
    if (remark) return html`<div role="status">${note(remark)}</div>`;
    if (task.state.is !== "working" || !task.state.slow || this.#done === undefined)
      return taskStatus(task, lang, making);
    return progressBar(making, this.#done, () => task.cancel(), lang);
  }

  #save(subject: Subject, format: Format, session: Session, lang: Lang): void {
    this.#asked = { subject, puzzle: session.puzzle.text };
    this.#done = undefined;
    const choices = { parts: this.#parts, extent: this.extent(), slides: this.#slides.chosen(session) };
    void this.#task.start(async (control) => {
      const report = (done: number): void => {
        if (!control.signal.aborted) this.#done = done;
        this.changed();
      };
      const order = { ...choices, session, lang, control, report };
      const file = await unlessBlocked(fileOf(subject, format, order), exportWords[lang].blocked);
      control.signal.throwIfAborted();
      if (typeof file === "string") return { refusal: file };
      download(file.name, file.blob);
      return { remark: file.remark };
    });
  }
}
