import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../i18n/table";
import { type Cell, cellName, sameCell } from "../model/squares";
import { squareNames } from "./looks";
import { extentOf, marginOf, picture } from "./picture";
import type { Scene } from "./scene";

/** Makes a board's cells focusable and gives their events somewhere to go. */
export interface BoardInput {
  /** The one cell that Tab stops at. */
  readonly cursor: Cell;
  handleEvent(event: Event): void;
  /** Whether a touch that starts here drags, where it would otherwise scroll the page. */
  canPickUp?(cell: Cell): boolean;
  /** What a screen reader hears after the cell's content. */
  remark?(cell: Cell): string | undefined;
}

function drawing(scene: Scene): TemplateResult {
  const { width, height } = extentOf(scene);
  return html`<svg class="picture" viewBox="0 0 ${width} ${height}" aria-hidden="true">${picture(scene)}</svg>`;
}

/** Styles are set as properties: a strict Content Security Policy blocks the `style` attribute. */
function proportions(scene: Scene): string {
  const { width, height } = extentOf(scene);
  const margin = marginOf(scene) * 100;
  return `--ratio:${width / height};--inset:${margin / height}% ${margin / width}%`;
}

/** A small board that is read out as one image, row by row. */
export function thumbnail(scene: Scene, name: string): TemplateResult {
  const rows = scene.squares.map((line) => line.join(" ")).join(" / ");
  return html`<div class="board thumbnail" role="img" aria-label="${name}: ${rows}" .style=${proportions(scene)}>
    ${drawing(scene)}
  </div>`;
}

/** A board with an ARIA grid laid over its picture. The browser finds the cell under a pointer, so no bounds are kept. */
export function board(scene: Scene, name: string, lang: Lang, input?: BoardInput): TemplateResult {
  const nameOf = squareNames(scene.board, lang);
  const gridCell = (square: string, cell: Cell): TemplateResult => html`<div
    role="gridcell"
    class=${input?.canPickUp?.(cell) ? "grip" : ""}
    data-cell=${cell.join()}
    tabindex=${input ? (sameCell(cell, input.cursor) ? 0 : -1) : nothing}
    aria-label=${[cellName(scene.squares, cell), nameOf(square), input?.remark?.(cell)].filter(Boolean).join(", ")}
  ></div>`;
  return html`<div class="board" .style=${proportions(scene)}>
    ${drawing(scene)}
    <div
      role="grid"
      class=${input ? "live" : ""}
      aria-label=${name}
      aria-readonly=${input ? nothing : "true"}
      tabindex=${input ? nothing : 0}
      @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input}
      @click=${input} @keydown=${input} @focusin=${input}
    >${scene.squares.map(
      (line, row) =>
        html`<div role="row">${line.map((square, column) => gridCell(square, [row, column]))}</div>`,
    )}</div>
  </div>`;
}
