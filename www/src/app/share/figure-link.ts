/** The figures that can be made of the view on show. */

import { pick, showMode } from "../../core/choosing";
import type { Link } from "../../core/link";
import type { FIGURES, State } from "../../core/state";
import { modeFor } from "../../element/figure/state";
import { linkOf } from "../address/linking";

type Figure = (typeof FIGURES)[number];

/** No figure is like a quiz, a race, an audit or a trace. */
export function suitedFigure({ mode, picks }: State): Figure | undefined {
  if (mode === "quiz") return undefined;
  if (mode !== "search") return "board";
  if (picks.search.lab) return picks.search.lab === "map" ? "map" : undefined;
  return picks.panels.tree ? "tree" : "board";
}

/** It has only the keys that the figure uses. A tree or a map is of the search that was last picked. */
export function figureLink(state: State, figure: Figure): Link {
  const inLab = pick("search", { lab: figure === "map" ? "map" : undefined });
  const { puzzle, keys } = linkOf(inLab(showMode(modeFor(figure, state.mode))(state)), "board");
  const { view: _view, panels: _panels, mode, ...others } = keys;
  return { puzzle, keys: { figure, ...(figure === "board" && { mode }), ...others } };
}
