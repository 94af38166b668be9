import type { Board } from "../../engine/types";
import { NEXT_TILE, paint, placeNextTile } from "../../model/drawing";
import { at, type Cell, clampCell, EMPTY, isPiece, type Side, sameCell, WALL } from "../../model/squares";
import type { BoardInput } from "../../render/board";
import { consume, eventCell, moveFocus } from "../cursor";
import { brushOf, type Canvas } from "./palette";
import { hasTravelled, type Point, pointOf } from "./pointer";

/** Digits typed this close together on one cell make one label: 1 and 5 are tile 15. */
const TYPING_MS = 900;

/** One press of the pointer. It paints with `brush` everywhere it goes, and is undone as a whole. */
interface Stroke {
  readonly gesture: string;
  readonly brush: string;
  /** The last cell that it reached, and where the pointer was then. */
  cell: Cell;
  point: Point;
}

/** Turns pointer, touch and keys on one of the two boards into edits. */
export class Painter implements BoardInput {
  #cursor: Cell = [0, 0];
  #stroke: Stroke | undefined;
  #typed = { label: "", until: 0 };

  constructor(
    private readonly canvas: Canvas,
    private readonly side: Side,
  ) {}

  get cursor(): Cell {
    return clampCell(this.canvas.board.start, this.#cursor);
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
      if (cell && (event as MouseEvent).detail === 0) this.#put([cell], this.#brushFor(cell));
    } else if (event instanceof PointerEvent) this.#pointer(event, cell);
  }

  #pointer(event: PointerEvent, cell: Cell | undefined): void {
    const stroke = this.#stroke;
    if (event.type === "pointerdown") {
      if (cell && event.button === 0) this.#begin(event, cell);
    } else if (event.type === "pointermove") {
      // If the page shifts, another cell comes under a pointer that has gone nowhere.
      if (!stroke || !cell || sameCell(cell, stroke.cell) || !hasTravelled(stroke.point, event)) return;
      this.#put([stroke.cell, cell], stroke.brush, stroke.gesture);
      stroke.cell = cell;
      stroke.point = pointOf(event);
    } else if (event.type === "pointerup" || event.type === "pointercancel") {
      this.#stroke = undefined;
      if (stroke && event.type === "pointerup") this.#put([stroke.cell], stroke.brush, stroke.gesture);
    }
  }

  #begin(event: PointerEvent, cell: Cell): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const gesture = `stroke ${Math.random()}`;
    const brush = this.#brushFor(cell);
    this.#stroke = { gesture, brush, cell, point: pointOf(event) };
    // A finger that has not left its first cell may yet turn out to be scrolling.
    if (event.pointerType !== "touch") this.#put([cell], brush, gesture);
  }

  #key(event: KeyboardEvent, cell: Cell): boolean {
    const { key, timeStamp } = event;
    if (key === "Enter" || key === " ") this.#put([cell], this.#brushFor(cell));
    else if (["Delete", "Backspace", EMPTY].includes(key)) this.#put([cell], EMPTY);
    else if (key === WALL) this.#put([cell], WALL);
    else if (/^[\p{L}\d]$/u.test(key)) {
      const joined = this.#typed.label + key;
      const label = timeStamp < this.#typed.until && /^[1-9]\d$/.test(joined) ? joined : key;
      this.#typed = { label, until: timeStamp + TYPING_MS };
      this.#put([cell], label);
    } else return moveFocus(event, cell);
    return true;
  }

  /** Painting a cell with what it already holds rubs it out. */
  #brushFor(cell: Cell): string {
    const brush = brushOf(this.canvas);
    const square = at(this.canvas.board[this.side], cell);
    const holdsIt = brush === NEXT_TILE ? isPiece(square) : square === brush;
    return holdsIt ? EMPTY : brush;
  }

  #put(cells: readonly Cell[], brush: string, gesture?: string): void {
    const paintOne = (board: Board, cell: Cell): Board => {
      if (brush === NEXT_TILE) return placeNextTile(board, this.side, cell);
      return at(board[this.side], cell) === brush ? board : paint(board, this.side, cell, brush);
    };
    const before = this.canvas.board;
    const after = cells.reduce(paintOne, before);
    if (after !== before) this.canvas.paint(after, gesture);
  }
}
