import { paint } from "../../model/drawing";
import { at, type Cell, clampCell, EMPTY, type Side, sameCell, WALL } from "../../model/squares";
import type { BoardInput } from "../../render/board";
import { consume, eventCell, moveFocus } from "../cursor";
import type { Host } from "../mode";

/** Digits typed this close together on one cell make one label: 1 and 5 are tile 15. */
const TYPING_MS = 900;

/** One press of the pointer. It paints `square` everywhere it goes, and is undone as a whole. */
interface Stroke {
  readonly square: string;
  readonly origin: Cell;
}

/** Turns pointer, touch and keys on one of the two boards into edits. */
export class Painter implements BoardInput {
  #cursor: Cell = [0, 0];
  #stroke: Stroke | undefined;
  #typed = { label: "", until: 0 };

  constructor(
    private readonly host: Host,
    private readonly side: Side,
    private readonly brush: () => string,
  ) {}

  get cursor(): Cell {
    return clampCell(this.host.puzzle.board.start, this.#cursor);
  }

  handleEvent(event: Event): void {
    const cell = eventCell(event);
    if (event instanceof KeyboardEvent) {
      if (cell && !event.ctrlKey && !event.metaKey && this.#key(event, cell)) consume(event);
    } else if (event.type === "focusin" && cell) {
      this.#cursor = cell;
      this.#typed.until = 0;
      this.host.requestUpdate();
    } else if (event.type === "click") {
      // A screen reader activates a cell with a click that no pointer made.
      if (cell && (event as MouseEvent).detail === 0) this.#put(cell, this.#toggled(cell));
    } else if (event instanceof PointerEvent) this.#pointer(event, cell);
  }

  #pointer(event: PointerEvent, cell: Cell | undefined): void {
    if (event.type === "pointerdown" && cell && event.button === 0) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#stroke = { square: this.#toggled(cell), origin: cell };
    }
    const stroke = this.#stroke;
    if (!stroke) return;
    if (event.type === "pointerup" || event.type === "pointercancel") this.#stroke = undefined;
    // A finger that has not left its first cell may yet turn out to be scrolling.
    const undecided =
      event.pointerType === "touch" && event.type !== "pointerup" && sameCell(stroke.origin, cell);
    if (!cell || undecided || event.type === "pointercancel") return;
    this.#put(stroke.origin, stroke.square, stroke);
    this.#put(cell, stroke.square, stroke);
  }

  #key(event: KeyboardEvent, cell: Cell): boolean {
    const { key, timeStamp } = event;
    if (key === "Enter" || key === " ") this.#put(cell, this.#toggled(cell));
    else if (["Delete", "Backspace", EMPTY].includes(key)) this.#put(cell, EMPTY);
    else if (key === WALL) this.#put(cell, WALL);
    else if (/^[\p{L}\d]$/u.test(key)) {
      const joined = this.#typed.label + key;
      const label = timeStamp < this.#typed.until && /^[1-9]\d$/.test(joined) ? joined : key;
      this.#typed = { label, until: timeStamp + TYPING_MS };
      this.#put(cell, label);
    } else return moveFocus(event, cell);
    return true;
  }

  /** Painting a cell with what it already holds rubs it out. */
  #toggled(cell: Cell): string {
    return at(this.host.puzzle.board[this.side], cell) === this.brush() ? EMPTY : this.brush();
  }

  #put(cell: Cell, square: string, stroke?: Stroke): void {
    const { board } = this.host.puzzle;
    if (at(board[this.side], cell) !== square)
      this.host.workspace.edit(paint(board, this.side, cell, square), stroke);
  }
}
