/** What a state shows of its deck. */

import { core } from "../engine/core";
import type { Description, Message } from "../engine/types";
import { boardOnShow } from "./deck";
import { type AuthorSettings, NO_PROGRESS, type Progress, type State } from "./state";

const described = new WeakMap<readonly string[], Description>();

/** The same object for as long as the board stays on show. */
export function puzzleOf({ history: { present } }: State): Description {
  const text = boardOnShow(present);
  const known = described.get(present.boards);
  if (known?.text === text) return known;
  const puzzle = core.describe(text);
  described.set(present.boards, puzzle);
  return puzzle;
}

export function progressOf({ history: { present } }: State): Progress {
  return present.progress[present.index] ?? NO_PROGRESS;
}

/** The terms in force, but for the method, which depends on the mode. */
export function authorSettings({ terms, history }: State): Omit<AuthorSettings, "method"> {
  return { ...terms, ...history.present.terms };
}

export function speedOf(state: State): number {
  const speed = state.picks.speeds[state.mode] ?? authorSettings(state).speed;
  return speed && speed > 0 ? speed : 1;
}

/** Why the text box does not read as a puzzle. The board on show is then not the one that is meant. */
export function mistakeOf({ history }: State): Message | undefined {
  return history.present.draft?.mistake;
}

export function problemOf(state: State): Message | undefined {
  return state.refusal ?? mistakeOf(state);
}

/** Whether a challenge still keeps its answer from the reader. */
export function isSecret(state: State): boolean {
  return Boolean(authorSettings(state).challenge) && progressOf(state).revealed.length === 0;
}

/** The boards of the deck for which that is so. */
export function secretBoards(state: State): string[] {
  const { boards, progress } = state.history.present;
  return authorSettings(state).challenge
    ? boards.filter((_, index) => !progress[index]?.revealed.length)
    : [];
}

/** Whether the answer must be asked for before it is shown. */
export function isWithheld(state: State): boolean {
  const { challenge, waits, autoplay } = authorSettings(state);
  const { asked, watchStep } = progressOf(state);
  return !asked && Boolean(challenge || (waits && watchStep === 0 && !autoplay));
}

export function playsByItself(state: State): boolean {
  const { autoplay, challenge } = authorSettings(state);
  return Boolean(autoplay && !challenge);
}
