import { html, nothing, type TemplateResult } from "lit";
import { type Ref, ref } from "lit/directives/ref.js";
import { commonWords } from "../../../i18n/common";
import type { Lang } from "../../../i18n/table";
import { captioned } from "../../../ui/captioned";
import type { Content } from "../../../ui/controls";
import { firstCell } from "../blocks";
import { costAt } from "../costs";
import { BOX, playerIn } from "../level";
import { levelWords } from "../level-words";
import { isLargeMaze, isMaze, placeIn } from "../maze";
import { at, type Cell, cellName, sameCell, sizeOf } from "../squares";
import { badge, highlight, route } from "./annotations";
import { squareNames } from "./looks";
import type { Reveal, Scene } from "./scene";
import { boardShapes, extentOf, marginOf } from "./shapes";

/** Makes a board's cells focusable and gives their events somewhere to go. */
export interface BoardInput {
  /** The one cell that Tab stops at. */
  readonly cursor: Cell;
  /** The board puts its grid here, for an input that has to move the focus into it. */
  readonly grid?: Ref<HTMLElement> | undefined;
  handleEvent(event: Event): void;
  /** The pointer has left the board. */
  leave?(): void;
  /** Whether a touch that starts here drags, where it would otherwise scroll the page. */
  canPickUp?(cell: Cell): boolean;
  /** What a screen reader hears after the cell's content. */
  remark?(cell: Cell): string | undefined;
}

const CLOSE_UP_REACH = 3;
/** A level with more cells has elements only for those round the cursor, as a large maze has. */
const MOST_LISTED = 200;

function drawing(scene: Scene): TemplateResult {
  const { width, height } = extentOf(scene);
  return html`<svg class="picture" viewBox="0 0 ${width} ${height}" aria-hidden="true">${boardShapes(scene)}</svg>`;
}

/** Styles are set as properties: a strict Content Security Policy blocks the `style` attribute. */
function proportions(scene: Scene): string {
  const { width, height } = extentOf(scene);
  const margin = marginOf(scene) * 100;
  return `--ratio:${width / height};--inset:${margin / height}% ${margin / width}%`;
}

/** A small board that is read out as one image: row by row or, for a large maze, as the cell of its piece. */
export function thumbnail(scene: Scene, name: string): TemplateResult {
  const { squares } = scene;
  const lone = isLargeMaze(scene.board) && placeIn(squares);
  const content = lone ? cellName(squares, lone) : squares.map((line) => line.join(" ")).join(" / ");
  return html`<div class="board thumbnail" role="img" aria-label="${name}: ${content}" .style=${proportions(scene)}>
    ${drawing(scene)}
  </div>`;
}

/** A small board with its name under it, as the goal is shown. */
export function captionedThumbnail(scene: Scene, name: string): TemplateResult {
  return captioned(thumbnail(scene, name), name);
}

/** The cells round one of a large maze, at a size that can be read. */
export function closeUp(scene: Scene, [row, column]: Cell, name: string): TemplateResult {
  const bare = { ...scene, coordinates: false };
  const corner = (index: number): number => marginOf(bare) + (index - CLOSE_UP_REACH) * 100;
  const side = (2 * CLOSE_UP_REACH + 1) * 100;
  return html`<div class="goal close-up" aria-hidden="true">
    <svg class="picture" viewBox="${corner(column)} ${corner(row)} ${side} ${side}">${boardShapes(bare)}</svg><span>${name}</span>
  </div>`;
}

/** What a cell reveals lies inside that cell and spreads over the whole grid, so a style rule alone can show it. */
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

/**
 * All the rows or columns of a board, but of a large maze only those that the next key can reach.
 * The others keep their places in the list, so the cell with the focus stays while those round it come and go.
 */
function exposed(
  count: number,
  cursor: number | undefined,
  draw: (index: number) => TemplateResult,
): unknown[] {
  const isNear = (index: number): boolean => cursor === undefined || Math.abs(index - cursor) <= 1;
  return Array.from({ length: count }, (_, index) => (isNear(index) ? draw(index) : nothing));
}

/** What a screen reader hears of a cell's ground. */
function groundNames({ board, labels, shaded }: Scene, cell: Cell, lang: Lang): (string | false)[] {
  const words = commonWords[lang];
  const cost = costAt(board, cell);
  const hasFlag = isMaze(board) && !labels && sameCell(cell, placeIn(board.goal));
  if (board.rules) {
    const { target, deadSquare } = levelWords[lang];
    return [
      at(board.goal, cell) === BOX && target,
      Boolean(shaded?.some((dead) => sameCell(dead, cell))) && deadSquare,
    ];
  }
  return [hasFlag && words.flag, cost > 1 && words.cost(cost)];
}

/**
 * A board with an ARIA grid laid over its picture, and any `overlay` of controls over that. The browser finds
 * the cell under a pointer, so no bounds are kept.
 */
export function board(
  scene: Scene,
  name: string,
  lang: Lang,
  input?: BoardInput,
  overlay: Content = nothing,
): TemplateResult {
  const { squares } = scene;
  const { rows, columns } = sizeOf(squares);
  const nameOf = squareNames(scene.board, lang, scene.labels);
  const isSparse = isLargeMaze(scene.board) || rows * columns > MOST_LISTED;
  const middle = isSparse
    ? (input?.cursor ?? (scene.board.rules ? playerIn(squares) : placeIn(squares)))
    : undefined;
  const gridCell = (cell: Cell): TemplateResult => {
    const first = firstCell(scene.board, squares, cell);
    const reveal = scene.reveals?.find((one) => sameCell(one.cell, first));
    const mark = scene.marks?.find((one) => one.remark && sameCell(one.cell, first));
    const content = [nameOf(at(squares, cell)), ...groundNames(scene, cell, lang)];
    const words = [cellName(squares, cell), ...content, mark?.remark, input?.remark?.(cell)];
    const tabStop = sameCell(cell, input?.cursor) ? 0 : -1;
    return html`<div
      role="gridcell"
      class=${input?.canPickUp?.(cell) ? "grip" : ""}
      data-cell=${cell.join()}
      .style=${`--row:${cell[0]};--column:${cell[1]}`}
      tabindex=${input || scene.reveals ? tabStop : nothing}
      aria-colindex=${cell[1] + 1}
      aria-label=${words.filter(Boolean).join(", ")}
    >${reveal ? revealed(reveal, scene, sameCell(first, cell)) : nothing}</div>`;
  };
  const gridRow = (row: number): TemplateResult =>
    html`<div role="row" aria-rowindex=${row + 1}>${exposed(columns, middle?.[1], (column) => gridCell([row, column]))}</div>`;
  return html`<div class="board ${scene.board.rules ? "swiped" : ""}" .style=${proportions(scene)}>
    ${drawing(scene)}
    <div
      ${ref(input?.grid)}
      role="grid"
      class="${input ? "live" : ""} ${middle ? "sparse" : ""}"
      .style=${`--rows:${rows};--columns:${columns}`}
      aria-label=${name}
      aria-rowcount=${rows}
      aria-colcount=${columns}
      aria-readonly=${input ? nothing : "true"}
      tabindex=${input ? nothing : 0}
      @pointerdown=${input} @pointermove=${input} @pointerup=${input} @pointercancel=${input} @pointerleave=${() => input?.leave?.()}
      @click=${input} @keydown=${input ?? visitReveals} @focusin=${input}
    >${exposed(rows, middle?.[0], gridRow)}</div>${overlay}
  </div>`;
}
