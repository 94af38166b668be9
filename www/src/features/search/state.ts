import { changeSettings, choicesOf, chooseByLink, settingsOf } from "../../core/choosing";
import type { Action, FigureKind, State } from "../../core/state";
import type { Lab } from "../../core/view";
import type { UncheckedStrategy } from "../../engine/catalogue";
import { shownStrategy } from "../../engine/catalogue";
import { pickedMethod } from "../strategy/state";

/** What is shown beside a search's own picture. */
export interface Panels {
  readonly code?: boolean | undefined;
  readonly bits?: boolean | undefined;
  /** If this is unset, a tree is drawn only when the whole search fits in one, and has the panel to itself. */
  readonly tree?: boolean | undefined;
}

declare module "../../core/state" {
  interface Choices {
    readonly panels: Panels;
  }

  interface Settings {
    readonly search: { readonly lab?: string | undefined };
  }
}

/** The id of the lab that is open, unless Search shows its steps. */
export function labOf(state: State): string | undefined {
  return settingsOf(state, "search").lab;
}

/** Another view shows the same search, at the same step. */
export function openLab(lab: string | undefined): Action {
  return changeSettings("search", { lab });
}

/** The lab that shows each figure's picture in full. */
export const FIGURE_LABS: { readonly [Kind in FigureKind]?: string } = {
  map: "map",
  passes: "map",
  compare: "compare",
  table: "trace",
};

/** Brings the picture of a figure to the front of Search. */
export function showPicture(figure: FigureKind | undefined): Action {
  const lab = figure && FIGURE_LABS[figure];
  if (lab) return openLab(lab);
  if (figure !== "tree") return (state) => state;
  return (state) => chooseByLink("panels", { ...choicesOf(state, "panels"), tree: true })(state);
}

/** The strategy that a view of Search shows. A lab that is about the heuristic alone has one whatever the algorithm. */
export function strategyIn(state: State, lab: Lab | undefined): UncheckedStrategy {
  const method = pickedMethod(state, "search");
  const strategy = shownStrategy(method);
  return lab?.uses.join() === "heuristic" ? { ...strategy, heuristic: method.heuristic } : strategy;
}
