import { consume } from "../../ui/events";
import { ARROWS, cellOf, cellUnder, moveFocus } from "../grid/cursor";
import { mazeMovement, placeIn } from "../grid/maze";
import type { Mover, PlayableBoard } from "../grid/mover";
import type { BoardInput } from "../grid/picture/board";
import type { Scene } from "../grid/picture/scene";
import { hasRoomForDigits } from "../grid/picture/terrain";
import { type Cell, type Move, offsetOf, sameCell } from "../grid/squares";
import type { Controls } from "../kind";

const gapBetween = (from: Cell, to: Cell): number => Math.hypot(...offsetOf({ from, to }));

/**
 * Plays a maze, whose one piece need not be picked up first. An arrow key takes a step, and a tap leads
 * towards its cell. A press on the piece itself goes to the `Mover`, as on any board.
 */
export class Walker implements BoardInput, Controls {
  readonly walks = true;
  /** Whether the last press was on the ground, with nothing in hand. */
  #aims = false;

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

  get cursor(): Cell {
    return this.#steps || !this.mover.hasCursor ? this.#here : this.mover.cursor;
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
    if (event instanceof KeyboardEvent && this.#keyOnGrid(event)) consume(event);
    else if (event.type !== "click" || !this.#click(event as MouseEvent)) {
      if (event.type === "pointerdown") this.#aims = this.#isGround(cellUnder(event as PointerEvent));
      this.mover.handleEvent(event);
    }
  }

  /** Returns whether the key is one that steps, even if a wall is in the way. */
  key(key: string): boolean {
    const way = ARROWS[key];
    if (!way || !this.#steps) return false;
    this.#make(this.#moveBy(way));
    return true;
  }

  closeUpOf({ board, flight }: Scene): Cell | undefined {
    return hasRoomForDigits(board) ? undefined : (flight?.cell ?? placeIn(this.game.squares));
  }

  #isGround(cell: Cell | undefined): boolean {
    return cell !== undefined && !this.mover.held && !sameCell(cell, this.#here);
  }

  #keyOnGrid(event: KeyboardEvent): boolean {
    const here = this.#here;
    if (this.key(event.key)) {
      if (!sameCell(here, this.#here)) moveFocus(event, here);
      return true;
    }
    return (event.key === "Enter" || event.key === " ") && this.#activate(cellOf(event.target));
  }

  /** A screen reader activates a cell with a click that no pointer made. */
  #click(event: MouseEvent): boolean {
    if (event.detail === 0) return this.#activate(cellOf(event.target));
    return this.#aims && this.#activate(cellUnder(event));
  }

  #activate(cell: Cell | undefined): boolean {
    if (!cell || !this.#isGround(cell)) return false;
    if (this.#steps) this.#runTowards(cell);
    else this.#make(this.#nearestTo(cell));
    return true;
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

  #make(move: Move | undefined): void {
    if (!move) return;
    this.mover.release();
    this.game.move(move, false);
  }
}
