import { mdiImageFilterHdr, mdiViewDashboardVariant } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { button } from "../../ui/controls";
import type { Canvas } from "../grid/canvas";
import { editWords } from "../grid/draw-words";
import { randomLandscape, randomMaze } from "./making";

/** The buttons that fill a maze with new ground. */
export function mazeMakers(canvas: Canvas): TemplateResult {
  const words = editWords[canvas.language];
  const maker = (icon: string, label: string, make: typeof randomMaze): TemplateResult =>
    button({ icon, label, action: () => canvas.paint(make(canvas.board, Math.random)) });
  return html`<div class="row wide">
    ${maker(mdiViewDashboardVariant, words.randomMaze, randomMaze)}${maker(mdiImageFilterHdr, words.randomLandscape, randomLandscape)}
  </div>`;
}
