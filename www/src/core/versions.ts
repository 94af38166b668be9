/** Going from one version to another: opening a document, turning to a board of it, Undo and Redo. */

import { core } from "../engine/core";
import { faultOf, isQuestion } from "../engine/fault";
import { randomId } from "../engine/seed";
import type { Message } from "../engine/types";
import { withoutModeMethod } from "./choosing";
import type { Deck } from "./deck";
import type { History } from "./history";
import { historyOf, pushed, redone, undone } from "./history";
import { amended } from "./progress";
import { isUnfinished } from "./shown";
import type { Action, State, Version, WayBack } from "./state";

/** A pasted text of more characters than this is not stored. The largest maze fits, even as a list of numbers. */
export const LONGEST_KEPT_INPUT = 150_000;

/** The last version of each document in the history, by the document's id. The present version is its document's last. */
export function documentsOf({ history: { past, present, future } }: State): Map<string, Version> {
  const versions = [...past, ...[...future].reverse(), present];
  return new Map(versions.map((version) => [version.document, version]));
}

/** The first version of a new document. */
export function newDocument({ boards, index }: Deck, rest: Partial<Version> = {}): Version {
  return { notes: [], viewings: {}, ...rest, document: randomId(), boards, index };
}

function withHistory(state: State, history: History<Version>, way: WayBack["way"]): State {
  const steps = state.wayBack?.way === way ? state.wayBack.steps + 1 : 1;
  return { ...state, history, refusal: undefined, asking: undefined, wayBack: { way, steps } };
}

/**
 * Makes a version the present one, undoably. Undo never throws a document away: if the reader undoes past one
 * and then makes a change, the last version of that document goes to the far end of the past.
 */
export function turnTo(state: State, version: Version, gesture?: string): State {
  const { past, present, future } = state.history;
  const stranded = future.filter(
    ({ document }, at) => document !== present.document && document !== future[at - 1]?.document,
  );
  const isStranded = ({ document }: Version): boolean => !past.some((old) => old.document === document);
  const kept = [...stranded.filter(isStranded), ...past, ...stranded.filter((one) => !isStranded(one))];
  return withHistory(state, pushed({ ...state.history, past: kept }, version, gesture), "undo");
}

/** A text is worth keeping only if something was assumed in reading it, and a long one would crowd the storage. */
export function keptInput(text: string, notes: readonly Message[]): string | undefined {
  return notes.length > 0 && text.length <= LONGEST_KEPT_INPUT ? text : undefined;
}

/** Throws a `Fault` if the text holds no puzzle. */
function documentIn(text: string): Version {
  const { puzzles: boards, notes } = core.read(text);
  return newDocument({ boards, index: 0 }, { notes, input: keptInput(text, notes) });
}

/** Throws a `Fault` if the text holds no puzzle. */
export function initialState(text: string): State {
  const history = historyOf(documentIn(text));
  return { history, mode: "watch", progress: {}, choices: {}, settings: {}, author: {} };
}

/** Begins a new history, for an element that is given another source. */
export function beginWith({ history, progress }: State): Action {
  return (state) => ({
    ...state,
    history: historyOf(history.present),
    progress,
    refusal: undefined,
    asking: undefined,
    wayBack: undefined,
  });
}

export function refuse(refusal: Message): Action {
  return (state) => ({ ...state, refusal, asking: undefined });
}

/** Opens boards as a new document. `rest` gives whatever else its first version has. */
export function loadDeck(deck: Deck, rest?: Partial<Version>): Action {
  return (state) => turnTo(state, newDocument(deck, rest));
}

/** Loads an input in any form. An input that can't be read, or only after a question, leaves the boards as they are. */
export function loadText(text: string): Action {
  try {
    const version = { ...documentIn(text), isOwn: true };
    return (state) => {
      const loaded = turnTo(state, version);
      return isUnfinished(loaded) ? { ...loaded, mode: "edit" } : loaded;
    };
  } catch (error) {
    const refusal = faultOf(error);
    return (state) => ({ ...state, refusal, asking: isQuestion(refusal) ? text : undefined });
  }
}

/** Turning to another board of the deck changes nothing in the deck, so it is no step for Undo. */
export function selectBoard(index: number): Action {
  return (state) => {
    const { boards, draft, link, index: shown } = state.history.present;
    if (index === shown || boards[index] === undefined) return state;
    const stays = draft && (draft.mistake || (index >= draft.first && index < draft.first + draft.count));
    const turned = amended(state, {
      index,
      draft: stays ? draft : undefined,
      typedTitle: undefined,
      // A link's range and stops belonged to its own board, and its search may not fit this one.
      link: link && { ...withoutModeMethod(link), range: undefined, stops: undefined },
    });
    const history = { ...turned.history, gesture: undefined };
    return { ...turned, history, refusal: undefined, asking: undefined, wayBack: undefined };
  };
}

export const undo: Action = (state) =>
  state.history.past.length > 0 ? withHistory(state, undone(state.history), "redo") : state;

export const redo: Action = (state) =>
  state.history.future.length > 0 ? withHistory(state, redone(state.history), "undo") : state;
