/** What presses and keys do to the start or the goal of a board. */

import type { Board } from "../../engine/types";
import type { Canvas } from "../canvas";
import { hasBlocks } from "../grid/blocks";
import type { Refusal } from "../grid/draw-words";
import { paint } from "../grid/drawing";
import type { Tools } from "../grid/painter";
import { rubsOut } from "../grid/painter";
import type { Cell, Side } from "../grid/squares";
import { ANY, at, EMPTY, isPiece, WALL } from "../grid/squares";
import type { Stroke } from "../grid/strokes";
import { rubbedOut, strokeFrom, withLabel } from "../grid/strokes";
import { brushOf } from "./palette";

/** Digits typed this close together on one cell make one label: 1 and 5 are tile 15. */
const TYPING_MS = 900;

export class SideTools implements Tools {
  #typed = { label: "", until: 0 };

  constructor(
    protected readonly canvas: Canvas,
    private readonly side: Side,
    readonly tell: (refusal: Refusal | undefined) => void,
  ) {}

  stroke(cell: Cell): Stroke {
    const { canvas } = this;
    return strokeFrom(canvas.board, this.side, cell, brushOf(canvas), canvas.cost);
  }

  typed({ key, timeStamp }: KeyboardEvent, cell: Cell): Board | undefined {
    const { board } = this.canvas;
    const { side } = this;
    if (rubsOut(key)) return paint(board, side, cell, rubbedOut(board, side, at(board[side], cell)));
    if (key === EMPTY || key === WALL || (key === ANY && side === "goal"))
      return paint(board, side, cell, key);
    if (!/^[\p{L}\d]$/u.test(key)) return undefined;
    const joined = this.#typed.label + key;
    const isNumber = !hasBlocks(board) && timeStamp < this.#typed.until && /^[1-9]\d$/.test(joined);
    this.#typed = { label: isNumber ? joined : key, until: timeStamp + TYPING_MS };
    return withLabel(board, side, cell, this.#typed.label);
  }

  /** Blocks are drawn and moved up and down too, so there a finger cannot scroll. */
  canPickUp(cell: Cell): boolean {
    const { board } = this.canvas;
    const dragsBlocks = hasBlocks(board) && isPiece(brushOf(this.canvas));
    return dragsBlocks && (this.side === "start" || isPiece(at(board.goal, cell)));
  }

  leave(): void {
    this.#typed.until = 0;
  }
}
