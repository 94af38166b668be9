import { type Cell, clampCell, type Move, type Squares, sameCell, sizeOf } from "../../model/squares";
import type { BoardInput } from "../../render/board";
import { consume, eventCell, moveFocus } from "../cursor";
import { hasTravelled, type Point, pointOf } from "./pointer";

/**
 * Somebody who taps a piece and then its square does not wait to see that the first tap has moved it. For this long,
 * a tap on that square is taken for the second of the pair, and does not move the piece again.
 */
const SECOND_TAP_MS = 1200;

/** One press of the pointer on a piece. */
interface Press {
  readonly point: Point;
  readonly wasHeld: boolean;
  /** A press that never leaves its cell is a tap, however much it slips. */
  left: boolean;
}

export interface PlayableBoard {
  readonly squares: Squares;
  readonly legal: readonly Move[];
  /** A dragged piece has arrived already, and needs no animation. */
  move(move: Move, dragged: boolean): void;
  remark(cell: Cell): string | undefined;
  changed(): void;
}

/** Reads drags, taps and keys on a board as moves. It picks among the legal ones, and makes none itself. */
export class Mover implements BoardInput {
  /** The piece that has been picked up. */
  held: Cell | undefined;
  /** Where it is being dragged, in fractions of cells. */
  dragged: Cell | undefined;
  #cursor: Cell = [0, 0];
  #press: Press | undefined;
  /** Where the last tap sent a piece, and when. */
  #sent: { readonly cell: Cell; readonly time: number } | undefined;

  constructor(private readonly board: PlayableBoard) {}

  get cursor(): Cell {
    return clampCell(this.board.squares, this.#cursor);
  }

  canPickUp(cell: Cell): boolean {
    return this.board.legal.some(({ from }) => sameCell(from, cell));
  }

  remark(cell: Cell): string | undefined {
    return this.board.remark(cell);
  }

  release(): void {
    this.held = this.dragged = this.#press = undefined;
  }

  handleEvent(event: Event): void {
    if (event.type === "pointermove" && !this.#press) return;
    const cell = eventCell(event);
    if (event instanceof KeyboardEvent) {
      if (cell && this.#key(event, cell)) consume(event);
    } else if (event.type === "focusin") this.#cursor = cell ?? this.#cursor;
    else if (event.type === "click") {
      // A screen reader activates a cell with a click that no pointer made.
      if (cell && (event as MouseEvent).detail === 0) this.#choose(cell);
    } else if (event instanceof PointerEvent) this.#pointer(event, cell);
    this.board.changed();
  }

  #key(event: KeyboardEvent, cell: Cell): boolean {
    if (event.key === "Enter" || event.key === " ") this.#choose(cell);
    else if (event.key === "Escape" && this.held) this.release();
    else return moveFocus(event, cell);
    return true;
  }

  #pointer(event: PointerEvent, cell: Cell | undefined): void {
    const grid = event.currentTarget as HTMLElement;
    const press = this.#press;
    if (event.type === "pointerdown") {
      if (event.button !== 0 || !cell || !this.canPickUp(cell)) return;
      grid.setPointerCapture(event.pointerId);
      this.#press = { point: pointOf(event), wasHeld: sameCell(cell, this.held), left: false };
      this.held = cell;
    } else if (event.type === "pointermove") {
      if (!press || (!this.dragged && !hasTravelled(press.point, event))) return;
      press.left ||= !cell || !sameCell(cell, this.held);
      const { rows, columns } = sizeOf(this.board.squares);
      const { top, left, height, width } = grid.getBoundingClientRect();
      const place: Cell = [
        ((event.clientY - top) / height) * rows - 0.5,
        ((event.clientX - left) / width) * columns - 0.5,
      ];
      this.dragged = clampCell(this.board.squares, place);
    } else {
      const dragged = this.dragged !== undefined;
      this.dragged = this.#press = undefined;
      if (event.type === "pointercancel" || event.button !== 0) return;
      if (press && !press.left && this.held) this.#tap(this.held, press.wasHeld);
      else if (!cell || !this.#land(cell, dragged)) this.release();
    }
  }

  #choose(cell: Cell): void {
    if (!this.#land(cell, false)) this.#tap(cell, sameCell(cell, this.held));
  }

  /** Moves a piece that has only one move. Any other is picked up, or put down again. */
  #tap(cell: Cell, wasHeld: boolean): void {
    const time = Date.now();
    const second = this.#sent && sameCell(cell, this.#sent.cell) && time - this.#sent.time < SECOND_TAP_MS;
    const [move, another] = this.board.legal.filter(({ from }) => sameCell(from, cell));
    this.#sent = undefined;
    this.release();
    if (another) {
      // After a second tap has picked it up, a third is meant as the start of its next move.
      if (second || !wasHeld) this.held = cell;
      if (second && !wasHeld) this.#sent = { cell, time };
    } else if (move && !second) {
      this.#sent = { cell: move.to, time };
      this.board.move(move, false);
    }
  }

  #land(cell: Cell, dragged: boolean): boolean {
    const move = this.board.legal.find(({ from, to }) => sameCell(from, this.held) && sameCell(to, cell));
    if (!move) return false;
    this.#sent = undefined;
    this.release();
    this.board.move(move, dragged);
    return true;
  }
}
