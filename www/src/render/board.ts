import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../i18n/table";
import { firstCell } from "../model/blocks";
import { type Cell, cellName, sameCell, sizeOf } from "../model/squares";
import { badge, highlight, route } from "./annotations";
import { squareNames } from "./looks";
import { extentOf, marginOf, picture } from "./picture";
import type { Reveal, Scene } from "./scene";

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

/** A small board with its name under it, as the goal is shown. */
export function captionedThumbnail(scene: Scene, name: string): TemplateResult {
  return html`<div class="goal">${thumbnail(scene, name)}<span aria-hidden="true">${name}</span></div>`;
}

/** It lies inside its cell and spreads over the whole grid, so a style rule alone can show it. */
function revealed(reveal: Reveal, scene: Scene, isFirst: boolean): TemplateResult {
  const { rows, columns } = sizeOf(scene.squares);
  return html`<svg class="picture reveal ${isFirst ? "first" : ""}" viewBox="0 0 ${columns * 100} ${rows * 100}" aria-hidden="true">
    ${reveal.marks.map(highlight)}${reveal.route ? route(reveal.route, scene) : nothing}${reveal.marks.map(badge)}
  </svg>`;
}

/** On a board that is only watched, ← and → take steps. So ↓ and ↑ visit the pieces that have something to reveal. */
function visitReveals(event: KeyboardEvent): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const reveals = (event.currentTarget as Element).querySelectorAll(".reveal.first");
  const cells = [...reveals].map((reveal) => reveal.parentElement);
  const next = cells[cells.indexOf(event.target as HTMLElement) + (event.key === "ArrowDown" ? 1 : -1)];
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next.focus();
}

/** A board with an ARIA grid laid over its picture. The browser finds the cell under a pointer, so no bounds are kept. */
export function board(scene: Scene, name: string, lang: Lang, input?: BoardInput): TemplateResult {
  const nameOf = squareNames(scene.board, lang, scene.labels);
  const gridCell = (square: string, cell: Cell): TemplateResult => {
    const first = firstCell(scene.board, scene.squares, cell);
    const reveal = scene.reveals?.find((one) => sameCell(one.cell, first));
    const mark = scene.marks?.find((one) => one.remark && sameCell(one.cell, first));
    const words = [cellName(scene.squares, cell), nameOf(square), mark?.remark, input?.remark?.(cell)];
    const tabStop = sameCell(cell, input?.cursor) ? 0 : -1;
    return html`<div
      role="gridcell"
      class=${input?.canPickUp?.(cell) ? "grip" : ""}
      data-cell=${cell.join()}
      tabindex=${input || scene.reveals ? tabStop : nothing}
      aria-label=${words.filter(Boolean).join(", ")}
    >${reveal ? revealed(reveal, scene, sameCell(first, cell)) : nothing}</div>`;
  };
  return html`<div class="board" .style=${proportions(scene)}>
    ${drawing(scene)}
    <div
      role="grid"
      class=${input ? "live" : ""}
      aria-label=${name}
      aria-readonly=${input ? nothing : "true"}
      tabindex=${input ? nothing : 0}
      @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input}
      @click=${input} @keydown=${input ?? visitReveals} @focusin=${input}
    >${scene.squares.map(
      (line, row) =>
        html`<div role="row">${line.map((square, column) => gridCell(square, [row, column]))}</div>`,
    )}</div>
  </div>`;
}
