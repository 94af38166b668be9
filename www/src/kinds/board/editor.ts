import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { commonWords } from "../../i18n/common";
import type { Button, Content } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { cellsWith, hasBlocks, hasOpenGoal, shapeFrom } from "../grid/blocks";
import { copyCommand, gridCommands } from "../grid/commands";
import { editWords } from "../grid/draw-words";
import { clear, EXTEND, TERRAIN } from "../grid/drawing";
import { HintLine } from "../grid/hint-line";
import { Painter } from "../grid/painter";
import { board } from "../grid/picture/board";
import { squareNames } from "../grid/picture/looks";
import type { Mark } from "../grid/picture/scene";
import { still } from "../grid/picture/scene";
import { costPicker, gridToggle, movementField, sizeFields } from "../grid/settings";
import type { Side } from "../grid/squares";
import { labelsOf } from "../grid/squares";
import type { Editor } from "../kind";
import { exitOf } from "./exit";
import { brushOf, countsOf, isMismatched, labelsInView, palette, pieceInHand, spareBrushes } from "./palette";
import { boardRules, lotToggle, redCarField, shuffleButton } from "./settings";
import { sizingOf } from "./sizing";
import { SideTools } from "./tools";

/** Draws the start and the goal side by side. */
export class TwoGridEditor implements Editor {
  readonly isOneGrid = false;
  readonly #hints: HintLine;
  readonly #painters: Record<Side, Painter>;

  constructor(private readonly canvas: Canvas) {
    this.#hints = new HintLine(canvas);
    this.#painters = {
      start: new Painter(canvas, new SideTools(canvas, "start", this.#hints.tell)),
      goal: new Painter(canvas, new SideTools(canvas, "goal", this.#hints.tell)),
    };
  }

  stage(): TemplateResult {
    return html`${palette(this.canvas)}<div class="pair">${this.#side("start")}${this.#side("goal")}</div>${this.#balance()}`;
  }

  settings(): TemplateResult {
    const { canvas } = this;
    return html`${sizeFields(canvas, sizingOf(canvas.board))}${movementField(canvas)}${redCarField(canvas)}
      ${shuffleButton(canvas)}${brushOf(canvas) === TERRAIN ? costPicker(canvas) : nothing}`;
  }

  rules(): Content {
    return boardRules(this.canvas);
  }

  commands(): Button[] {
    const { canvas } = this;
    return [...spareBrushes(canvas), ...gridCommands(canvas, clear), copyCommand(canvas)];
  }

  switcher(): Content {
    return exitOf(this.canvas.board) ? lotToggle(this.canvas, false) : gridToggle(this.canvas, false);
  }

  #side(side: Side): TemplateResult {
    const { board: drawn, language } = this.canvas;
    const name = commonWords[language][side];
    const scene = still(drawn, drawn[side]);
    const marked = {
      ...scene,
      marks: this.#inHand(side),
      coordinates: true,
      labels: labelsInView(this.canvas),
    };
    return html`<div>
      <p class="caption">${name} <span class="muted">${editWords[language].pieces(scene.pieces.length)}</span></p>
      ${board(marked, name, language, this.#painters[side])}
    </div>`;
  }

  /** A block has no brush of its own, so the block in hand is ringed where it stands. */
  #inHand(side: Side): Mark[] {
    const { board: drawn } = this.canvas;
    const cells = hasBlocks(drawn) ? cellsWith(drawn[side], pieceInHand(this.canvas) ?? "") : [];
    return cells[0] ? [{ cell: cells[0], shape: shapeFrom(cells), kind: "ring" }] : [];
  }

  /** What there is to say of a board whose counts are right. */
  #advice(): string {
    const { board: drawn, language } = this.canvas;
    const words = editWords[language];
    if (hasBlocks(drawn)) return brushOf(this.canvas) === EXTEND ? words.extendHint : words.blocksHint;
    if (labelsOf(drawn).length === 0) return words.blank;
    return hasOpenGoal(drawn) ? words.leftFree : words.balanced;
  }

  #balance(): TemplateResult {
    const { board: drawn, language } = this.canvas;
    const words = editWords[language];
    const nameOf = squareNames(drawn, language, labelsInView(this.canvas));
    const odd = labelsOf(drawn).find((label) => isMismatched(drawn, label));
    if (!odd) return this.#hints.render(this.#advice());
    return this.#hints.render(
      `${words.mismatch} ${words.counts(nameOf(odd), ...countsOf(drawn, odd))}`,
      "mismatch",
    );
  }
}
