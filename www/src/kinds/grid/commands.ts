/** Edits of a whole grid, for Draw's menu. */

import { mdiArrowRightBoldBoxOutline, mdiDeleteOutline, mdiSwapHorizontal } from "@mdi/js";
import type { Board } from "../../engine/types";
import type { Button } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { hasOpenGoal } from "./blocks";
import { editWords } from "./draw-words";
import { copyToGoal, swap } from "./drawing";

/** Clear and, unless the goal leaves squares open, Swap. */
export function gridCommands(canvas: Canvas, cleared: (board: Board) => Board): Button[] {
  const words = editWords[canvas.language];
  const clear = {
    icon: mdiDeleteOutline,
    label: words.clear,
    action: () => canvas.paint(cleared(canvas.board)),
  };
  const exchange = {
    icon: mdiSwapHorizontal,
    label: words.swap,
    action: () => canvas.paint(swap(canvas.board)),
  };
  return hasOpenGoal(canvas.board) ? [clear] : [clear, exchange];
}

export function copyCommand(canvas: Canvas): Button {
  const label = editWords[canvas.language].copy;
  return { icon: mdiArrowRightBoldBoxOutline, label, action: () => canvas.paint(copyToGoal(canvas.board)) };
}
