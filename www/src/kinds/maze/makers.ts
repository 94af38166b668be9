/** The buttons that fill a maze with new ground. */

import { mdiImageFilterHdr, mdiViewDashboardVariant } from "@mdi/js";
import type { Button } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { editWords } from "../grid/draw-words";
import { randomLandscape, randomMaze } from "./making";

export function mazeMaker(canvas: Canvas): Button {
  return {
    icon: mdiViewDashboardVariant,
    label: editWords[canvas.language].randomMaze,
    action: () => canvas.paint(randomMaze(canvas.board, Math.random)),
  };
}

export function landscapeMaker(canvas: Canvas): Button {
  return {
    icon: mdiImageFilterHdr,
    label: editWords[canvas.language].randomLandscape,
    action: () => canvas.paint(randomLandscape(canvas.board, Math.random)),
  };
}
