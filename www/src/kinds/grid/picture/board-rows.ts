/** Boards as the body of an exported picture. */

import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../../../i18n/table";
import { board } from "./board";
import type { Scene } from "./scene";

/** The longer side of a maze that is the whole of a picture. */
export const MAZE_SIZE = 720;

export interface PicturedBoard {
  readonly scene: Scene;
  /** The length of the board's longer side, in CSS pixels. */
  readonly size: number;
  readonly caption?: string;
}

/** Boards in reading order, `across` to a row. They set their own width. */
export function boardRows(
  boards: readonly PicturedBoard[],
  lang: Lang,
  across = boards.length,
): TemplateResult {
  return html`<div class="picture-boards" .style=${`--across:${Math.min(across, boards.length)}`}>${boards.map(
    ({ scene, size, caption }) =>
      html`<div .style=${`--size:${size}px`}>${board(scene, "", lang)}${caption ? html`<p class="picture-words">${caption}</p>` : nothing}</div>`,
  )}</div>`;
}
