import type { Board } from "../../engine/types";
import { consume } from "../../ui/events";
import { firstCell, hasBlocks, moveOnto, shapeOf } from "./blocks";
import { eventCell, moveFocus } from "./cursor";
import type { BoardInput } from "./picture/board";
import { hasTravelled, type Point, placeOf, pointOf } from "./pointer";
import { slide } from "./sliding";
import {
  at,
  type Cell,
  clampCell,
  type Move,
  movementOf,
  offsetOf,
  type Squares,
  sameCell,
  shifted,
} from "./squares";

/**
 * Somebody who taps a piece and then its square does not wait to see that the first tap has moved it. For this long,
 * a tap on that square is taken for the second of the pair, and does not move the piece again.
 */
const SECOND_TAP_MS = 1200;

/** One press of the pointer on a piece. */
interface Press {
  readonly point: Point;
  readonly cell: Cell;
  /** From the pointer to where the piece is drawn, in fractions of cells. */
  readonly grip: Cell;
  readonly wasHeld: boolean;
  /** A press that never leaves its cell is a tap, however much it slips. */
  left: boolean;
}

export interface PlayableBoard {
  readonly board: Board;
  /** The position on show. */
  readonly squares: Squares;
  readonly legal: readonly Move[];
  /** A dragged piece has arrived already, and needs no animation. */
  move(move: Move, dragged: boolean): void;
  remark(cell: Cell): string | undefined;
  changed(): void;
}

/** Reads drags, taps and keys on a board as moves. It picks among the legal ones, and makes none itself. */
export class Mover implements BoardInput {
  /** The first cell of the piece that has been picked up. */
  held: Cell | undefined;
  /** Where it is being dragged, in fractions of cells. */
  dragged: Cell | undefined;
  #cursor: Cell | undefined;
  #press: Press | undefined;
  /** Where the last tap sent a piece, and when. */
  #sent: { readonly cell: Cell; readonly time: number } | undefined;

  constructor(private readonly game: PlayableBoard) {}

  get cursor(): Cell {
    return clampCell(this.game.squares, this.#cursor ?? [0, 0]);
  }

  /** Whether the piece in hand slides over the board and stops at what is in its way. Any other is carried. */
  get slides(): boolean {
    const { board, squares } = this.game;
    const movement = this.held && movementOf(board, at(squares, this.held));
    const isStraight = movement === "step" || movement === "rook" || movement === "car";
    return movement === "glide" || (isStraight && hasBlocks(board));
  }

  canPickUp(cell: Cell): boolean {
    return this.#movesOf(this.#firstOf(cell)).length > 0;
  }

  remark(cell: Cell): string | undefined {
    return this.game.remark(cell);
  }

  release(): void {
    this.held = undefined;
    this.dragged = undefined;
    this.#press = undefined;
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
    this.game.changed();
  }

  #key(event: KeyboardEvent, cell: Cell): boolean {
    if (event.key === "Enter" || event.key === " ") this.#choose(cell);
    else if (event.key === "Escape" && this.held) this.release();
    else return moveFocus(event, cell);
    return true;
  }

  #pointer(event: PointerEvent, cell: Cell | undefined): void {
    if (event.type === "pointerdown") {
      if (event.button === 0 && cell && this.canPickUp(cell)) this.#pickUp(event, cell);
    } else if (event.type === "pointermove") this.#drag(event, cell);
    else this.#drop(event, cell);
  }

  #pickUp(event: PointerEvent, cell: Cell): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const first = this.#firstOf(cell);
    const wasHeld = sameCell(first, this.held);
    this.held = first;
    // A piece that is carried jumps to lie centred under the pointer.
    const grip = offsetOf({ from: this.slides ? placeOf(event, this.game.squares) : cell, to: first });
    this.#press = { point: pointOf(event), cell, grip, wasHeld, left: false };
  }

  #drag(event: PointerEvent, cell: Cell | undefined): void {
    const press = this.#press;
    const { held } = this;
    const { squares } = this.game;
    if (!press || !held || (!this.dragged && !hasTravelled(press.point, event))) return;
    press.left ||= !sameCell(press.cell, cell);
    const aim = shifted(placeOf(event, squares), press.grip);
    const places = [held, ...this.#movesOf(held).map(({ to }) => to)];
    this.dragged = this.slides ? slide(places, this.dragged ?? held, aim) : clampCell(squares, aim);
  }

  #drop(event: PointerEvent, cell: Cell | undefined): void {
    const press = this.#press;
    const { held, dragged, slides } = this;
    this.dragged = undefined;
    this.#press = undefined;
    if (event.type === "pointercancel" || event.button !== 0) return;
    const nearest =
      dragged && (cell || slides) && ([Math.round(dragged[0]), Math.round(dragged[1])] as const);
    const moved = nearest ? this.#movesOf(held).find(({ to }) => sameCell(to, nearest)) : undefined;
    if (this.#make(dragged ? moved : cell && this.#moveOnto(cell), dragged !== undefined)) return;
    if (press && !press.left && held) this.#tap(held, press.wasHeld);
    else this.release();
  }

  #choose(cell: Cell): void {
    const first = this.#firstOf(cell);
    if (!this.#make(this.#moveOnto(cell), false)) this.#tap(first, sameCell(first, this.held));
  }

  /** Moves a piece that has only one move. Any other is picked up, or put down again. */
  #tap(cell: Cell, wasHeld: boolean): void {
    const time = Date.now();
    const second = this.#sent && sameCell(cell, this.#sent.cell) && time - this.#sent.time < SECOND_TAP_MS;
    const [move, another] = this.#movesOf(cell);
    this.#sent = undefined;
    this.release();
    if (another) {
      // After a second tap has picked it up, a third is meant as the start of its next move.
      if (second || !wasHeld) this.held = cell;
      if (second && !wasHeld) this.#sent = { cell, time };
    } else if (move && !second) {
      this.#sent = { cell: move.to, time };
      this.game.move(move, false);
    }
  }

  #firstOf(cell: Cell): Cell {
    return firstCell(this.game.board, this.game.squares, cell);
  }

  #movesOf(first: Cell | undefined): Move[] {
    return this.game.legal.filter(({ from }) => sameCell(from, first));
  }

  /** The move of the piece in hand that a cell stands for. */
  #moveOnto(cell: Cell): Move | undefined {
    const { board, squares } = this.game;
    return this.held && moveOnto(shapeOf(board, at(squares, this.held)), this.#movesOf(this.held), cell);
  }

  #make(move: Move | undefined, dragged: boolean): boolean {
    if (!move) return false;
    this.#sent = undefined;
    this.release();
    this.game.move(move, dragged);
    return true;
  }
}
