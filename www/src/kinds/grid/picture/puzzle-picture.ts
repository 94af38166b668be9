import { mdiArrowRight } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Board } from "../../../engine/types";
import { icon } from "../../../ui/controls";
import { hasFlag } from "../maze";
import { thumbnail } from "./board";
import { still } from "./scene";

/** A whole puzzle in small: a maze with its flag, or else a start and a goal. */
export function puzzlePicture(board: Board): TemplateResult {
  const start = thumbnail(still(board, board.start), "");
  return hasFlag(board)
    ? start
    : html`${start}${icon(mdiArrowRight)}${thumbnail(still(board, board.goal), "")}`;
}
