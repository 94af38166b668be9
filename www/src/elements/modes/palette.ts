import { mdiEraser, mdiNumeric, mdiPlus, mdiWall } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { editWords } from "../../i18n/edit";
import type { Lang } from "../../i18n/table";
import { freshLabel, NEXT_TILE } from "../../model/drawing";
import { countOf, EMPTY, isPiece, labelsOf, sortedLabels, WALL } from "../../model/squares";
import { button } from "../../render/controls";
import { isNumbered, looksOf, squareNames } from "../../render/looks";
import { pieceIcon } from "../../render/piece";

/** What the palette and the painters work on. */
export interface Canvas {
  readonly board: Board;
  readonly language: Lang;
  /** The brush that was picked, if any was. */
  readonly chosen: string | undefined;
  choose(brush: string): void;
  /** Changes with the same `gesture` are undone together. */
  paint(board: Board, gesture?: string): void;
  changed(): void;
}

/** With more labels than this, counts beside each would crowd the palette. */
const MOST_COUNTED = 4;

/** The labels on the board, and on a bare board the usual first ones. */
function usualLabels(board: Board): string[] {
  const labels = labelsOf(board);
  const binary = labels.every((label) => label === "0" || label === "1");
  const usual = board.movement === "step" ? ["1"] : ["0", "1"];
  return sortedLabels([...labels, ...(binary ? usual : [])]);
}

function offersTiles(board: Board): boolean {
  return board.movement === "step" || labelsOf(board).length === 0;
}

/** A label, `WALL`, `EMPTY` or `NEXT_TILE`. */
export function brushOf({ board, chosen }: Canvas): string {
  if (chosen !== undefined && (chosen !== NEXT_TILE || offersTiles(board))) return chosen;
  const labels = usualLabels(board);
  return offersTiles(board) && isNumbered(labels) ? NEXT_TILE : (labels[0] ?? EMPTY);
}

/** The label in hand, if the brush is one piece. */
export function pieceInHand(canvas: Canvas): string | undefined {
  const brush = brushOf(canvas);
  return isPiece(brush) && brush !== NEXT_TILE ? brush : undefined;
}

/** The labels that decide how pieces look while drawing. A lone 1 is a toy, unless a 2 is about to follow it. */
export function labelsInView(canvas: Canvas): string[] {
  return sortedLabels([...labelsOf(canvas.board), brushOf(canvas) === NEXT_TILE ? "2" : EMPTY]);
}

export function countsOf(board: Board, label: string): [start: number, goal: number] {
  return [countOf(board.start, label), countOf(board.goal, label)];
}

/** The brushes, each piece with its counts in the start and the goal. They keep to one line, so the boards below never move. */
export function palette(canvas: Canvas): TemplateResult {
  const { board, language } = canvas;
  const words = editWords[language];
  const brush = brushOf(canvas);
  const inHand = pieceInHand(canvas);
  // A piece that is not on the board yet comes last, so that putting it down again shifts no other.
  const labels = [...new Set([...usualLabels(board), ...(inHand ? [inHand] : [])])];
  const lookOf = looksOf(board, labels);
  const nameOf = squareNames(board, language, labels);
  const fresh = freshLabel(labels, isNumbered(labels));
  const counted = labels.length <= MOST_COUNTED && !isNumbered(labels);
  const tool = (icon: string, label: string, value: string, hint = label): TemplateResult =>
    button({ icon, label, hint, pressed: brush === value, action: () => canvas.choose(value) });
  const piece = (label: string): TemplateResult => {
    const [start, goal] = countsOf(board, label);
    const name = words.counts(nameOf(label), start, goal);
    const counts = html`<span>${start} ${start === goal ? "=" : "≠"} ${goal}</span>`;
    return html`<button type="button" class="button brush ${start === goal ? "" : "mismatch"} ${counted ? "" : "uncounted"}" title=${name}
      aria-label=${name} aria-pressed=${brush === label} @click=${() => canvas.choose(label)}
    >${pieceIcon(label, lookOf(label))}${counted ? counts : nothing}</button>`;
  };
  return html`<div class="palette" role="group" aria-label=${words.palette}>
    <div class="brushes">${labels.map(piece)}</div>
    ${button({ kind: "bare", icon: mdiPlus, label: words.addPiece, disabled: !fresh, action: () => fresh && canvas.choose(fresh) })}
    ${offersTiles(board) ? tool(mdiNumeric, words.tiles, NEXT_TILE, words.tilesHint) : nothing}
    ${tool(mdiWall, words.wall, WALL)}${tool(mdiEraser, words.eraser, EMPTY)}
  </div>`;
}
