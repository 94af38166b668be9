/** When the app shows its welcome. */

import { presetNamed } from "../../../presets/catalogue";
import { puzzleOf } from "../../core/shown";
import type { Action, State } from "../../core/state";
import { beginWith, initialState } from "../../core/versions";
import { gateOf } from "../../element/gates";
import { gameOf } from "../../features/play/state";
import { tabOf } from "../../features/tabs";

/** It takes four moves, and anyone can see what to do. */
const FIRST_PUZZLE = presetNamed("quiet-street").puzzle;

export const beginWelcome: Action = (state) => ({
  ...beginWith({ ...initialState(FIRST_PUZZLE), progress: state.progress })(state),
  mode: "play",
});

/** Whether the welcome can still show all that there is to see: its puzzle, played or solved. */
export function isWelcoming(state: State): boolean {
  const isPlain = !state.refusal && !gateOf(state) && !state.author.presenting;
  return isPlain && puzzleOf(state).text === FIRST_PUZZLE && tabOf(state.mode, true) === "play";
}

/** Whether the reader has done nothing yet, in this visit or an earlier one. */
export function isUntouchedWelcome(state: State): boolean {
  const { past, future } = state.history;
  const hasWork = past.length + future.length + gameOf(state).moves.length > 0;
  return isWelcoming(state) && state.mode === "play" && !hasWork;
}
