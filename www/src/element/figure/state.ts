/** Going between a figure and the whole element. */

import { modeOf, showMode } from "../../core/choosing";
import { takeProgress } from "../../core/progress";
import type { Action, FigureKind, ModeName, State } from "../../core/state";
import { beginWith, turnTo } from "../../core/versions";
import { showPicture } from "../../features/search/state";
import { ownHeuristicOf } from "../../features/strategy/own";

/** The mode that was asked for, if the figure has a picture of that mode. */
export function modeFor(figure: FigureKind | undefined, asked: string | null | undefined): ModeName {
  const mode = modeOf(asked);
  if (!figure) return mode;
  if (figure !== "board") return "search";
  return mode === "edit" || mode === "quiz" ? "watch" : mode;
}

/** What a figure shows, without the settings that kept it small. */
export function inFull(state: State): State {
  const { figure, method, speed, challenge } = state.author;
  return showPicture(figure)({ ...state, author: { method, speed, challenge } });
}

/** Copies what a figure shows into its full view. In a view that has been used before, Undo brings back what was there. */
export function takeUp(figure: State, isUsed: boolean): Action {
  return (state) => {
    const whole = inFull(figure);
    const { mode, choices, author, history, progress } = whole;
    const turned = isUsed ? takeProgress(progress)(turnTo(state, history.present)) : beginWith(whole)(state);
    const settings = { ...whole.settings, own: ownHeuristicOf(isUsed ? state : whole) };
    return showMode(mode)({ ...turned, choices, settings, author });
  };
}
