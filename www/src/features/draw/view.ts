import {
  mdiArrowRightBoldBoxOutline,
  mdiDeleteOutline,
  mdiFilePlusOutline,
  mdiFolderOpenOutline,
  mdiPlay,
  mdiRedo,
  mdiSwapHorizontal,
  mdiUndo,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { pick } from "../../core/choosing";
import { discardText, editBoard, typedText, typeText } from "../../core/editing";
import { mistakeOf } from "../../core/shown";
import { redo, undo } from "../../core/versions";
import type { Context, Layout, View } from "../../core/view";
import { gateWords } from "../../element/gate-words";
import { isQuestion } from "../../engine/fault";
import { kindOf } from "../../engine/kinds";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import {
  countsOf,
  isMismatched,
  labelsInView,
  mazePalette,
  palette,
  pieceInHand,
} from "../../kinds/board/palette";
import { settings } from "../../kinds/board/settings";
import { FRESH_STARTS } from "../../kinds/fresh-starts";
import { cellsWith, hasBlocks, hasOpenGoal, shapeFrom } from "../../kinds/grid/blocks";
import { editWords } from "../../kinds/grid/draw-words";
import { clear, copyToGoal, swap } from "../../kinds/grid/drawing";
import { hasFlag, isFine } from "../../kinds/grid/maze";
import { Painter } from "../../kinds/grid/painter";
import { board, closeUp } from "../../kinds/grid/picture/board";
import { squareNames } from "../../kinds/grid/picture/looks";
import { type Mark, still } from "../../kinds/grid/picture/scene";
import { cellName, labelsOf, type Side } from "../../kinds/grid/squares";
import { MazeTools, SideTools } from "../../kinds/grid/tools";
import { clearGround } from "../../kinds/maze/drawing";
import { button } from "../../ui/controls";
import { chooseFile, openFile } from "../../ui/files";
import { closeAfterChoice, namedMenu } from "../../ui/menu";
import { notices } from "../reading/notices";
import { askAgain } from "../reading/state";
import { Canvas } from "./canvas";

/** Draws the start and the goal, or a maze on one grid, with their text beside them. */
export class DrawView implements View {
  readonly #canvas: Canvas;
  readonly #painters: Record<Side | "maze", Painter>;
  readonly #textBox = createRef<HTMLTextAreaElement>();

  constructor(private readonly context: Context) {
    const canvas = new Canvas(context, () => pick("edit", { oneGrid: this.#oneGrid }));
    this.#canvas = canvas;
    this.#painters = {
      start: new Painter(canvas, new SideTools(canvas, "start")),
      goal: new Painter(canvas, new SideTools(canvas, "goal")),
      maze: new Painter(canvas, new MazeTools(canvas)),
    };
  }

  get board(): Board {
    return this.context.puzzle.board;
  }

  get language(): Lang {
    return this.context.language;
  }

  get #oneGrid(): boolean {
    const { board } = this;
    return (
      kindOf(board) === "large-maze" || (hasFlag(board) && (this.context.state.picks.edit.oneGrid ?? true))
    );
  }

  render(): Layout {
    return {
      stage: this.#oneGrid ? this.#maze() : this.#pair(),
      heading: nothing,
      panel: html`${this.#closeUp()}${settings(this.context, this.#canvas, this.#oneGrid)}${this.#text()}`,
      bar: this.#actions(),
    };
  }

  #maze(): TemplateResult {
    const { language } = this;
    const words = editWords[language];
    const scene = { ...still(this.board, this.board.start), coordinates: true };
    return html`${mazePalette(this.#canvas)}
      <div class="one-grid">${board(scene, words.kinds.maze, language, this.#painters.maze)}</div>
      <p class="balance muted">${words.mazeHint}</p>`;
  }

  /** A fine maze's cells are too small to draw on by eye, so those round the cursor are shown enlarged. */
  #closeUp(): TemplateResult | typeof nothing {
    if (!isFine(this.board)) return nothing;
    const { cursor } = this.#painters.maze;
    const scene = { ...still(this.board, this.board.start), marks: [{ cell: cursor, kind: "current" }] };
    return closeUp(scene, cursor, cellName(this.board.start, cursor));
  }

  #pair(): TemplateResult {
    return html`${palette(this.#canvas)}<div class="pair">${this.#side("start")}${this.#side("goal")}</div>${this.#balance()}`;
  }

  #side(side: Side): TemplateResult {
    const { puzzle, language } = this.context;
    const name = commonWords[language][side];
    const scene = still(puzzle.board, puzzle.board[side]);
    return html`<div>
      <p class="caption">${name} <span class="muted">${editWords[language].pieces(scene.pieces.length)}</span></p>
      ${board({ ...scene, marks: this.#inHand(side), coordinates: true, labels: labelsInView(this.#canvas) }, name, language, this.#painters[side])}
    </div>`;
  }

  /** A block has no brush of its own, so the one in hand is ringed where it stands. */
  #inHand(side: Side): Mark[] {
    const cells = hasBlocks(this.board) ? cellsWith(this.board[side], pieceInHand(this.#canvas) ?? "") : [];
    return cells[0] ? [{ cell: cells[0], shape: shapeFrom(cells), kind: "ring" }] : [];
  }

  /** What there is to say of a board whose counts are right. */
  #advice(): string {
    const words = editWords[this.language];
    if (hasBlocks(this.board)) return words.blocksHint;
    if (labelsOf(this.board).length === 0) return words.blank;
    return hasOpenGoal(this.board) ? words.leftFree : words.balanced;
  }

  #balance(): TemplateResult {
    const { puzzle, language } = this.context;
    const words = editWords[language];
    const labels = labelsOf(puzzle.board);
    const nameOf = squareNames(puzzle.board, language, labelsInView(this.#canvas));
    const odd = labels.find((label) => isMismatched(puzzle.board, label));
    return html`<p class="balance ${odd ? "mismatch" : "muted"}" role="status">
      ${odd ? `${words.mismatch} ${words.counts(nameOf(odd), ...countsOf(puzzle.board, odd))}` : this.#advice()}
    </p>`;
  }

  #text(): TemplateResult {
    const { context } = this;
    const { state, language } = context;
    const words = editWords[language];
    const mistaken = mistakeOf(state) !== undefined;
    const discard = button({
      label: gateWords[language].discard,
      action: () => context.dispatch(discardText),
    });
    return html`<label class="field text"><span>${words.text} <span class="muted">${words.textHint}</span></span>
        <textarea ${ref(this.#textBox)} rows="7" wrap="off" spellcheck="false" autocapitalize="off"
          aria-invalid=${mistaken} .value=${live(typedText(state))}
          @input=${(event: Event) => context.dispatch(typeText((event.target as HTMLTextAreaElement).value))}></textarea>
      </label>
      ${notices(context)}${mistaken ? html`<p class="discard">${discard}</p>` : nothing}`;
  }

  #actions(): TemplateResult {
    const { context } = this;
    const { past, future } = context.state.history;
    const common = commonWords[this.language];
    const words = editWords[this.language];
    const edit = (change: typeof swap) => (): void => this.#canvas.paint(change(this.board));
    return html`<div class="row actions">
      ${button({ kind: "bare", icon: mdiUndo, label: common.undo, disabled: past.length === 0, action: () => context.dispatch(undo) })}
      ${button({ kind: "bare", icon: mdiRedo, label: common.redo, disabled: future.length === 0, action: () => context.dispatch(redo) })}
      ${button({ kind: "quiet", icon: mdiDeleteOutline, label: words.clear, action: edit(this.#oneGrid ? clearGround : clear) })}
      ${namedMenu(mdiFilePlusOutline, words.fresh, this.#freshStarts())}
      ${button({ kind: "quiet", icon: mdiSwapHorizontal, label: words.swap, hint: words.swapHint, disabled: hasOpenGoal(this.board), action: edit(swap) })}
      ${this.#oneGrid ? nothing : button({ kind: "quiet", icon: mdiArrowRightBoldBoxOutline, label: words.copy, hint: words.copyHint, action: edit(copyToGoal) })}
      ${button({ kind: "quiet", icon: mdiFolderOpenOutline, label: words.open, action: () => chooseFile((file) => openFile(context, file)) })}
      ${button({ kind: "primary", icon: mdiPlay, label: common.solve, action: () => this.#solve() })}
    </div>`;
  }

  #freshStarts(): TemplateResult {
    const { kinds } = editWords[this.language];
    const begin = (board: Board) => (): void =>
      this.context.dispatch(editBoard(board), pick("edit", { brush: undefined, oneGrid: hasFlag(board) }));
    return html`<div class="choices" @click=${closeAfterChoice}>${Object.entries(FRESH_STARTS).map(
      ([kind, board]) =>
        button({ kind: "quiet", label: kinds[kind as keyof typeof FRESH_STARTS], action: begin(board) }),
    )}</div>`;
  }

  /** With a mistake in the text, the board on show is not the one that was meant: go to the mistake instead. */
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
    box.focus();
    box.setSelectionRange(place, place + 1);
  }
}
