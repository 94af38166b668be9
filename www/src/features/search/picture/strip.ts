import { html, nothing, type TemplateResult } from "lit";
import type { Visit } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import { thumbnail } from "../../../kinds/grid/picture/board";
import { lastMove, type Scene, shapeOn, still } from "../../../kinds/grid/picture/scene";
import { moveName, sizeOf } from "../../../kinds/grid/squares";
import { type SearchStep, squaresOf } from "./step";

/** A position of the search, with the move that led to it marked. */
export function sceneOf({ board }: SearchStep, node: Visit): Scene {
  const squares = squaresOf(board, node);
  const { move } = node;
  const marks = move ? lastMove(shapeOn(board, squares, move.to), [move.from, move.to]) : [];
  return { ...still(board, squares), marks };
}

export interface Still {
  readonly node: Visit;
  readonly stamp: string;
  readonly kind?: string;
}

/** A board this many times as wide as it is high takes only half the height of a strip. */
const LOW = 2.2;

/** A row of small boards, each with a stamp. Those that don't fit are a scroll away. */
export function strip(view: SearchStep, title: string, stills: readonly Still[]): TemplateResult {
  const nameOf = ({ move }: Visit): string =>
    move ? moveName(view.board.start, move) : commonWords[view.lang].start;
  const { rows, columns } = sizeOf(view.board.start);
  return html`<div class="strip ${columns >= LOW * rows ? "low" : ""} ${stills.length > 0 ? "" : "vacant"}">
    <p class="caption">${title}</p>
    <ol tabindex=${stills.length > 0 ? 0 : nothing} aria-label=${title}>${stills.map(
      ({ node, stamp, kind }) =>
        html`<li class=${kind ?? ""}>${thumbnail(sceneOf(view, node), nameOf(node))}<span class="stamp">${stamp}</span></li>`,
    )}</ol>
  </div>`;
}
