/** What presses and keys do to a board: on its start or its goal, or on the one grid of a maze. */

import type { Board } from "../../engine/types";
import type { Canvas } from "../../features/draw/canvas";
import { brushOf, mazeBrushOf } from "../board/palette";
import { endOn, lay, mazeStroke } from "../maze/drawing";
import { hasBlocks } from "./blocks";
import { paint } from "./drawing";
import { ANY, at, type Cell, EMPTY, isPiece, type Side, WALL } from "./squares";
import { rubbedOut, type Stroke, strokeFrom, withLabel } from "./strokes";

/** Digits typed this close together on one cell make one label: 1 and 5 are tile 15. */
const TYPING_MS = 900;

export interface Tools {
  stroke(cell: Cell): Stroke;
  /** The board after a key, if the key is one that edits. */
  typed(event: KeyboardEvent, cell: Cell): Board | undefined;
  /** Whether a touch that starts here drags, where it would otherwise scroll the page. */
  canPickUp(cell: Cell): boolean;
  /** Told when the cursor has moved. */
  leave?(): void;
}

const rubsOut = (key: string): boolean => key === "Delete" || key === "Backspace";

export class SideTools implements Tools {
  #typed = { label: "", until: 0 };

  constructor(
    private readonly canvas: Canvas,
    private readonly side: Side,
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

export class MazeTools implements Tools {
  constructor(private readonly canvas: Canvas) {}

  stroke(cell: Cell): Stroke {
    const { canvas } = this;
    return mazeStroke(canvas.board, cell, mazeBrushOf(canvas), canvas.cost);
  }

  typed({ key }: KeyboardEvent, cell: Cell): Board | undefined {
    const { board } = this.canvas;
    if (key === WALL) return lay(board, cell, WALL);
    if (rubsOut(key) || key === EMPTY) return lay(board, cell, 1);
    return /^[1-9]$/.test(key) ? lay(board, cell, Number(key)) : undefined;
  }

  canPickUp(cell: Cell): boolean {
    return endOn(this.canvas.board, cell) !== undefined;
  }
}
