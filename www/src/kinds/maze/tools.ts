import type { Board } from "../../engine/types";
import type { Canvas } from "../canvas";
import type { Tools } from "../grid/painter";
import { rubsOut } from "../grid/painter";
import type { Cell } from "../grid/squares";
import { EMPTY, WALL } from "../grid/squares";
import type { Stroke } from "../grid/strokes";
import { endOn, lay, mazeStroke } from "./drawing";
import { mazeBrushOf } from "./palette";

/** What presses and keys do to the one grid of a maze. */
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
