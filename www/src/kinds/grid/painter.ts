import type { Board } from "../../engine/types";
import { consume } from "../../ui/events";
import type { Canvas } from "../canvas";
import { sameCosts } from "./costs";
import { eventCell, leaveFocus, moveFocus } from "./cursor";
import type { Refusal } from "./draw-words";
import { isLargeMaze, placeIn } from "./maze";
import type { BoardInput } from "./picture/board";
import { hasTravelled, type Point, pointOf } from "./pointer";
import { type Cell, clampCell, sameCell, sameGrids } from "./squares";
import type { Stroke } from "./strokes";

/** A stroke under way, by the pointer or by Shift and the arrow keys. It is undone as a whole. */
interface Drag {
  readonly gesture: string;
  readonly stroke: Stroke;
  /** The last cell that it reached and, if it is the pointer's, where that was then. */
  cell: Cell;
  point?: Point;
}

/** Turns pointer, touch and keys on a grid into edits. */
export class Painter implements BoardInput {
  #cursor: Cell | undefined;
  #drag: Drag | undefined;

  /** Unless it `takesFocus`, a press leaves the arrow keys to the mode round it. */
  constructor(
    private readonly canvas: Canvas,
    private readonly tools: Tools,
    private readonly takesFocus = true,
  ) {}

  get cursor(): Cell {
    const { board } = this.canvas;
    return clampCell(board.start, this.#cursor ?? ((isLargeMaze(board) && placeIn(board.start)) || [0, 0]));
  }

  canPickUp(cell: Cell): boolean {
    return this.tools.canPickUp(cell);
  }

  handleEvent(event: Event): void {
    const cell = eventCell(event);
    if (event instanceof KeyboardEvent) {
      if (cell && !event.ctrlKey && !event.metaKey && this.#key(event, cell)) consume(event);
    } else if (event.type === "focusin" && cell) {
      this.#cursor = cell;
      this.tools.leave?.();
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
      if (!this.takesFocus) leaveFocus(event);
      this.#cursor = cell;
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
    const { key } = event;
    if (event.shiftKey && key.startsWith("Arrow")) return this.#dragByKey(event, cell);
    if (!this.#drag?.point) this.#drag = undefined;
    const typed = this.tools.typed(event, cell);
    if (typed) this.#edit(typed);
    else if (key === "Enter" || key === " ") this.#reach(this.#begin(cell), cell);
    else return moveFocus(event, cell);
    return true;
  }

  /** The drag goes on for as long as Shift is held. */
  #dragByKey(event: KeyboardEvent, cell: Cell): boolean {
    const drag = this.#drag && sameCell(cell, this.#drag.cell) ? this.#drag : this.#begin(cell);
    this.#drag = drag;
    moveFocus(event, cell);
    this.#reach(drag, this.cursor);
    return true;
  }

  #begin(cell: Cell): Drag {
    const stroke = this.tools.stroke(cell);
    this.tools.tell?.(stroke.refusal);
    if (stroke.held) this.canvas.choose(stroke.held);
    return { gesture: `stroke ${Math.random()}`, stroke, cell };
  }

  #reach(drag: Drag, cell: Cell): void {
    this.#edit([drag.cell, cell].reduce(drag.stroke.reach, this.canvas.board), drag.gesture);
    drag.cell = cell;
  }

  #edit(board: Board, gesture?: string): void {
    const before = this.canvas.board;
    if (!sameGrids(board, before) || !sameCosts(board, before)) this.canvas.paint(board, gesture);
  }
}

/** What presses and keys do to one grid. */
export interface Tools {
  stroke(cell: Cell): Stroke;
  /** The board after a key, if the key is one that edits. */
  typed(event: KeyboardEvent, cell: Cell): Board | undefined;
  /** Whether a touch that starts here drags, where it would otherwise scroll the page. */
  canPickUp(cell: Cell): boolean;
  /** The painter calls this as each stroke begins, with the reason if the stroke is refused. */
  tell?(refusal: Refusal | undefined): void;
  /** The painter calls this when the cursor has moved. */
  leave?(): void;
}

export const rubsOut = (key: string): boolean => key === "Delete" || key === "Backspace";
