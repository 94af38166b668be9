import { createRef } from "lit/directives/ref.js";
import { consume } from "../../ui/events";
import type { Hand } from "../grid/controls";
import { ARROWS, cellOf, cellUnder, focusCell, moveFocus } from "../grid/cursor";
import { mazeMovement, placeIn } from "../grid/maze";
import type { Mover, PlayableBoard } from "../grid/mover";
import type { BoardInput } from "../grid/picture/board";
import type { Scene } from "../grid/picture/scene";
import { hasRoomForDigits } from "../grid/picture/terrain";
import { placeOf } from "../grid/pointer";
import { type Cell, type Move, offsetOf, sameCell, shifted } from "../grid/squares";

const gapBetween = (from: Cell, to: Cell): number => Math.hypot(...offsetOf({ from, to }));

/** A dragged piece steps once the pointer is this many cells ahead of it, so a crooked drag wastes no moves. */
const PULL = 0.75;

/**
 * Plays a maze, whose one piece need not be picked up first. An arrow key takes a step, a tap leads towards its
 * cell, and a piece that steps walks after a drag. Any other press on the piece goes to the `Mover`, as on any board.
 */
export class Walker implements BoardInput, Hand {
  readonly walks = true;
  readonly grid = createRef<HTMLElement>();
  /** What the last press was on. `target` is the ground, while the piece was in hand. */
  #pressed: "ground" | "target" | "piece" | undefined;
  /** The cell that last took the focus, and where the piece stood then. */
  #aim: Move | undefined;

  constructor(
    private readonly game: PlayableBoard,
    private readonly mover: Mover,
  ) {}

  get input(): BoardInput {
    return this;
  }

  get inHand(): Cell | undefined {
    return this.mover.held ?? placeIn(this.game.squares);
  }

  /** After each move the cursor is back on the piece. */
  get cursor(): Cell {
    const aim = this.#aim;
    return !this.#steps && aim && sameCell(aim.from, this.#here) ? aim.to : this.#here;
  }

  get #here(): Cell {
    return placeIn(this.game.squares) ?? [0, 0];
  }

  /** Any other movement has moves that four keys cannot name, so there they move a cursor. */
  get #steps(): boolean {
    return ["step", "stride"].includes(mazeMovement(this.game.board));
  }

  canPickUp(cell: Cell): boolean {
    return this.mover.canPickUp(cell);
  }

  remark(cell: Cell): string | undefined {
    return this.mover.remark(cell);
  }

  handleEvent(event: Event): void {
    if (event.type === "focusin") this.#aim = { from: this.#here, to: cellOf(event.target) ?? this.#here };
    if (event instanceof KeyboardEvent && this.#keyOnGrid(event)) consume(event);
    else if (!this.#takes(event)) this.mover.handleEvent(event);
  }

  /** An arrow key moves a piece that steps, or else the cursor. Returns whether the key is one, even if a wall is in the way. */
  key(key: string): boolean {
    const way = ARROWS[key];
    if (!way) return false;
    if (this.#steps) this.#make(this.#moveBy(way));
    else focusCell(this.grid.value, shifted(this.cursor, way));
    return true;
  }

  closeUpOf({ board, flight }: Scene): Cell | undefined {
    return hasRoomForDigits(board) ? undefined : (flight?.cell ?? placeIn(this.game.squares));
  }

  #keyOnGrid(event: KeyboardEvent): boolean {
    const here = this.#here;
    if (this.key(event.key)) {
      if (!sameCell(here, this.#here)) moveFocus(event, here);
      return true;
    }
    const isInHand = this.mover.held !== undefined;
    return (event.key === "Enter" || event.key === " ") && this.#activate(cellOf(event.target), isInHand);
  }

  /** Returns whether an event of the pointer has been dealt with, and so is not for the `Mover`. */
  #takes(event: Event): boolean {
    if (event.type === "click") return this.#click(event as MouseEvent);
    if (!(event instanceof PointerEvent)) return false;
    if (event.type === "pointerdown") return this.#press(event);
    if (event.type === "pointermove") return this.#pressed === "piece" && this.#steps && this.#lead(event);
    if (this.#pressed === "piece") this.#pressed = undefined;
    return false;
  }

  #press(event: PointerEvent): boolean {
    const cell = event.button === 0 ? cellUnder(event) : undefined;
    if (!cell || sameCell(cell, this.#here)) {
      this.#pressed = cell && this.canPickUp(cell) ? "piece" : undefined;
      return false;
    }
    this.#pressed = this.mover.held ? "target" : "ground";
    this.mover.release();
    return true;
  }

  /** Walks after the pointer, by whichever open way it pulls hardest. */
  #lead(event: PointerEvent): boolean {
    const to = placeOf(event, this.game.squares);
    const pull = (move: Move): number => {
      const [down, right] = offsetOf({ from: move.from, to });
      const way = offsetOf(move);
      return (down * way[0] + right * way[1]) / Math.hypot(...way) ** 2;
    };
    const next = (): Move | undefined =>
      this.game.legal.filter((move) => pull(move) >= PULL).sort((one, other) => pull(other) - pull(one))[0];
    // A drag against a wall is no tap.
    if (gapBetween(this.#here, to) > 1) this.mover.release();
    for (let move = next(); move; move = next()) this.#make(move, true);
    return true;
  }

  /** A screen reader activates a cell with a click that no pointer made. */
  #click(event: MouseEvent): boolean {
    if (event.detail === 0) return this.#activate(cellOf(event.target), this.mover.held !== undefined);
    const pressed = this.#pressed;
    this.#pressed = undefined;
    return pressed !== undefined && this.#activate(cellUnder(event), pressed === "target");
  }

  #activate(cell: Cell | undefined, isInHand: boolean): boolean {
    if (!cell || sameCell(cell, this.#here)) return false;
    if (!this.#steps) this.#make(this.#nearestTo(cell));
    else if (isInHand) this.#walkTowards(cell);
    else this.#runTowards(cell);
    return true;
  }

  /** Goes on for as long as some step leads nearer, and so turns corners but never backs out of a dead end. */
  #walkTowards(cell: Cell): void {
    for (let move = this.#nearestTo(cell); move; move = this.#nearestTo(cell)) this.#make(move);
  }

  #nearestTo(cell: Cell): Move | undefined {
    let best: Move | undefined;
    let least = gapBetween(this.#here, cell);
    for (const move of this.game.legal) {
      const gap = gapBetween(move.to, cell);
      if (gap < least) [best, least] = [move, gap];
    }
    return best;
  }

  /** Runs in a straight line, until the piece is level with the cell or against a wall. Finding a way round is the player's job. */
  #runTowards(cell: Cell): void {
    const first = this.#nearestTo(cell);
    let move = first;
    while (first && move && gapBetween(move.to, cell) < gapBetween(move.from, cell)) {
      this.#make(move);
      move = this.#moveBy(offsetOf(first));
    }
  }

  /** A stride is two cells long, so only the direction is compared. */
  #moveBy(way: Cell): Move | undefined {
    const direction = ([down, right]: Cell): Cell => [Math.sign(down), Math.sign(right)];
    const goesThatWay = (move: Move): boolean => sameCell(direction(offsetOf(move)), direction(way));
    return this.game.legal.find((move) => sameCell(move.from, this.#here) && goesThatWay(move));
  }

  #make(move: Move | undefined, dragged = false): void {
    if (!move) return;
    this.mover.release();
    this.game.move(move, dragged);
  }
}
