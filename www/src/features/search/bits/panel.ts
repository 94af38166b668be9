import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import {
  type Cell,
  cellName,
  cellsOf,
  labelsOf,
  type Move,
  type Squares,
  sameCell,
  sizeOf,
} from "../../../kinds/grid/squares";
import { searchWords } from "../../strategy/words";
import { bitOf, blankOf, differences, maskOf } from "./masks";
import { bitsWords } from "./words";

export interface Bits {
  readonly board: Board;
  /** The position after the move. */
  readonly squares: Squares;
  readonly move?: Move | undefined;
  readonly pointed?: Cell | undefined;
  point(cell: Cell | undefined): void;
}

/** The arrows walk the bits as they lie on the board, and must not step the search as well. */
function walk(event: KeyboardEvent, columns: number): void {
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!way) return;
  event.preventDefault();
  event.stopPropagation();
  const bits = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[tabindex]")];
  bits[bits.indexOf(event.target as HTMLElement) + way]?.focus();
}

/** The position as a mask, with the sum that a contest program does on it. */
export function bitsPanel({ board, squares, move, pointed, point }: Bits, lang: Lang): TemplateResult {
  const words = bitsWords[lang];
  const cells = cellsOf(squares);
  const { columns } = sizeOf(squares);
  const [first, second] = labelsOf(board);
  const mask = maskOf(squares, second ?? first);
  const stop = pointed ?? [0, 0];

  const digit = (value: number, cell: Cell, kind: string, main: boolean): TemplateResult => {
    const bit = bitOf(squares, cell);
    const set = (value >>> bit) & 1;
    const name = `${words.bit(bit)}, ${cellName(squares, cell)}: ${set}`;
    const enter = (): void => point(cell);
    return html`<span role="img" aria-label=${name} title=${name} tabindex=${main ? (sameCell(cell, stop) ? 0 : -1) : nothing}
      class="${kind}${set ? " set" : ""}${cell[1] ? "" : " first"}${sameCell(cell, pointed) ? " pointed" : ""}"
      @pointerover=${enter} @focus=${enter}>${set}</span>`;
  };
  const row = (name: string, value: number, lit: number[] = [], blanks: number[] = []): TemplateResult => {
    const main = name === words.mask;
    const kind = (bit: number): string => (lit.includes(bit) ? "lit" : blanks.includes(bit) ? "blank" : "");
    return html`<small>${name}</small><div role="group" aria-label=${name} aria-hidden=${main ? nothing : "true"}>${cells.map(
      (cell) => digit(value, cell, kind(bitOf(squares, cell)), main),
    )}</div>`;
  };

  const compared = (): TemplateResult => {
    const { xor, popcount, missed } = differences(squares, board.goal, second);
    const blank = blankOf(squares);
    const ones = cells.map((cell) => bitOf(squares, cell)).filter((bit) => (xor >>> bit) & 1);
    return html`${row(words.mask, mask, [], [blank])}${row(words.goal, maskOf(board.goal, second), [], [blankOf(board.goal)])}
      ${row("XOR", xor, ones, missed)}
      <p>${words.mask} = <b>${mask}</b> · ${words.blank}: ${words.bit(blank)}</p>
      <p>k = popcount ${popcount} + ${words.blank} ${missed.length} = <b>${popcount + missed.length}</b></p>`;
  };
  const moved = (): TemplateResult => {
    if (!move) return html`${row(words.mask, mask)}<p>${words.mask} = <b>${mask}</b></p>`;
    const i = bitOf(squares, move.from);
    const j = bitOf(squares, move.to);
    const flip = 2 ** i + 2 ** j;
    const before = (mask ^ flip) >>> 0;
    return html`${row(words.before, before)}${row("XOR", flip, [i, j])}${row(words.mask, mask, [i, j])}
      <p>${words.bit(i)} → ${i} ${j > i ? "+" : "−"} ${Math.abs(j - i)} = ${j}</p>
      <p>${`${before} ^ (1<<${i}) ^ (1<<${j})`} = <b>${mask}</b></p>`;
  };

  const leave = (): void => point(undefined);
  return html`<div class="bits" role="group" aria-label=${searchWords[lang].bits} .style=${`--cells:${cells.length}`}
    @pointerleave=${leave} @focusout=${leave} @keydown=${(event: KeyboardEvent) => walk(event, columns)}
  >${second ? compared() : moved()}</div>`;
}
