import {
  mdiArrowRightBoldBoxOutline,
  mdiDeleteOutline,
  mdiFolderOpenOutline,
  mdiPlay,
  mdiRedo,
  mdiSwapHorizontal,
  mdiUndo,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { commonWords } from "../../i18n/common";
import { editWords } from "../../i18n/edit";
import { say } from "../../i18n/messages";
import { clear, copyToGoal, swap } from "../../model/drawing";
import { isPiece, labelsOf, type Side } from "../../model/squares";
import { board } from "../../render/board";
import { button } from "../../render/controls";
import { squareNames } from "../../render/looks";
import { still } from "../../render/scene";
import { note, problem } from "../../render/status";
import { chooseFile, openFile } from "../files";
import type { Host, Layout, Mode } from "../mode";
import { Painter } from "./painter";
import { countsOf, Palette } from "./palette";
import { settings } from "./settings";

/** Draws the start and the goal, with their text beside them. */
export class EditMode implements Mode {
  readonly #palette: Palette;
  readonly #painters: Record<Side, Painter>;
  readonly #textBox = createRef<HTMLTextAreaElement>();

  constructor(private readonly host: Host) {
    this.#palette = new Palette(host);
    const brush = (): string => this.#palette.brush;
    this.#painters = { start: new Painter(host, "start", brush), goal: new Painter(host, "goal", brush) };
  }

  render(): Layout {
    return {
      stage: html`${this.#palette.render()}<div class="pair">${this.#side("start")}${this.#side("goal")}</div>${this.#balance()}`,
      heading: nothing,
      panel: html`${settings(this.host, this.#palette.piece)}${this.#text()}`,
      bar: this.#actions(),
    };
  }

  #side(side: Side): TemplateResult {
    const { puzzle, language } = this.host;
    const name = commonWords[language][side];
    const squares = puzzle.board[side];
    return html`<div>
      <p class="caption">${name} <span class="muted">${editWords[language].pieces(squares.flat().filter(isPiece).length)}</span></p>
      ${board({ ...still(puzzle.board, squares), coordinates: true }, name, language, this.#painters[side])}
    </div>`;
  }

  #balance(): TemplateResult {
    const { puzzle, language } = this.host;
    const words = editWords[language];
    const labels = labelsOf(puzzle.board);
    const nameOf = squareNames(puzzle.board, language);
    const odd = labels.find((label) => new Set(countsOf(puzzle.board, label)).size > 1);
    const agreed = labels.length > 0 ? words.balanced : words.blank;
    return html`<p class="balance ${odd ? "mismatch" : "muted"}" role="status">
      ${odd ? `${words.mismatch} ${words.counts(nameOf(odd), ...countsOf(puzzle.board, odd))}` : agreed}
    </p>`;
  }

  #text(): TemplateResult {
    const { workspace, language } = this.host;
    const words = editWords[language];
    return html`<label class="field text"><span>${words.text} <span class="muted">${words.textHint}</span></span>
        <textarea ${ref(this.#textBox)} rows="7" wrap="off" spellcheck="false" autocapitalize="off"
          aria-invalid=${workspace.unread !== undefined} .value=${live(workspace.text)}
          @input=${(event: Event) => workspace.type((event.target as HTMLTextAreaElement).value)}></textarea>
      </label>
      ${
        workspace.problem
          ? problem(workspace.problem, language)
          : workspace.page.notes.map((message) => note(say(message, language)))
      }`;
  }

  #actions(): TemplateResult {
    const { workspace, puzzle, language } = this.host;
    const words = { ...commonWords[language], ...editWords[language] };
    const edit = (change: typeof swap) => (): void => workspace.edit(change(puzzle.board));
    return html`<div class="row actions">
      ${button({ kind: "bare", icon: mdiUndo, label: words.undo, disabled: !workspace.canUndo, action: () => workspace.undo() })}
      ${button({ kind: "bare", icon: mdiRedo, label: words.redo, disabled: !workspace.canRedo, action: () => workspace.redo() })}
      ${button({ kind: "quiet", icon: mdiDeleteOutline, label: words.clear, action: edit(clear) })}
      ${button({ kind: "quiet", icon: mdiSwapHorizontal, label: words.swap, hint: words.swapHint, action: edit(swap) })}
      ${button({ kind: "quiet", icon: mdiArrowRightBoldBoxOutline, label: words.copy, hint: words.copyHint, action: edit(copyToGoal) })}
      ${button({ kind: "quiet", icon: mdiFolderOpenOutline, label: words.open, action: () => chooseFile((file) => openFile(workspace, file)) })}
      ${button({ kind: "primary", icon: mdiPlay, label: words.solve, action: () => this.#solve() })}
    </div>`;
  }

  /** With a mistake in the text, the board on show is not the one that was meant: go to the mistake instead. */
  #solve(): void {
    const { unread, problem } = this.host.workspace;
    const box = this.#textBox.value;
    if (unread === undefined || !box) {
      this.host.play();
      return;
    }
    const before = unread.split("\n").slice(0, (problem?.line ?? 1) - 1);
    const place = before.reduce((sum, line) => sum + line.length + 1, (problem?.column ?? 1) - 1);
    box.focus();
    box.setSelectionRange(place, place + 1);
  }
}
