import { mdiMinus, mdiPlus } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { pick } from "../../core/choosing";
import { typeTitle } from "../../core/editing";
import type { Content, Context } from "../../core/view";
import { kindOf, sizeLimits } from "../../engine/kinds";
import type { Board, Movement } from "../../engine/types";
import type { Canvas } from "../../features/draw/canvas";
import { button, select } from "../../ui/controls";
import { asBlocks, asCells } from "../grid/block-drawing";
import { hasBlocks, hasOpenGoal, starOf } from "../grid/blocks";
import { editWords } from "../grid/draw-words";
import { openGoal, resize, setException, sizeFits, TERRAIN } from "../grid/drawing";
import { titleOf } from "../grid/heading";
import { hasFlag } from "../grid/maze";
import { labelsOf, sizeOf } from "../grid/squares";
import { resizeMaze } from "../maze/drawing";
import { mazeMakers } from "../maze/makers";
import { brushOf, costPicker, pieceInHand } from "./palette";
import { carsToFree, withRedCar } from "./red-car";

function toggle(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  return html`<label class="toggle"><input type="checkbox" .checked=${live(checked)} @change=${() => change(!checked)} />${label}</label>`;
}

/** A maze's sides are too long to step through, so they can be typed as well. */
function sizeFields(canvas: Canvas, oneGrid: boolean): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  const { rows, columns } = sizeOf(board.start);
  const fits = (size: [number, number]): boolean =>
    oneGrid ? size.every((side) => side >= 1 && side <= sizeLimits().mazeSide) : sizeFits(...size);
  const set = (size: [number, number]): void => canvas.paint((oneGrid ? resizeMaze : resize)(board, ...size));
  const stepper = (
    name: string,
    value: number,
    sized: (value: number) => [number, number],
  ): TemplateResult => {
    const nudge = (icon: string, label: string, size: [number, number]): TemplateResult =>
      button({ kind: "bare", icon, label, disabled: !fits(size), action: () => set(size) });
    const typed = (event: Event): void => {
      const field = event.target as HTMLInputElement;
      const side = Math.min(Math.max(Math.round(field.valueAsNumber) || value, 1), sizeLimits().mazeSide);
      field.value = `${side}`;
      if (side !== value) set(sized(side));
    };
    const shown = oneGrid
      ? html`<input type="number" min="1" max=${sizeLimits().mazeSide} aria-label=${name} .value=${`${value}`} @change=${typed} />`
      : html`<span aria-live="polite">${value}</span>`;
    return html`<div class="field"><span>${name}</span><div class="stepper">
      ${nudge(mdiMinus, words.fewer(name), sized(value - 1))}${shown}${nudge(mdiPlus, words.more(name), sized(value + 1))}
    </div></div>`;
  };
  return html`${stepper(words.rows, rows, (value) => [value, columns])}${stepper(words.columns, columns, (value) => [rows, value])}`;
}

/** The piece in hand can have a movement of its own. */
function movementFields(canvas: Canvas, piece: string | undefined): TemplateResult {
  const { board } = canvas;
  const words = editWords[canvas.language];
  // In a maze, the usual question about a king's moves is whether diagonals count.
  const names = { ...words.movements, ...(hasFlag(board) && { king: words.diagonals }) };
  const movements = (Object.entries(names) as [Movement, string][]).filter(
    ([movement]) =>
      board.movement === movement || (movement === "car" ? hasBlocks(board) : movement !== "stride"),
  );
  const exception = board.exceptions.find(([label]) => label === piece)?.[1];
  const varied = exception !== undefined || labelsOf(board).some((label) => label !== piece);
  return html`${select(words.movement, movements, board.movement, (movement) => canvas.paint({ ...board, movement }))}
    ${
      piece && varied
        ? select<Movement | "">(
            words.movementOf(piece),
            [["", words.likeTheRest], ...movements],
            exception ?? "",
            (way) => canvas.paint(setException(board, piece, way || undefined)),
          )
        : nothing
    }`;
}

/** A pasted lot may not say which car is the red one. */
function redCarField(canvas: Canvas): Content {
  const { board } = canvas;
  const cars = carsToFree(board);
  const red = starOf(board);
  if (cars.length < 2 || !red || !cars.includes(red)) return nothing;
  const choices = cars.map((label) => [label, label] as const);
  return select(editWords[canvas.language].redCar, choices, red, (label) =>
    canvas.paint(withRedCar(board, label)),
  );
}

function ruleToggles(canvas: Canvas): TemplateResult {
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

/** A small maze can be drawn on two grids, and so be given more pieces. */
function gridToggle(context: Context, oneGrid: boolean): Content {
  const { board } = context.puzzle;
  if (!hasFlag(board) || kindOf(board) === "large-maze") return nothing;
  const choose = (checked: boolean): void => context.dispatch(pick("edit", { oneGrid: checked }));
  return html`<div class="row wide">${toggle(editWords[context.language].oneGrid, oneGrid, choose)}</div>`;
}

/** The title, the size and the rules. */
export function settings(context: Context, canvas: Canvas, oneGrid: boolean): TemplateResult {
  const { language, state } = context;
  const { board } = canvas;
  const title = state.history.present.typedTitle ?? (board.title && titleOf(board, language));
  return html`<div class="settings">
    <label class="field wide"><span>${editWords[language].title}</span>
      <input type="text" maxlength="200" .value=${live(title)}
        @input=${(event: Event) => context.dispatch(typeTitle((event.target as HTMLInputElement).value))} />
    </label>
    ${sizeFields(canvas, oneGrid)}${movementFields(canvas, oneGrid ? labelsOf(board)[0] : pieceInHand(canvas))}
    ${redCarField(canvas)}
    ${oneGrid ? mazeMakers(canvas) : ruleToggles(canvas)}${gridToggle(context, oneGrid)}
  </div>`;
}
