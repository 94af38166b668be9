/** A pasted text may have several readings. The reader is asked which is meant, and can change the one on show. */

import { showMode } from "../../core/choosing";
import { typeText } from "../../core/editing";
import type { Action, State } from "../../core/state";
import { loadText } from "../../core/versions";
import { core } from "../../engine/core";
import type { Candidate } from "../../engine/types";

let lastRead: { readonly text: string; readonly readings: readonly Candidate[] } | undefined;

/** Every way to read a text, the likeliest first. A view asks again each time that it is drawn. */
export function readingsOf(text: string): readonly Candidate[] {
  if (lastRead?.text !== text) lastRead = { text, readings: core.candidates(text).candidates };
  return lastRead.readings;
}

/** Whether the text behind the boards on show could have been read in another way. */
export function hasOtherReadings({ history: { present } }: State): boolean {
  return present.input !== undefined && readingsOf(present.input).length > 1;
}

export function isOnShow({ history: { present } }: State, text: string, { board }: Candidate): boolean {
  return text === present.input && core.write(board) === present.boards[present.draft?.first ?? 0];
}

/** Opens the choice for the text in the text box, or else for the one that the boards were read from. */
export const askAgain: Action = (state) => {
  const { draft, input } = state.history.present;
  return { ...state, asking: draft?.text ?? input };
};

export const dropQuestion: Action = (state) => ({ ...state, asking: undefined, refusal: undefined });

/**
 * Text in the text box gains the line that names the reading, and any other is loaded. What the text leaves
 * open is then for Draw.
 */
export function chooseReading(text: string, { name, isIncomplete }: Candidate): Action {
  return (state) => {
    const take = text === state.history.present.draft?.text ? typeText : loadText;
    const read = take(core.withReadLine(text, name))(state);
    return isIncomplete ? showMode("edit")(read) : read;
  };
}
