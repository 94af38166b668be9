/** The fields of Draw that every grid has. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { sizeLimits } from "../../engine/kinds";
import type { Board, Movement } from "../../engine/types";
import type { Content } from "../../ui/controls";
import { select, toggle } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { hasBlocks } from "./blocks";
import { COSTS } from "./costs";
import { editWords } from "./draw-words";
import { setException, TERRAIN } from "./drawing";
import { hasFlag, isLargeMaze } from "./maze";
import { labelsOf, sizeOf } from "./squares";

/** The sizes that a grid can have, and how it is given another. */
export interface Sizing {
  fits(rows: number, columns: number): boolean;
  resize(board: Board, rows: number, columns: number): Board;
  /** The longest side, for a grid with too many sizes to list. Its sides are then typed. */
  readonly longest?: number;
}

function typedSide(name: string, side: number, longest: number, set: (side: number) => void): TemplateResult {
  const typed = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const asked = Math.min(Math.max(Math.round(field.valueAsNumber) || side, 1), longest);
    field.value = `${asked}`;
    if (asked !== side) set(asked);
  };
  return html`<label class="field"><span>${name}</span>
    <input type="number" min="1" max=${longest} .value=${`${side}`} @change=${typed} /></label>`;
}

export function sizeFields(canvas: Canvas, { fits, resize, longest }: Sizing): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  const { rows, columns } = sizeOf(board.start);
  const field = (name: string, side: number, sized: (side: number) => [number, number]): TemplateResult => {
    const set = (other: number): void => canvas.paint(resize(board, ...sized(other)));
    if (longest) return typedSide(name, side, longest, set);
    const sides = Array.from({ length: sizeLimits().boardCells }, (_, index) => index + 1)
      .filter((other) => other === side || fits(...sized(other)))
      .map((other) => [`${other}`, `${other}`] as const);
    return select(name, sides, `${side}`, (other) => set(Number(other)));
  };
  return html`${field(words.rows, rows, (side) => [side, columns])}${field(words.columns, columns, (side) => [rows, side])}`;
}

function movementsOn({ board, language }: Canvas): [Movement, string][] {
  const words = editWords[language];
  // In a maze, the usual question about a king's moves is whether diagonals count.
  const names = { ...words.movements, ...(hasFlag(board) && { king: words.diagonals }) };
  return (Object.entries(names) as [Movement, string][]).filter(
    ([movement]) =>
      board.movement === movement || (movement === "car" ? hasBlocks(board) : movement !== "stride"),
  );
}

export function movementField(canvas: Canvas): TemplateResult {
  const { board } = canvas;
  const field = select(editWords[canvas.language].movement, movementsOn(canvas), board.movement, (movement) =>
    canvas.paint({ ...board, movement }),
  );
  return html`<div class="wide">${field}</div>`;
}

/** The piece in hand can have a movement of its own. */
export function exceptionField(canvas: Canvas, piece: string | undefined): Content {
  const { board } = canvas;
  const words = editWords[canvas.language];
  const exception = board.exceptions.find(([label]) => label === piece)?.[1];
  const isVaried = exception !== undefined || labelsOf(board).some((label) => label !== piece);
  if (!piece || !isVaried) return nothing;
  return select<Movement | "">(
    words.movementOf(piece),
    [["", words.likeTheRest], ...movementsOn(canvas)],
    exception ?? "",
    (way) => canvas.paint(setException(board, piece, way || undefined)),
  );
}

/** Picking a cost also takes up the terrain brush. */
export function costPicker(canvas: Canvas): TemplateResult {
  const costs = COSTS.slice(1).map((cost) => [`${cost}`, `${cost}`] as const);
  return select(editWords[canvas.language].cost, costs, `${canvas.cost}`, (cost) =>
    canvas.choose(TERRAIN, +cost),
  );
}

/** A small maze can be drawn on two grids, and so be given more pieces. */
export function gridToggle(canvas: Canvas, isOneGrid: boolean): Content {
  if (!hasFlag(canvas.board) || isLargeMaze(canvas.board)) return nothing;
  return oneGridToggle(canvas, editWords[canvas.language].oneGrid, isOneGrid);
}

export function oneGridToggle(canvas: Canvas, label: string, isOneGrid: boolean): TemplateResult {
  return toggle(label, isOneGrid, (isOne) => canvas.preferOneGrid(isOne));
}
