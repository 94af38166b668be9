/** Playing a level: an arrow or a swipe takes a step, a tap walks to its cell, and a box is dragged to where it should go. */

import type { TemplateResult } from "lit";
import { core } from "../../engine/core";
import type { Board, Reached } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { consume } from "../../ui/events";
import { ARROWS, cellOf, cellUnder, leaveFocus, moveFocus } from "../grid/cursor";
import { evidenceMarks } from "../grid/impossibility";
import { BOX, deadSquaresOf, playerIn } from "../grid/level";
import type { BoardInput } from "../grid/picture/board";
import { board, closeUp } from "../grid/picture/board";
import { lineScene } from "../grid/picture/pictures";
import type { Mark, Scene } from "../grid/picture/scene";
import { moment } from "../grid/picture/scene";
import { hasRoomForDigits } from "../grid/picture/terrain";
import { type Point as ScreenPoint, pointOf as screenPointOf } from "../grid/pointer";
import type { Cell } from "../grid/squares";
import { at, sameCell, shifted, sizeOf } from "../grid/squares";
import type { Controls, GameShown, Playable } from "../kind";
import { gradeSign } from "../legal-move";
import type { LineShown } from "../line";
import { moveWords } from "../move-words";

/** A swipe takes a step each time that it has gone this many pixels, or one cell if that is more. */
const SWIPE = 28;

/** One press of the pointer. */
interface Press {
  /** Where it began or, in a swipe, where it last took a step. */
  point: ScreenPoint;
  readonly box: Cell | undefined;
  isSwipe: boolean;
}

export class LevelControls implements Controls, BoardInput {
  #press: Press | undefined;
  /** The box that has been picked, and the cell that it is being dragged over. */
  #held: Cell | undefined;
  #over: Cell | undefined;

  constructor(private readonly game: Playable<Board>) {}

  get style(): Controls["style"] {
    return this.game.board.rules === "sokoban" ? "pushing" : "walking";
  }

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  get cursor(): Cell {
    return playerIn(this.#position.squares);
  }

  get #position(): Reached {
    return this.game.line.after(this.game.step);
  }

  release(): void {
    this.#held = undefined;
    this.#over = undefined;
  }

  key(key: string): boolean {
    const way = ARROWS[key];
    if (way) this.#step(way);
    return way !== undefined;
  }

  remark(cell: Cell): string | undefined {
    const words = moveWords[this.game.language];
    const change = this.game.legal.find(({ to }) => sameCell(to, cell))?.change;
    return sameCell(cell, this.#held) ? words.held : change && words.change[change];
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent) this.#keyOnGrid(event);
    else if (event.type === "pointerdown") this.#begin(event as PointerEvent);
    else if (event.type === "pointermove" && this.#press) this.#drag(event as PointerEvent, this.#press);
    else if (event.type === "pointerup" && this.#press) this.#end(event as PointerEvent, this.#press);
    else if (event.type === "pointercancel") this.#press = undefined;
    // A screen reader activates a cell with a click that no pointer made.
    else if (event.type === "click" && (event as MouseEvent).detail === 0) this.#tap(cellOf(event.target));
  }

  watching(shown: LineShown, lang: Lang): TemplateResult {
    return board(lineScene(this.game.board, shown), commonWords[lang].board, lang, this);
  }

  playing(shown: GameShown, lang: Lang): TemplateResult {
    return board(this.#scene(shown), commonWords[lang].board, lang, this);
  }

  closeUp(shown: GameShown, lang: Lang): TemplateResult | undefined {
    if (hasRoomForDigits(this.game.board)) return undefined;
    const scene = this.#scene(shown);
    return closeUp(scene, scene.flight?.cell ?? this.cursor, moveWords[lang].closeUp);
  }

  #scene({ time, hint, answer, showsDeadSquares }: GameShown): Scene {
    const { board: level, line, legal } = this.game;
    const scene = moment(level, line, time);
    const graded = scene.flight ? [] : legal.filter(({ change }) => change);
    const grades = graded.map(
      (move): Mark => ({
        cell: move.to,
        badge: { text: gradeSign(move, level), kind: `option ${move.change}`, centred: true },
      }),
    );
    const rings = [this.#held, this.#over].flatMap((cell): Mark[] => (cell ? [{ cell, kind: "ring" }] : []));
    return {
      ...scene,
      marks: [...(scene.flight ? [] : evidenceMarks(answer, level).start), ...rings, ...grades],
      arrows: hint ? [{ ...hint, kind: "hint" }] : [],
      shaded: showsDeadSquares && level.rules === "sokoban" ? deadSquaresOf(level) : [],
    };
  }

  #step(way: Cell): void {
    this.game.stopPlayback();
    const to = shifted(this.cursor, way);
    const move = this.game.legal.find((one) => sameCell(one.to, to));
    if (move) this.game.move(move, false);
  }

  /** The focus goes along with the player, so that a screen reader hears each cell. */
  #keyOnGrid(event: KeyboardEvent): void {
    const here = this.cursor;
    if (!this.key(event.key)) return;
    if (!sameCell(here, this.cursor)) moveFocus(event, here);
    consume(event);
  }

  #begin(event: PointerEvent): void {
    const cell = event.button === 0 ? cellUnder(event) : undefined;
    if (!cell) return;
    this.game.stopPlayback();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    leaveFocus(event);
    this.#press = {
      point: screenPointOf(event),
      box: at(this.#position.squares, cell) === BOX ? cell : undefined,
      isSwipe: false,
    };
  }

  #drag(event: PointerEvent, press: Press): void {
    if (press.box) {
      const cell = cellUnder(event);
      if (!cell || sameCell(cell, this.#over ?? press.box)) return;
      [this.#held, this.#over] = [press.box, cell];
      this.game.changed();
      return;
    }
    const [down, right] = [event.clientY - press.point.y, event.clientX - press.point.x];
    const cellSide = (event.currentTarget as Element).clientWidth / sizeOf(this.game.board.start).columns;
    if (Math.max(Math.abs(down), Math.abs(right)) < (press.isSwipe ? Math.max(cellSide, SWIPE) : SWIPE))
      return;
    press.point = screenPointOf(event);
    press.isSwipe = true;
    this.#step(Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)]);
  }

  #end(event: PointerEvent, { box, isSwipe }: Press): void {
    this.#press = undefined;
    if (box && this.#over) this.#lead(box, this.#over);
    else if (!isSwipe) this.#tap(cellUnder(event));
  }

  /** A tap pushes a box that is beside the player, and picks any other, for the next tap to say where it goes. */
  #tap(cell: Cell | undefined): void {
    if (!cell) return;
    const step = this.game.legal.find(({ to }) => sameCell(to, cell));
    const isBox = at(this.#position.squares, cell) === BOX;
    if (this.#held && !isBox) this.#lead(this.#held, cell);
    else if (step && !this.#held) this.game.move(step, false);
    else if (isBox) this.#held = sameCell(cell, this.#held) ? undefined : cell;
    else this.#lead(this.cursor, cell);
    this.game.changed();
  }

  /** Brings the player or a box to a cell, if that can be done without moving another box. */
  #lead(from: Cell, to: Cell): void {
    const { text, squares, solved } = this.#position;
    const placeOf = ([row, column]: Cell): number => row * sizeOf(squares).columns + column;
    this.release();
    this.game.moveAlong(solved ? [] : core.routeBetween(text, placeOf(from), placeOf(to)).moves);
    this.game.changed();
  }
}
