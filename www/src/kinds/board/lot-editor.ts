import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import type { Button, Content } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { gridCommands } from "../grid/commands";
import { editWords } from "../grid/draw-words";
import { HintLine } from "../grid/hint-line";
import { Painter, rubsOut } from "../grid/painter";
import { board } from "../grid/picture/board";
import { still } from "../grid/picture/scene";
import { movementField, sizeFields } from "../grid/settings";
import type { Cell } from "../grid/squares";
import { EMPTY, labelsOf } from "../grid/squares";
import type { Stroke } from "../grid/strokes";
import type { Editor } from "../kind";
import { exitOf } from "./exit";
import { ExitHandle } from "./exit-handle";
import { clearLot, keepingExit, lotRefusal, lotStroke } from "./lot-drawing";
import { brushOf, lotPalette } from "./palette";
import { boardRules, lotToggle, redCarField } from "./settings";
import { sizingOf } from "./sizing";
import { SideTools } from "./tools";

/** The tools of a start, but for edits that would lose the red car or the exit. */
class LotTools extends SideTools {
  override stroke(cell: Cell): Stroke {
    return lotStroke(this.canvas.board, cell, brushOf(this.canvas));
  }

  override typed(event: KeyboardEvent, cell: Cell): Board | undefined {
    const { board: lot } = this.canvas;
    const typed = super.typed(event, cell);
    if (typed) this.tell(lotRefusal(lot, cell, rubsOut(event.key) ? EMPTY : event.key));
    return typed && keepingExit(lot, typed);
  }
}

/** Draws a lot of cars on one grid, with its exit on the frame. */
export class LotEditor implements Editor {
  readonly isOneGrid = true;
  readonly #hints: HintLine;
  readonly #painter: Painter;
  readonly #handle: ExitHandle;

  constructor(private readonly canvas: Canvas) {
    this.#hints = new HintLine(canvas);
    this.#painter = new Painter(canvas, new LotTools(canvas, "start", this.#hints.tell));
    this.#handle = new ExitHandle(canvas, this.#hints.tell);
  }

  stage(): TemplateResult {
    const { canvas } = this;
    const { board: lot, language } = canvas;
    const words = editWords[language];
    const exit = exitOf(lot);
    const scene = { ...still(lot, lot.start), coordinates: true, labels: labelsOf(lot) };
    const handle = exit ? this.#handle.render(exit) : nothing;
    return html`${lotPalette(canvas)}
      <div class="one-grid lot">${board(scene, words.lot, language, this.#painter, handle)}</div>
      ${this.#hints.render(words.lotHint)}`;
  }

  settings(): TemplateResult {
    const { canvas } = this;
    return html`${sizeFields(canvas, sizingOf(canvas.board))}${redCarField(canvas)}`;
  }

  rules(): Content {
    return html`${movementField(this.canvas)}${boardRules(this.canvas)}`;
  }

  commands(): Button[] {
    return gridCommands(this.canvas, clearLot);
  }

  switcher(): Content {
    return lotToggle(this.canvas, true);
  }
}
