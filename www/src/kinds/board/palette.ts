import {
  mdiEraser,
  mdiGrain,
  mdiHelp,
  mdiMenuDown,
  mdiNumeric,
  mdiPlus,
  mdiShapeSquarePlus,
  mdiViewQuilt,
  mdiWall,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { type Button, button, icon } from "../../ui/controls";
import { closeAfterChoice, menuUnder } from "../../ui/menu";
import type { Canvas } from "../canvas";
import { hasBlocks, hasOpenGoal, pieceCount, shownLabels } from "../grid/blocks";
import { editWords } from "../grid/draw-words";
import { EXTEND, NEXT_TILE, TERRAIN } from "../grid/drawing";
import { familyOf } from "../grid/family";
import { isNumbered, looksOf, squareNames } from "../grid/picture/looks";
import { pieceIcon } from "../grid/picture/piece";
import { ANY, EMPTY, isPiece, labelsOf, sortedLabels, WALL } from "../grid/squares";
import { exitOf } from "./exit";
import { freshLabel } from "./fresh-label";

/** A phone has room for this many brushes, beside New piece, Wall and Eraser. Past that, the pieces go into a menu. */
const MOST_IN_LINE = 3;

/** The labels on the board, and on a bare board the usual first ones. */
function usualLabels(board: Board): string[] {
  const labels = labelsOf(board);
  const binary = labels.every((label) => label === "0" || label === "1");
  const usual = board.movement === "step" || board.movement === "glide" ? ["1"] : ["0", "1"];
  return sortedLabels([...labels, ...(binary ? usual : [])]);
}

function offersTiles(board: Board): boolean {
  return board.movement === "step" || labelsOf(board).length === 0;
}

/** A car is straight, so one drag gives it any shape that it can have. */
function offersExtend(board: Board): boolean {
  return hasBlocks(board) && board.movement !== "car";
}

/** A block in hand is the one that a press on the goal puts there. Unless another was touched, it is the goal's own. */
function blockInHand({ board, chosen }: Canvas): string {
  const labels = labelsOf(board);
  return labels.find((label) => label === chosen) ?? shownLabels(board)[0] ?? labels[0] ?? "A";
}

/** These brushes of a maze may still be in hand when it is drawn on two grids. */
const END_BRUSHES = ["start", "goal"] as const;

/** A label, `WALL`, `EMPTY`, `ANY`, `NEXT_TILE`, `EXTEND` or `TERRAIN`. */
export function brushOf(canvas: Canvas): string {
  const { board } = canvas;
  const chosen = END_BRUSHES.some((brush) => brush === canvas.chosen) ? undefined : canvas.chosen;
  if (chosen === ANY && canvas.prefersOneGrid && exitOf(board)) return blockInHand(canvas);
  if (chosen === EXTEND && offersExtend(board)) return chosen;
  if (hasBlocks(board) && (chosen === undefined || isPiece(chosen))) return blockInHand(canvas);
  if (chosen !== undefined && chosen !== EXTEND && (chosen !== NEXT_TILE || offersTiles(board)))
    return chosen;
  const labels = usualLabels(board);
  return offersTiles(board) && isNumbered(labels) ? NEXT_TILE : (labels[0] ?? EMPTY);
}

/** The label in hand, if the brush is one piece. */
export function pieceInHand(canvas: Canvas): string | undefined {
  const brush = brushOf(canvas);
  return isPiece(brush) && ![NEXT_TILE, TERRAIN, EXTEND].includes(brush) ? brush : undefined;
}

/** The labels that decide how pieces look while drawing. A lone 1 is a toy, unless a 2 is about to follow it. */
export function labelsInView(canvas: Canvas): string[] {
  return sortedLabels([...labelsOf(canvas.board), brushOf(canvas) === NEXT_TILE ? "2" : EMPTY]);
}

export function countsOf(board: Board, label: string): [start: number, goal: number] {
  return [pieceCount(board, board.start, label), pieceCount(board, board.goal, label)];
}

/** An open goal may show fewer of a piece than the start has. */
export function isMismatched(board: Board, label: string): boolean {
  const [start, goal] = countsOf(board, label);
  return hasOpenGoal(board) ? start < goal : start !== goal;
}

function tool(canvas: Canvas, path: string, label: string, value: string, hint = label): TemplateResult {
  return button({
    icon: path,
    label,
    hint,
    pressed: brushOf(canvas) === value,
    action: () => canvas.choose(value),
  });
}

/** A brush that most boards do without. It is in the palette while it is in hand or in use, and otherwise in the menu. */
interface Specialty {
  readonly brush: string;
  readonly name: "tiles" | "any" | "terrain";
  readonly icon: string;
  readonly isOffered: (board: Board) => boolean;
  readonly isInUse: (board: Board) => boolean;
}

const SPECIALTIES: readonly Specialty[] = [
  {
    brush: NEXT_TILE,
    name: "tiles",
    icon: mdiNumeric,
    isOffered: (board) => !hasBlocks(board) && offersTiles(board),
    isInUse: (board) => labelsOf(board).length === 0 || isNumbered(labelsOf(board)),
  },
  { brush: ANY, name: "any", icon: mdiHelp, isOffered: () => true, isInUse: hasOpenGoal },
  {
    brush: TERRAIN,
    name: "terrain",
    icon: mdiGrain,
    isOffered: (board) => !hasBlocks(board),
    isInUse: (board) => Boolean(board.costs),
  },
];

function specialties(canvas: Canvas, place: "palette" | "menu"): Specialty[] {
  const { board } = canvas;
  const placeOf = ({ brush, isInUse }: Specialty): typeof place =>
    brush === brushOf(canvas) || isInUse(board) ? "palette" : "menu";
  return SPECIALTIES.filter((one) => one.isOffered(board) && placeOf(one) === place);
}

/** The menu's entries that take up a brush which the palette leaves out. */
export function spareBrushes(canvas: Canvas): Button[] {
  const { takeUp } = editWords[canvas.language];
  return specialties(canvas, "menu").map(({ brush, name, icon: path }) => ({
    icon: path,
    label: takeUp[name],
    action: () => canvas.choose(brush),
  }));
}

/** A brush for each piece, with its counts in the start and the goal. */
function pieceBrushes(canvas: Canvas): TemplateResult {
  const { board, language } = canvas;
  const words = editWords[language];
  const brush = brushOf(canvas);
  const inHand = pieceInHand(canvas);
  // A piece that is not on the board yet comes last, so that putting it down again shifts no other.
  const labels = [...new Set([...usualLabels(board), ...(inHand ? [inHand] : [])])];
  const lookOf = looksOf(board, labels);
  const nameOf = squareNames(board, language, labels);
  const fresh = freshLabel(board, labels);
  const isCrowded = labels.length > 1 && labels.length + specialties(canvas, "palette").length > MOST_IN_LINE;
  const counted = !isCrowded && !isNumbered(labels);
  const piece = (label: string): TemplateResult => {
    const [start, goal] = countsOf(board, label);
    const name = words.counts(nameOf(label), start, goal);
    const counts = html`<span>${start} ${isMismatched(board, label) ? "≠" : start === goal ? "=" : ">"} ${goal}</span>`;
    return html`<button type="button" class="button brush ${isMismatched(board, label) ? "mismatch" : ""}" title=${name}
      aria-label=${name} aria-pressed=${brush === label} @click=${() => canvas.choose(label)}
    >${pieceIcon(label, lookOf(label))}${counted ? counts : nothing}</button>`;
  };
  const picker = (): TemplateResult => {
    const face = html`${inHand ? pieceIcon(inHand, lookOf(inHand)) : nothing}<span>${words.allPieces}</span>${icon(mdiMenuDown)}`;
    return html`<div class="piece-menu">${menuUnder(face, html`<div class="piece-choices" @click=${closeAfterChoice}>${labels.map(piece)}</div>`)}</div>`;
  };
  return html`${isCrowded ? picker() : html`<div class="brushes">${labels.map(piece)}</div>`}
    ${button({ kind: "bare", icon: mdiPlus, label: words.addPiece, disabled: !fresh, action: () => fresh && canvas.choose(fresh) })}`;
}

/** One brush makes, moves and places all the blocks. Another gives them shapes that are not rectangles. */
function blockBrush(canvas: Canvas): TemplateResult {
  const words = editWords[canvas.language];
  const label = canvas.board.movement === "car" ? words.kinds.cars : words.kinds.blocks;
  return html`<div class="brushes">${tool(canvas, mdiViewQuilt, label, blockInHand(canvas), words.blocksHint)}
    ${offersExtend(canvas.board) ? tool(canvas, mdiShapeSquarePlus, words.extend, EXTEND, words.extendHint) : nothing}</div>`;
}

/** The brushes. They keep to one line, so the boards below never move. */
export function palette(canvas: Canvas): TemplateResult {
  const words = editWords[canvas.language];
  return html`<div class="palette made-of-${familyOf(canvas.board)}" role="group" aria-label=${words.palette}>
    ${hasBlocks(canvas.board) ? blockBrush(canvas) : pieceBrushes(canvas)}
    ${specialties(canvas, "palette").map(({ brush, name, icon: path }) => tool(canvas, path, words[name], brush, words[`${name}Hint`]))}
    ${tool(canvas, mdiWall, words.wall, WALL)}${tool(canvas, mdiEraser, words.eraser, EMPTY)}
  </div>`;
}

/** A lot that is drawn on one grid has no goal to paint. */
export function lotPalette(canvas: Canvas): TemplateResult {
  const words = editWords[canvas.language];
  return html`<div class="palette" role="group" aria-label=${words.palette}>
    ${blockBrush(canvas)}${tool(canvas, mdiWall, words.wall, WALL)}${tool(canvas, mdiEraser, words.eraser, EMPTY)}
  </div>`;
}
