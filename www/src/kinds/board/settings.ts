import { mdiShuffleVariant } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Content } from "../../ui/controls";
import { button, select, toggle } from "../../ui/controls";
import type { Canvas } from "../canvas";
import { hasBlocks, hasOpenGoal, starOf } from "../grid/blocks";
import { editWords } from "../grid/draw-words";
import { openGoal } from "../grid/drawing";
import { exceptionField, oneGridToggle } from "../grid/settings";
import { pieceInHand } from "./palette";
import { carsToFree, withRedCar } from "./red-car";
import { switchRigid } from "./rigid";
import { hasTileGoal, shuffled } from "./tiles";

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

export function boardRules(canvas: Canvas): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  return html`${exceptionField(canvas, pieceInHand(canvas))}
    ${toggle(words.joined, hasBlocks(board), () => canvas.paint(switchRigid(board, canvas.earlierBoards())))}
    ${toggle(words.openGoal, hasOpenGoal(board), (isOpen) => canvas.paint(openGoal(board, isOpen)))}`;
}

/** A lot can be drawn on two grids, and so be given any other goal. */
export function lotToggle(canvas: Canvas, isOneGrid: boolean): TemplateResult {
  return oneGridToggle(canvas, editWords[canvas.language].oneLot, isOneGrid);
}

export function shuffleButton(canvas: Canvas): Content {
  if (!hasTileGoal(canvas.board)) return nothing;
  const { shuffle: label, shuffleHint: hint } = editWords[canvas.language];
  const action = (): void => canvas.paint(shuffled(canvas.board, Math.random));
  return html`<div class="row wide">${button({ icon: mdiShuffleVariant, label, hint, action })}</div>`;
}
