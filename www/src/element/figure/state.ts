/** Between a figure and the whole element. */

import { modeOf, pick, showMode } from "../../core/choosing";
import { type Action, FIGURES, type FigureKind, type ModeName, type State } from "../../core/state";
import { beginWith, turnTo } from "../../core/versions";

/** A bare `figure` attribute asks for the board. */
export function figureOf(name: string | null | undefined): FigureKind | undefined {
  return name === "" ? "board" : FIGURES.find((kind) => kind === name?.trim().toLowerCase());
}

/** The mode that was asked for, if the figure has a picture of it. */
export function modeFor(figure: FigureKind | undefined, asked: string | null | undefined): ModeName {
  const mode = modeOf(asked);
  if (!figure) return mode;
  if (figure !== "board") return "search";
  return mode === "edit" || mode === "quiz" ? "watch" : mode;
}

/** Brings a figure's picture to the front of Search. */
export function showPicture(figure: FigureKind | undefined): Action {
  if (figure === "map") return pick("search", { lab: "map" });
  return figure === "tree" ? pick("panels", { tree: true }) : (state) => state;
}

/** What a figure shows, free of the terms that kept it small. */
export function inFull(state: State): State {
  const { figure, method, speed, challenge } = state.terms;
  return showPicture(figure)({ ...state, terms: { method, speed, challenge } });
}

/** Takes up what a figure shows. In a view that has been used before, Undo brings back what was there. */
export function takeUp(figure: State, isUsed: boolean): Action {
  return (state) => {
    const { mode, picks, terms, history } = inFull(figure);
    const turned = isUsed ? turnTo(state, history.present) : beginWith(figure)(state);
    const own = isUsed ? state.picks.own : picks.own;
    return showMode(mode)({ ...turned, picks: { ...picks, own }, terms });
  };
}
