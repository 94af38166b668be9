/** Reading and changing what belongs to the board on show: its progress, and how it is being looked at. */

import { boardKeyOf } from "./shown";
import type { Action, Progress, State, Version, Viewing } from "./state";

/** Changes the present version in place, which leaves Undo nothing to take back. */
export function amended(state: State, change: Partial<Version>): State {
  const { history } = state;
  return { ...state, history: { ...history, present: { ...history.present, ...change } } };
}

export function progressOf(state: State): Progress {
  return state.progress[boardKeyOf(state)] ?? {};
}

export function withProgress(state: State, change: Progress): State {
  return takeProgress({ [boardKeyOf(state)]: { ...progressOf(state), ...change } })(state);
}

/** Takes in the progress on some boards, in place of what was known of them. */
export function takeProgress(progress: State["progress"]): Action {
  return (state) => ({ ...state, progress: { ...state.progress, ...progress } });
}

export function viewingOf({ history: { present } }: State): Viewing {
  return present.viewings[present.index] ?? {};
}

export function withViewing(state: State, change: Viewing): State {
  const { viewings, index } = state.history.present;
  return amended(state, { viewings: { ...viewings, [index]: { ...viewingOf(state), ...change } } });
}
