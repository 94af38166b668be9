import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import type { Content } from "../../ui/controls";
import { select } from "../../ui/controls";
import { asBlocks, asCells } from "../grid/block-drawing";
import { hasBlocks, hasOpenGoal, starOf } from "../grid/blocks";
import type { Canvas } from "../grid/canvas";
import { editWords } from "../grid/draw-words";
import { openGoal, TERRAIN } from "../grid/drawing";
import { costPicker, oneGridToggle, toggle } from "../grid/settings";
import { brushOf } from "./palette";
import { carsToFree, withRedCar } from "./red-car";

/** A pasted lot may not say which car is the red one. */
export function redCarField(canvas: Canvas): Content {
  const { board } = canvas;
  const cars = carsToFree(board);
  const red = starOf(board);
  if (cars.length < 2 || !red || !cars.includes(red)) return nothing;
  const choices = cars.map((label) => [label, label] as const);
  return select(editWords[canvas.language].redCar, choices, red, (label) =>
    canvas.paint(withRedCar(board, label)),
  );
}

export function ruleToggles(canvas: Canvas): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  // Blocks have no costs.
  const asKind = (joined: boolean): Board =>
    joined ? asBlocks({ ...board, costs: undefined }) : asCells(board);
  return html`${brushOf(canvas) === TERRAIN ? costPicker(canvas) : nothing}
    <div class="row wide">
      ${toggle(words.joined, hasBlocks(board), (joined) => canvas.paint(asKind(joined)))}
      ${toggle(words.openGoal, hasOpenGoal(board), (isOpen) => canvas.paint(openGoal(board, isOpen)))}
    </div>`;
}

/** A lot can be drawn on two grids, and so be given any other goal. */
export function lotToggle(canvas: Canvas, isOneGrid: boolean): TemplateResult {
  return oneGridToggle(canvas, editWords[canvas.language].oneLot, isOneGrid);
}
