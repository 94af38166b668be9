/** The fields of Draw that every grid has. */

import { mdiMinus, mdiPlus } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Board, Movement } from "../../engine/types";
import type { Content } from "../../ui/controls";
import { button, select } from "../../ui/controls";
import { hasBlocks } from "./blocks";
import type { Canvas } from "./canvas";
import { COSTS } from "./costs";
import { editWords } from "./draw-words";
import { setException, TERRAIN } from "./drawing";
import { hasFlag, isLargeMaze } from "./maze";
import { labelsOf, sizeOf } from "./squares";

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(checked)} @change=${() => change(!checked)} />${label}</label>`;
}

/** The sizes that a grid can have, and how it is given another. */
export interface Sizing {
  fits(rows: number, columns: number): boolean;
  resize(board: Board, rows: number, columns: number): Board;
  /** The longest side, for a grid whose sides are too long to step through. They can then be typed as well. */
  readonly longest?: number;
}

export function sizeFields(canvas: Canvas, { fits, resize, longest }: Sizing): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  const { rows, columns } = sizeOf(board.start);
  const set = (size: [number, number]): void => canvas.paint(resize(board, ...size));
  const stepper = (
    name: string,
    value: number,
    sized: (value: number) => [number, number],
  ): TemplateResult => {
    const nudge = (icon: string, label: string, size: [number, number]): TemplateResult =>
      button({ kind: "bare", icon, label, disabled: !fits(...size), action: () => set(size) });
    const typed = (event: Event): void => {
      const field = event.target as HTMLInputElement;
      const side = Math.min(Math.max(Math.round(field.valueAsNumber) || value, 1), longest ?? value);
      field.value = `${side}`;
      if (side !== value) set(sized(side));
    };
    const shown = longest
      ? html`<input type="number" min="1" max=${longest} aria-label=${name} .value=${`${value}`} @change=${typed} />`
      : html`<span aria-live="polite">${value}</span>`;
    return html`<div class="field"><span>${name}</span><div class="stepper">
      ${nudge(mdiMinus, words.fewer(name), sized(value - 1))}${shown}${nudge(mdiPlus, words.more(name), sized(value + 1))}
    </div></div>`;
  };
  return html`${stepper(words.rows, rows, (value) => [value, columns])}${stepper(words.columns, columns, (value) => [rows, value])}`;
}

/** The piece in hand can have a movement of its own. */
export function movementFields(canvas: Canvas, piece: string | undefined): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  // In a maze, the usual question about a king's moves is whether diagonals count.
  const names = { ...words.movements, ...(hasFlag(board) && { king: words.diagonals }) };
  const movements = (Object.entries(names) as [Movement, string][]).filter(
    ([movement]) =>
      board.movement === movement || (movement === "car" ? hasBlocks(board) : movement !== "stride"),
  );
  const exception = board.exceptions.find(([label]) => label === piece)?.[1];
  const varied = exception !== undefined || labelsOf(board).some((label) => label !== piece);
  return html`${select(words.movement, movements, board.movement, (movement) => canvas.paint({ ...board, movement }))}
    ${
      piece && varied
        ? select<Movement | "">(
            words.movementOf(piece),
            [["", words.likeTheRest], ...movements],
            exception ?? "",
            (way) => canvas.paint(setException(board, piece, way || undefined)),
          )
        : nothing
    }`;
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
  return html`<div class="row wide">${toggle(label, isOneGrid, (isOne) => canvas.preferOneGrid(isOne))}</div>`;
}
