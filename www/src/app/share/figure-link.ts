/** The figures that can be made of the view on show. */

import { choicesOf, showMode } from "../../core/choosing";
import type { Link } from "../../core/link";
import { FIGURES, type State } from "../../core/state";
import type { Context } from "../../core/view";
import { modeFor } from "../../element/figure/state";
import type { AnyBoard } from "../../engine/types";
import { Lineup } from "../../features/compare/lineup";
import { writeRace } from "../../features/compare/link";
import { FIGURE_LABS, labOf, openLab } from "../../features/search/state";
import { hasGrid, kindOf } from "../../kinds";
import { linkOf } from "../address/writing";

export type Figure = (typeof FIGURES)[number];

/** The figures that can be drawn of a puzzle. A graph has no map, and a large maze has no tree. */
export function figuresOf(board: AnyBoard): Figure[] {
  const lacks = (figure: Figure): boolean =>
    (figure === "map" && !hasGrid(board)) || (figure === "tree" && kindOf(board).tree === "never");
  return FIGURES.filter((figure) => !lacks(figure));
}

/** The figure that is nearest to the view on show. No figure is like a quiz, an audit, or a trial on many boards. */
export function suitedFigure(state: State): Figure | undefined {
  if (state.mode === "quiz") return undefined;
  if (state.mode !== "search") return "board";
  const lab = labOf(state);
  const { many, duel } = choicesOf(state, "compare");
  if (lab === "compare" && (many || duel)) return undefined;
  if (lab) return FIGURES.find((figure) => FIGURE_LABS[figure] === lab);
  return choicesOf(state, "panels").tree ? "tree" : "board";
}

/** The link to a figure, with only the keys that the figure uses. All but a board are of the search that was last picked. */
export function figureLink(context: Context, figure: Figure): Link {
  const { state } = context;
  const shown = openLab(FIGURE_LABS[figure])(showMode(modeFor(figure, state.mode))(state));
  const { puzzle, keys } = linkOf(shown, "board");
  const { view: _view, panels: _panels, mode, ...others } = keys;
  if (figure !== "compare")
    return { puzzle, keys: { figure, ...(figure === "board" && { mode }), ...others } };
  const { ties, step, range, stops, speed, controls, autoplay, loop, challenge, language, code } = others;
  const race = writeRace(new Lineup(context).sideBySide);
  return {
    puzzle,
    keys: {
      figure,
      race,
      ties,
      step,
      range,
      stops,
      speed,
      controls,
      autoplay,
      loop,
      challenge,
      language,
      code,
    },
  };
}
