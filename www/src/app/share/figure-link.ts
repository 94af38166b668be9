/** The figures that can be made of the view on show. */

import { changeSettings, choicesOf, showMode } from "../../core/choosing";
import type { Link } from "../../core/link";
import type { FIGURES, State } from "../../core/state";
import { modeFor } from "../../element/figure/state";
import { labOf } from "../../features/search/state";
import { linkOf } from "../address/writing";

type Figure = (typeof FIGURES)[number];

/** The figure that is nearest to the view on show. No figure is like a quiz, a race, an audit or a trace. */
export function suitedFigure(state: State): Figure | undefined {
  if (state.mode === "quiz") return undefined;
  if (state.mode !== "search") return "board";
  if (labOf(state)) return labOf(state) === "map" ? "map" : undefined;
  return choicesOf(state, "panels").tree ? "tree" : "board";
}

/** The link to a figure, with only the keys that the figure uses. A tree or a map is of the search that was last picked. */
export function figureLink(state: State, figure: Figure): Link {
  const inLab = changeSettings("search", { lab: figure === "map" ? "map" : undefined });
  const { puzzle, keys } = linkOf(inLab(showMode(modeFor(figure, state.mode))(state)), "board");
  const { view: _view, panels: _panels, mode, ...others } = keys;
  return { puzzle, keys: { figure, ...(figure === "board" && { mode }), ...others } };
}
