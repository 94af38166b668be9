/** Changing the board on show: by drawing, typing or dealing. The others of its deck stay. */

import { presets } from "../../presets";
import { core } from "../engine/core";
import { faultOf } from "../engine/fault";
import { textOfBoard } from "../engine/kinds";
import type { AnyBoard, Movement } from "../engine/types";
import { gridOf } from "../kinds";
import { deckOf } from "./deck";
import { amended } from "./progress";
import { describeWritten, puzzleOf } from "./shown";
import type { Action, State, Version } from "./state";
import { keptInput, loadDeck, newDocument, refuse, turnTo } from "./versions";

/** The document with `count` boards replaced. Each board that stays takes its viewing along. */
function spliced(version: Version, first: number, count: number, added: readonly string[]): Version {
  const shift = added.length - count;
  const viewings = Object.entries(version.viewings).flatMap(([key, viewing]) => {
    const at = Number(key);
    if (at >= first + count) return [[at + shift, viewing]];
    return at < first || added[at - first] === version.boards[at] ? [[at, viewing]] : [];
  });
  return {
    document: version.document,
    isOwn: true,
    boards: [...version.boards.slice(0, first), ...added, ...version.boards.slice(first + count)],
    index: Math.min(Math.max(version.index, first), first + added.length - 1),
    notes: [],
    choices: version.choices,
    viewings: Object.fromEntries(viewings),
  };
}

/**
 * Puts a board in place of the one on show. Typed text with a mistake stays, since the new board does not hold what
 * was typed.
 */
function withBoard(state: State, board: AnyBoard, gesture?: string): State {
  const { present } = state.history;
  try {
    const { text, notes } = describeWritten(textOfBoard(board));
    const draft = present.draft?.mistake ? present.draft : undefined;
    return turnTo(state, { ...spliced(present, present.index, 1, [text]), notes, draft }, gesture);
  } catch (error) {
    return refuse(faultOf(error))(state);
  }
}

/** A preset that is changed is another puzzle, and must not pass under its name. */
export function editBoard(board: AnyBoard, gesture?: string): Action {
  return (state) => {
    const isPreset = presets.some(({ puzzle }) => puzzle === puzzleOf(state).text);
    return withBoard(state, isPreset ? { ...board, title: "" } : board, gesture);
  };
}

export function typeTitle(typedTitle: string): Action {
  return (state) => {
    const { viewings, link } = state.history.present;
    const titled = withBoard(state, { ...puzzleOf(state).board, title: typedTitle.trim() }, "title");
    return amended(titled, { typedTitle, viewings, link });
  };
}

/** Counts the moves of the puzzle on show in another way. */
export function countBy(movement: Movement): Action {
  return (state) => {
    const { link } = state.history.present;
    return amended(withBoard(state, { ...gridOf(puzzleOf(state).board), movement }), { link });
  };
}

/** Shows a board that the engine has found, in a new document. The board has no title, since it is another puzzle. */
export function dealBoard(board: AnyBoard): Action {
  return (state) => {
    const dealt = withBoard(state, { ...board, title: "" });
    const { present } = dealt.history;
    return dealt.refusal ? dealt : amended(dealt, newDocument(present, { ...present, isOwn: false }));
  };
}

/** Begins a new drawing, as a document of its own. The old drawing stays as it was, with any text that was typed. */
export function beginDrawing(board: AnyBoard): Action {
  return loadDeck(deckOf(textOfBoard(board)));
}

/** What the text box shows. */
export function typedText(state: State): string {
  return state.history.present.draft?.text ?? puzzleOf(state).text;
}

/** Keystrokes are undone as a run, but a paste or a cut is a step of its own. */
function isKeystroke(before: string, after: string): boolean {
  const [shorter, longer] = before.length < after.length ? [before, after] : [after, before];
  let same = 0;
  while (same < shorter.length && shorter[same] === longer[same]) same++;
  return longer.length - shorter.length <= 2 && longer.endsWith(shorter.slice(same));
}

/** Takes the contents of the text box. The boards in that text, one or several, replace the board on show. */
export function typeText(text: string): Action {
  return (state) => {
    const { present } = state.history;
    const { first, count } = present.draft ?? { first: present.index, count: 1 };
    const gesture = isKeystroke(typedText(state), text) ? "typing" : undefined;
    try {
      const { puzzles, notes } = core.read(text);
      const draft = { text, first, count: puzzles.length };
      const input = keptInput(text, notes);
      return turnTo(state, { ...spliced(present, first, count, puzzles), notes, input, draft }, gesture);
    } catch (error) {
      const draft = { text, first, count, mistake: faultOf(error) };
      return turnTo(state, { ...present, isOwn: true, draft }, gesture);
    }
  };
}

export const discardText: Action = (state) => turnTo(state, { ...state.history.present, draft: undefined });
