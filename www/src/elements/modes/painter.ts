import type { Board } from "../../engine/types";
import { hasBlocks } from "../../model/blocks";
import { paint } from "../../model/drawing";
import {
  ANY,
  at,
  type Cell,
  clampCell,
  EMPTY,
  isPiece,
  type Side,
  sameCell,
  sameSquares,
  WALL,
} from "../../model/squares";
import { rubbedOut, type Stroke, strokeFrom, withLabel } from "../../model/strokes";
import type { BoardInput } from "../../render/board";
import { consume, eventCell, moveFocus } from "../cursor";
import { brushOf, type Canvas } from "./palette";
import { hasTravelled, type Point, pointOf } from "./pointer";

/** Digits typed this close together on one cell make one label: 1 and 5 are tile 15. */
const TYPING_MS = 900;

/** A stroke under way, by the pointer or by Shift and the arrow keys. It is undone as a whole. */
interface Drag {
  readonly gesture: string;
  readonly stroke: Stroke;
  /** The last cell that it reached and, if it is the pointer's, where that was then. */
  cell: Cell;
  point?: Point;
}

/** Turns pointer, touch and keys on one of the two boards into edits. */
export class Painter implements BoardInput {
  #cursor: Cell = [0, 0];
  #drag: Drag | undefined;
  #typed = { label: "", until: 0 };

  constructor(
    private readonly canvas: Canvas,
    private readonly side: Side,
  ) {}

  get cursor(): Cell {
    return clampCell(this.canvas.board.start, this.#cursor);
  }

  /** Blocks are drawn and moved up and down too, so there a finger cannot scroll. */
  canPickUp(cell: Cell): boolean {
    const { board } = this.canvas;
    const dragsBlocks = hasBlocks(board) && isPiece(brushOf(this.canvas));
    return dragsBlocks && (this.side === "start" || isPiece(at(board.goal, cell)));
  }

  handleEvent(event: Event): void {
    const cell = eventCell(event);
    if (event instanceof KeyboardEvent) {
      if (cell && !event.ctrlKey && !event.metaKey && this.#key(event, cell)) consume(event);
    } else if (event.type === "focusin" && cell) {
      this.#cursor = cell;
      this.#typed.until = 0;
      this.canvas.changed();
    } else if (event.type === "click") {
      // A screen reader activates a cell with a click that no pointer made.
      if (cell && (event as MouseEvent).detail === 0) this.#reach(this.#begin(cell), cell);
    } else if (event instanceof PointerEvent) this.#pointer(event, cell);
  }

  #pointer(event: PointerEvent, cell: Cell | undefined): void {
    const drag = this.#drag;
    if (event.type === "pointerdown") {
      if (!cell || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#drag = { ...this.#begin(cell), point: pointOf(event) };
      // A finger that has not left its first cell may yet turn out to be scrolling.
      if (event.pointerType !== "touch") this.#reach(this.#drag, cell);
    } else if (event.type === "pointermove") {
      // If the page shifts, another cell comes under a pointer that has gone nowhere.
      if (!drag?.point || !cell || sameCell(cell, drag.cell) || !hasTravelled(drag.point, event)) return;
      this.#reach(drag, cell);
      drag.point = pointOf(event);
    } else if (event.type === "pointerup" || event.type === "pointercancel") {
      this.#drag = undefined;
      if (drag?.point && event.type === "pointerup") this.#reach(drag, drag.cell);
    }
  }

  #key(event: KeyboardEvent, cell: Cell): boolean {
    const { key, timeStamp } = event;
    const [{ board }, { side }] = [this.canvas, this];
    if (event.shiftKey && key.startsWith("Arrow")) return this.#dragByKey(event, cell);
    if (!this.#drag?.point) this.#drag = undefined;
    if (key === "Enter" || key === " ") this.#reach(this.#begin(cell), cell);
    else if (key === "Delete" || key === "Backspace")
      this.#edit(paint(board, side, cell, rubbedOut(board, side, at(board[side], cell))));
    else if (key === EMPTY || key === WALL || (key === ANY && side === "goal"))
      this.#edit(paint(board, side, cell, key));
    else if (/^[\p{L}\d]$/u.test(key)) {
      const joined = this.#typed.label + key;
      const isNumber = !hasBlocks(board) && timeStamp < this.#typed.until && /^[1-9]\d$/.test(joined);
      this.#typed = { label: isNumber ? joined : key, until: timeStamp + TYPING_MS };
      this.#edit(withLabel(board, side, cell, this.#typed.label));
    } else return moveFocus(event, cell);
    return true;
  }

  /** The drag goes on for as long as Shift is held. */
  #dragByKey(event: KeyboardEvent, cell: Cell): boolean {
    const drag = this.#drag && sameCell(cell, this.#drag.cell) ? this.#drag : this.#begin(cell);
    this.#drag = drag;
    moveFocus(event, cell);
    this.#reach(drag, this.#cursor);
    return true;
  }

  #begin(cell: Cell): Drag {
    const stroke = strokeFrom(this.canvas.board, this.side, cell, brushOf(this.canvas));
    if (stroke.held) this.canvas.choose(stroke.held);
    return { gesture: `stroke ${Math.random()}`, stroke, cell };
  }

  #reach(drag: Drag, cell: Cell): void {
    this.#edit([drag.cell, cell].reduce(drag.stroke.reach, this.canvas.board), drag.gesture);
    drag.cell = cell;
  }

  #edit(board: Board, gesture?: string): void {
    const before = this.canvas.board;
    const isSame = sameSquares(board.start, before.start) && sameSquares(board.goal, before.goal);
    if (!isSame) this.canvas.paint(board, gesture);
  }
}
