import { html, nothing, type TemplateResult } from "lit";
import { authorSettings } from "../../core/shown";
import type { FigureKind } from "../../core/state";
import type { Context, FigureParts, View } from "../../core/view";
import { kindOf } from "../../kinds";
import { goalThumbnail, titleOf } from "../../kinds/heading";

/** A board this many times as wide as it is high stands above its goal, and not beside it. */
const WIDE_BOARD = 2.5;

/** A view with no figure of its own is a question or an error, and all of it is shown. */
function partsOf(view: View, kind: FigureKind): FigureParts {
  const parts = view.figure?.(kind);
  if (parts) return parts;
  const { stage, lead, panel } = view.render();
  return { picture: stage, sentence: html`${lead}${panel}`, controls: nothing };
}

/** Lays out one picture, its caption and its controls. `opener` leads to the whole element. */
export function figureFrame(
  { state, puzzle, language }: Context,
  view: View,
  kind: FigureKind,
  opener: TemplateResult,
): TemplateResult {
  const parts = partsOf(view, kind);
  const { picture, key, method, sentence, isNarrated, outcome, controls } = parts;
  const goal = parts.goal ?? goalThumbnail(puzzle.board, language);
  const title = puzzle.board.title ? titleOf(puzzle.board, language) : undefined;
  const isBoard = kind === "board" || kind === "state";
  const way = goal && kindOf(puzzle.board).pictures.aspectOf(puzzle.board) >= WIDE_BOARD ? "above" : "beside";
  const isBroad = kind === "compare" || (kind === "table" && kindOf(puzzle.board).showsRoutes);
  return html`<figure class=${isBroad ? "broad" : ""}>
      <div class="figure-picture ${isBoard ? way : ""}">${picture}${isBoard ? goal : nothing}</div>
      ${key === undefined ? nothing : html`<div class="figure-key">${key}</div>`}
      <figcaption class="figure-caption ${isNarrated ? "narrated" : ""}">
        <p class="figure-name">${method ? html`<strong>${method}</strong> ` : nothing}<span class="figure-title">${title}</span></p>
        <div class="sentence ${outcome ?? ""}">${sentence}</div>
        ${isBoard ? nothing : goal}
      </figcaption>
    </figure>
    <div class="figure-bar">${authorSettings(state).controls === "none" ? nothing : controls}${opener}</div>`;
}
