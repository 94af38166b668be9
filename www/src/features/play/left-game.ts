/** A game that the reader has just left for another board, perhaps by one Ctrl+Z too many. */

import { boardOnShow, untitled } from "../../core/deck";
import { boardKeyOf } from "../../core/shown";
import type { Action, State, WayBack } from "../../core/state";
import { redo, undo } from "../../core/versions";
import { hasOpenGame } from "./state";

/** The way through the history to that game, if there is one. */
export function leftGameOf(state: State): WayBack | undefined {
  const { wayBack, history } = state;
  if (!wayBack) return undefined;
  const versions = history[wayBack.way === "undo" ? "past" : "future"];
  const boards = versions.slice(-wayBack.steps).map((version) => untitled(boardOnShow(version)));
  const nearest = boards.findLastIndex((board) => board !== boardKeyOf(state) && hasOpenGame(state, board));
  return nearest < 0 ? undefined : { way: wayBack.way, steps: boards.length - nearest };
}

/** Goes back to the board whose game was left, however many others have come since. */
export const returnToGame: Action = (state) => {
  const left = leftGameOf(state);
  if (!left) return state;
  const steps = new Array<Action>(left.steps).fill(left.way === "undo" ? undo : redo);
  return { ...steps.reduce((sofar, step) => step(sofar), state), wayBack: undefined };
};
