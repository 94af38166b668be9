/** Going from one version of the deck to another: loading, choosing a board, Undo and Redo. */

import { core } from "../engine/core";
import { faultOf, isQuestion } from "../engine/fault";
import type { Message } from "../engine/types";
import { isAtGoal, restarted } from "../features/play/state";
import { type Deck, sameBoards } from "./deck";
import { type History, historyOf, pushed, redone, undone } from "./history";
import { amended, gameOf, isPlaying, jumped } from "./progress";
import { puzzleOf } from "./shown";
import {
  type Action,
  type GameRecord,
  NO_PICKS,
  NO_PROGRESS,
  type Progress,
  type State,
  type Version,
} from "./state";

/** Enough for the largest maze as a list of numbers. */
const LONGEST_KEPT_INPUT = 150_000;

/** The present one comes last. */
export function versionsOf({ history: { past, present, future } }: State): Version[] {
  return [...past, ...[...future].reverse(), present];
}

/** The latest version that had these boards. */
export function recall(state: State, boards: readonly string[]): Version | undefined {
  return versionsOf(state).findLast((version) => sameBoards(version.boards, boards));
}

export function newOrigin(state: State): number {
  return versionsOf(state).reduce((last, { origin }) => Math.max(last, origin), 0) + 1;
}

function hasOpenGame(state: State): boolean {
  return isPlaying(state) && gameOf(state).moves.length > 0 && !isAtGoal(puzzleOf(state), gameOf(state));
}

/** The brush in hand, and whether a maze is on one grid, were picked for one deck and end with it. */
function withHistory(state: State, history: History<Version>, wayBack: "undo" | "redo"): State {
  const leavesGame = hasOpenGame(state) || state.leftGame === wayBack;
  const isSameDeck = history.present.origin === state.history.present.origin;
  const picks = isSameDeck ? state.picks : { ...state.picks, edit: {} };
  return jumped({
    ...state,
    history,
    picks,
    refusal: undefined,
    asking: undefined,
    leftGame: leavesGame ? wayBack : undefined,
  });
}

/**
 * Makes a version the present one, undoably. That empties the future, so the last version of each
 * other deck in it goes to the far end of the past, where Undo can still reach it.
 */
export function turnTo(state: State, version: Version, gesture?: string): State {
  const { past, present, future } = state.history;
  const stranded = future.filter(
    ({ origin }, at) => origin !== present.origin && origin !== future[at - 1]?.origin,
  );
  const history = pushed({ ...state.history, past: [...stranded, ...past] }, version, gesture);
  return withHistory(state, history, "undo");
}

/** A board that is opened again keeps its games and its marks. A game that was won waits at its start. */
function reopened(board: string, { games, quizzes }: Progress): Progress {
  const resumed = (game: GameRecord): GameRecord =>
    isAtGoal(core.describe(board), game) ? restarted(game) : game;
  return { ...NO_PROGRESS, games: { play: resumed(games.play), quiz: resumed(games.quiz) }, quizzes };
}

/** A deck as it is when just opened. */
export function opened(state: State, { boards, index }: Deck, notes: readonly Message[] = []): Version {
  const earlier = Object.entries(recall(state, boards)?.progress ?? {});
  const progress = earlier.map(([at, made]) => [at, made && reopened(boards[Number(at)] ?? "", made)]);
  return { boards, index, notes, origin: newOrigin(state), progress: Object.fromEntries(progress) };
}

/** A text is worth keeping only if something was assumed in reading it, and a long one would crowd the storage. */
export function keptInput(text: string, notes: readonly Message[]): string | undefined {
  return notes.length > 0 && text.length <= LONGEST_KEPT_INPUT ? text : undefined;
}

/** Throws a `Fault` if the text holds no puzzle. */
export function initialState(text: string): State {
  const { puzzles: boards, notes } = core.read(text);
  const history = historyOf({
    boards,
    index: 0,
    notes,
    input: keptInput(text, notes),
    origin: 0,
    progress: {},
  });
  return { history, mode: "watch", picks: NO_PICKS, terms: {}, jumps: 0 };
}

/** Begins a new history, for an element that is given another source. */
export function beginWith({ history }: State): Action {
  return (state) => {
    const present = { ...history.present, origin: newOrigin(state) };
    return jumped({
      ...state,
      history: historyOf(present),
      refusal: undefined,
      asking: undefined,
      leftGame: undefined,
    });
  };
}

export function refuse(refusal: Message): Action {
  return (state) => ({ ...state, refusal, asking: undefined });
}

export function loadDeck(deck: Deck): Action {
  return (state) => turnTo(state, opened(state, deck));
}

/** Loads an input in any form. One that can't be read, or only after a question, leaves the boards as they are. */
export function loadText(text: string): Action {
  try {
    const { puzzles: boards, notes } = core.read(text);
    const input = keptInput(text, notes);
    return (state) => turnTo(state, { ...opened(state, { boards, index: 0 }, notes), input });
  } catch (error) {
    const refusal = faultOf(error);
    return (state) => ({ ...state, refusal, asking: isQuestion(refusal) ? text : undefined });
  }
}

/** Turning to another board of the deck changes nothing in it, so it is no step for Undo. */
export function selectBoard(index: number): Action {
  return (state) => {
    const { boards, draft, terms, index: shown } = state.history.present;
    if (index === shown || boards[index] === undefined) return state;
    const stays = draft && (draft.mistake || (index >= draft.first && index < draft.first + draft.count));
    const turned = amended(state, {
      index,
      draft: stays ? draft : undefined,
      typedTitle: undefined,
      // A link's range of steps belonged to its own board.
      terms: terms && { ...terms, range: undefined },
    });
    const history = { ...turned.history, gesture: undefined };
    return jumped({ ...turned, history, refusal: undefined, asking: undefined, leftGame: undefined });
  };
}

export const undo: Action = (state) =>
  state.history.past.length > 0 ? withHistory(state, undone(state.history), "redo") : state;

export const redo: Action = (state) =>
  state.history.future.length > 0 ? withHistory(state, redone(state.history), "undo") : state;

/** Goes back to the board whose game was left, however many others have come since. */
export const returnToGame: Action = (state) => {
  if (!state.leftGame) return state;
  const retrace = state.leftGame === "undo" ? undo : redo;
  let reached = retrace(state);
  while (!hasOpenGame(reached) && retrace(reached) !== reached) reached = retrace(reached);
  return { ...reached, leftGame: undefined };
};
