import {
  mdiChevronRight,
  mdiFilePlusOutline,
  mdiFolderOpenOutline,
  mdiPlay,
  mdiRedo,
  mdiUndo,
} from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { settingsOf } from "../../core/choosing";
import { beginDrawing, discardText, typedText, typeText, typeTitle } from "../../core/editing";
import { openFile } from "../../core/open-file";
import { mistakeOf } from "../../core/shown";
import { redo, undo } from "../../core/versions";
import type { Context, Layout, View } from "../../core/view";
import { isQuestion } from "../../engine/fault";
import type { AnyBoard } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import type { Canvas } from "../../kinds/canvas";
import { FRESH_STARTS } from "../../kinds/fresh-starts";
import { editWords } from "../../kinds/grid/draw-words";
import { titleOf } from "../../kinds/heading";
import type { Editor, Kind } from "../../kinds/kind";
import { button, type Content, icon } from "../../ui/controls";
import { chooseFile } from "../../ui/files";
import { closeAfterChoice, menu, namedMenu } from "../../ui/menu";
import { menuGroup } from "../../ui/menu-group";
import { mistakeWords } from "../reading/mistake-words";
import { notices } from "../reading/notices";
import { askAgain } from "../reading/state";
import { BoardCanvas } from "./canvas";
import { pickTools, showText } from "./state";
import { drawWords } from "./words";

/** A longer text is put in the box only while that is unfolded, since it would slow every edit. */
const MOST_FOLDED_LINES = 500;

/** Draws a puzzle with the editor of its kind, beside its title and, on request, its text. */
export class DrawView implements View {
  readonly #canvas: Canvas<AnyBoard>;
  readonly #textBox = createRef<HTMLTextAreaElement>();
  #editor: Editor;
  #wasMistaken = false;

  constructor(private readonly context: Context) {
    // A board keeps its grids while it is being drawn on, even if it becomes a maze under the pen.
    this.#canvas = new BoardCanvas(context, () => pickTools({ oneGrid: this.#editor.isOneGrid }));
    this.#editor = new this.#editorClass(this.#canvas);
  }

  get #editorClass(): ReturnType<Kind["editorFor"]> {
    return kindOf(this.context.puzzle.board).editorFor(this.#canvas);
  }

  sync(): void {
    if (!(this.#editor instanceof this.#editorClass)) this.#editor = new this.#editorClass(this.#canvas);
    // A text that stops reading as a puzzle comes into view, once. The reader may put it away again.
    const isMistaken = mistakeOf(this.context.state) !== undefined;
    if (isMistaken && !this.#wasMistaken) this.context.dispatch(showText(true));
    this.#wasMistaken = isMistaken;
  }

  render(): Layout {
    const editor = this.#editor;
    return {
      stage: html`${editor.stage()}${this.#refusal()}`,
      heading: nothing,
      panel: html`${editor.closeUp?.()}<div class="settings">${this.#title()}${editor.settings()}</div>${this.#text()}`,
      bar: this.#actions(),
    };
  }

  /** A refused paste or file is told over the foot of the grids, since on a phone the text box is out of sight. */
  #refusal(): Content {
    const { context } = this;
    return context.state.refusal ? html`<div class="refusal"><div>${notices(context)}</div></div>` : nothing;
  }

  #title(): TemplateResult {
    const { context } = this;
    const { state, puzzle, language } = context;
    const title = state.history.present.typedTitle ?? (puzzle.board.title && titleOf(puzzle.board, language));
    return html`<label class="field wide"><span>${drawWords[language].title}</span>
      <input type="text" maxlength="200" .value=${live(title)}
        @input=${(event: Event) => context.dispatch(typeTitle((event.target as HTMLInputElement).value))} />
    </label>`;
  }

  #text(): TemplateResult {
    const { context } = this;
    const { state, language } = context;
    const words = drawWords[language];
    const mistaken = mistakeOf(state) !== undefined;
    const discard = button({
      label: mistakeWords[language].discard,
      action: () => context.dispatch(discardText),
    });
    const isOpen = Boolean(settingsOf(state, "drawing").showsText);
    const text = typedText(state);
    const isWaiting = !isOpen && !mistaken && text.split("\n").length > MOST_FOLDED_LINES;
    const toggle = (event: Event): void => {
      event.preventDefault();
      context.dispatch(showText(!isOpen));
    };
    return html`<details class="fold" ?open=${isOpen}>
        <summary class="button quiet" @click=${toggle}>${icon(mdiChevronRight)}<span>${words.text}</span></summary>
        <textarea ${ref(this.#textBox)} rows="7" wrap="off" spellcheck="false" autocapitalize="off"
          aria-label=${words.text} placeholder=${words.textHint} aria-invalid=${mistaken} .value=${live(isWaiting ? "" : text)}
          @input=${(event: Event) => context.dispatch(typeText((event.target as HTMLTextAreaElement).value))}></textarea>
      </details>
      ${state.refusal ? nothing : notices(context)}${mistaken ? html`<p class="discard">${discard}</p>` : nothing}`;
  }

