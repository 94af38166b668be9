/** Boards as the body of an exported picture. */

import { html, nothing, type TemplateResult } from "lit";

/** The longer side of a maze or a graph that is the whole of a picture. */
export const MAZE_SIZE = 720;

export interface PicturedBoard {
  readonly picture: TemplateResult;
  /** The length of the board's longer side, in CSS pixels. */
  readonly size: number;
  readonly caption?: string | undefined;
}

/** Boards in reading order, `across` to a row. They set their own width. */
export function boardRows(boards: readonly PicturedBoard[], across = boards.length): TemplateResult {
  return html`<div class="picture-boards" .style=${`--across:${Math.min(across, boards.length)}`}>${boards.map(
    ({ picture, size, caption }) =>
      html`<div .style=${`--size:${size}px`}>${picture}${caption ? html`<p class="picture-words">${caption}</p>` : nothing}</div>`,
  )}</div>`;
}
