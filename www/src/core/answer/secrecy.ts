/**
 * Whether the answer may be shown. This is the one place that decides it. Tabs, exports, marking and the gallery
 * all ask here, and the reader's asking is recorded here.
 */

import { untitled } from "../deck";
import { progressOf, takeProgress, viewingOf, withProgress, withViewing } from "../progress";
import { authorSettings } from "../shown";
import type { Action, State } from "../state";

function isChallenge(state: State): boolean {
  return Boolean(authorSettings(state).challenge || progressOf(state).isChallenge);
}

/** Whether a challenge still keeps its answer from the reader, along with all that would give it away. */
export function isSecret(state: State): boolean {
  return isChallenge(state) && !viewingOf(state).revealed?.length;
}

/** The challenges that still keep their answers, whether they are on show or not. Each is its text without a title. */
export function secretBoards(state: State): Set<string> {
  const { boards, viewings } = state.history.present;
  const marked = Object.keys(state.progress).filter((board) => state.progress[board]?.isChallenge);
  const open = authorSettings(state).challenge
    ? boards.filter((_, at) => !viewings[at]?.revealed?.length)
    : [];
  return new Set([...marked, ...open.map(untitled)]);
}

/** Whether the solution must be asked for before it is shown. */
export function isWithheld(state: State): boolean {
  const { waits, autoplay } = authorSettings(state);
  return !viewingOf(state).asked && (isChallenge(state) || Boolean(waits && !autoplay));
}

/** Whether a game keeps back the number to beat. An exercise does so until the reader asks for it there. */
export function hidesOptimum(state: State): boolean {
  const { revealed = [] } = viewingOf(state);
  if (state.mode === "quiz") return !revealed.includes("quiz");
  return isSecret(state) || (Boolean(state.author.presenting) && revealed.length === 0);
}

export function playsByItself(state: State): boolean {
  return Boolean(authorSettings(state).autoplay) && !isChallenge(state);
}

/** Makes each board of the document a challenge, so that it stays one however the reader comes back to it. */
export const markChallenge: Action = (state) => {
  const boards = state.history.present.boards.map(untitled);
  const marked = boards.map((board) => [board, { ...state.progress[board], isChallenge: true }]);
  return takeProgress(Object.fromEntries(marked))(state);
};

/** The reader asks for what is hidden in the mode on show. */
export const reveal: Action = (state) => {
  const { revealed = [] } = viewingOf(state);
  const told = progressOf(state).isChallenge ? withProgress(state, { isChallenge: undefined }) : state;
  return revealed.includes(state.mode) ? told : withViewing(told, { revealed: [...revealed, state.mode] });
};

export const askForAnswer: Action = (state) =>
  viewingOf(state).asked && !isSecret(state) ? state : withViewing(reveal(state), { asked: true });

/** Takes the answer off the screen again, as if it had never been asked for. */
export const withholdAnswer: Action = (state) =>
  withViewing(state, { asked: false, revealed: [], watchStep: 0, watched: undefined });