  #actions(): TemplateResult {
    const { context } = this;
    const { state, language } = context;
    const { past, future } = state.history;
    const common = commonWords[language];
    const words = drawWords[language];
    return html`<div class="row actions">
      ${button({ kind: "bare", icon: mdiUndo, label: common.undo, disabled: past.length === 0, action: () => context.dispatch(undo) })}
      ${button({ kind: "bare", icon: mdiRedo, label: common.redo, disabled: future.length === 0, action: () => context.dispatch(redo) })}
      ${namedMenu(mdiFilePlusOutline, words.fresh, this.#freshStarts())}
      ${menu(this.#more(), language)}
      ${button({ kind: "primary", icon: mdiPlay, label: common.solve, action: () => this.#solve() })}
    </div>`;
  }

  #more(): TemplateResult {
    const editor = this.#editor;
    const words = drawWords[this.context.language];
    const [rules, switcher] = [editor.rules(), editor.switcher()];
    const commands = editor.commands().map((command) => button({ ...command, kind: "quiet" }));
    return html`${menuGroup(words.edits, html`<div class="choices" @click=${closeAfterChoice}>${commands}</div>`)}
      ${rules === nothing && switcher === nothing ? nothing : menuGroup(words.rules, html`${rules}${switcher}`)}`;
  }

  #freshStarts(): TemplateResult {
    const { context } = this;
    const { kinds } = editWords[context.language];
    return html`<div class="choices" @click=${closeAfterChoice}>${Object.entries(FRESH_STARTS).map(
      ([name, board]) =>
        button({
          kind: "quiet",
          label: kinds[name as keyof typeof FRESH_STARTS],
          action: () => context.dispatch(beginDrawing(board)),
        }),
    )}
      ${button({ kind: "quiet", icon: mdiFolderOpenOutline, label: drawWords[context.language].open, action: () => chooseFile((file) => openFile(context, file)) })}
    </div>`;
  }

  /** With a mistake in the text, the board on show is not the one that was meant, so Solve goes to the mistake. */
  #solve(): void {
    const { state } = this.context;
    const mistake = mistakeOf(state);
    const box = this.#textBox.value;
    if (!mistake || !box) {
      this.context.play();
      return;
    }
    if (isQuestion(mistake)) {
      this.context.dispatch(askAgain);
      return;
    }
    const before = typedText(state)
      .split("\n")
      .slice(0, (mistake.line ?? 1) - 1);
    const place = before.reduce((sum, line) => sum + line.length + 1, (mistake.column ?? 1) - 1);
    this.context.dispatch(showText(true));
    // The box can take the focus only once it is unfolded, and the next render comes too late for that.
    box.closest("details")?.setAttribute("open", "");
    box.focus();
    box.setSelectionRange(place, place + 1);
  }
}
