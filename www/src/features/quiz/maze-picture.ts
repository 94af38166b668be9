/** The flooded maze, on which any frontier cell can be tapped. The likeliest are ringed, and have a named button each. */

import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../../i18n/common";
import { board } from "../../kinds/grid/picture/board";
import type { Scene } from "../../kinds/grid/picture/scene";
import { extentOf, marginOf } from "../../kinds/grid/picture/shapes";
import { type Cell, cellName, sizeOf } from "../../kinds/grid/squares";
import { floodScene } from "../search/picture/flooded";
import type { Candidate } from "./choices";
import { answerAt, tappedCell, unlistedCell } from "./maze-taps";
import { option, type Picking } from "./option";

/** A tap finds a cell this many pixels away, which makes a lone cell a target of 44. */
const REACH = 22;

/** A ring lies inside its button and spreads over the maze, so a style rule lights both under the pointer or the focus. */
function ring(scene: Scene, [row, column]: Cell): TemplateResult {
  const { width, height } = extentOf(scene);
  const margin = marginOf(scene);
  return html`<svg class="pick-ring" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <rect x=${margin + column * 100} y=${margin + row * 100} width="100" height="100" rx="16" />
  </svg>`;
}

function tap(event: MouseEvent, { question, view, pick }: Picking): void {
  const box = (event.currentTarget as Element).querySelector("[role=grid]")?.getBoundingClientRect();
  if (!box?.width) return;
  const side = box.width / sizeOf(view.board.start).columns;
  const point: Cell = [(event.clientY - box.top) / side, (event.clientX - box.left) / side];
  const cell = tappedCell(view.board, view.frame.flood?.marks ?? "", point, REACH / side);
  if (cell) pick(answerAt(view.board, question.options, cell));
}

export function mazePicture(picking: Picking): TemplateResult {
  const { question, view, given } = picking;
  // The mark of the cell that was taken last would look like one more ring.
  const scene = { ...floodScene(view), marks: [] };
  const { width, height } = extentOf(scene);
  const stray = unlistedCell(view.board, given);
  const named = (node: Candidate): TemplateResult | typeof nothing =>
    node.cell
      ? option(
          node,
          html`${ring(scene, node.cell)}<strong>${cellName(view.board.start, node.cell)}</strong>`,
          picking,
        )
      : nothing;
  return html`<div class="pick-maze" .style=${`--ratio:${width / height}`}>
    <div class=${given === undefined ? "tappable" : ""} @click=${(event: MouseEvent) => tap(event, picking)}>
      ${board(scene, commonWords[view.lang].board, view.lang)}
    </div>
    ${stray ? html`<div class="further">${ring(scene, stray)}</div>` : nothing}
    <div class="options named">${question.options.map(named)}</div>
  </div>`;
}
