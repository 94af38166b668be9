import { mdiEraser, mdiFlagVariant, mdiGrain, mdiMapMarker, mdiWall } from "@mdi/js";
import type { TemplateResult } from "lit";
import { html } from "lit";
import { commonWords } from "../../i18n/common";
import { button } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { editWords } from "../grid/draw-words";
import { TERRAIN } from "../grid/drawing";
import { costPicker } from "../grid/settings";
import { EMPTY, WALL } from "../grid/squares";
import type { MazeBrush } from "./drawing";

export function mazeBrushOf({ chosen }: Canvas): MazeBrush {
  return (["start", "goal", TERRAIN, EMPTY] as const).find((brush) => brush === chosen) ?? WALL;
}

/** The brushes of a maze. Its ends can be dragged with any, but on a large maze they are hard to hit. */
export function mazePalette(canvas: Canvas): TemplateResult {
  const words = editWords[canvas.language];
  const { start, goal } = commonWords[canvas.language];
  const brush = (icon: string, label: string, value: MazeBrush, hint = label): TemplateResult =>
    button({ icon, label, hint, pressed: mazeBrushOf(canvas) === value, action: () => canvas.choose(value) });
  return html`<div class="palette" role="group" aria-label=${words.palette}>
    ${brush(mdiWall, words.wall, WALL)}${brush(mdiGrain, words.terrain, TERRAIN, words.terrainHint)}${costPicker(canvas)}
    ${brush(mdiEraser, words.eraser, EMPTY)}${brush(mdiMapMarker, start, "start")}${brush(mdiFlagVariant, goal, "goal")}
  </div>`;
}
