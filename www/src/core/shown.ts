/** What a state shows of its document. */

import { core } from "../engine/core";
import { remembered } from "../engine/remembered";
import type { Description, Message } from "../engine/types";
import { boardOnShow, untitled } from "./deck";
import type { AuthorSettings, State } from "./state";

let lastDescribed: Description | undefined;

/** Describes a text that Fewest wrote. The last result is kept, since the board that an edit has checked is shown next. */
export function describeWritten(text: string): Description {
  if (lastDescribed?.text !== text) lastDescribed = core.describe(text);
  return lastDescribed;
}

const described = new WeakMap<readonly string[], Description>();

/** Gives the same object for as long as the board stays on show. */
export function puzzleOf({ history: { present } }: State): Description {
  const text = boardOnShow(present);
  const known = described.get(present.boards);
  if (known?.text === text) return known;
  const puzzle = describeWritten(text);
  described.set(present.boards, puzzle);
  return puzzle;
}

/** The board on show without its title. Progress and answers belong to this text. */
export function boardKeyOf(state: State): string {
  return keyOfPuzzle(puzzleOf(state));
}

const keyOfPuzzle = remembered(({ text }: Description): string => untitled(text));

/** What the attributes and the link ask for. The method is left out, since it depends on the mode: see `askedMethod`. */
export function authorSettings({ author, history }: State): Omit<AuthorSettings, "method"> {
  return { ...author, ...history.present.link };
}

export function speedOf(state: State): number {
  const speed = state.settings.speeds?.[state.mode] ?? authorSettings(state).speed;
  return speed && speed > 0 ? speed : 1;
}

/** Why the text box does not read as a puzzle. The board on show is then not the one that is meant. */
export function mistakeOf({ history }: State): Message | undefined {
  return history.present.draft?.mistake;
}

export function problemOf(state: State): Message | undefined {
  return state.refusal ?? mistakeOf(state);
}

/** Whether the puzzle is still being drawn, as a graph with no goal is, so that nothing can be asked of it. */
export function isUnfinished(state: State): boolean {
  return puzzleOf(state).lack !== null;
}
