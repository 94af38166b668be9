/** Changing the board on show: by drawing, typing or dealing. The others of its deck stay. */

import { presets } from "../../presets";
import { core } from "../engine/core";
import { faultOf } from "../engine/fault";
import type { Board, Movement } from "../engine/types";
import { amended } from "./progress";
import { puzzleOf } from "./shown";
import type { Action, State, Version } from "./state";
import { keptInput, newOrigin, refuse, turnTo } from "./versions";

/** The deck with `count` boards replaced. Progress moves along with the boards that stay. */
function spliced(version: Version, first: number, count: number, added: readonly string[]): Version {
  const shift = added.length - count;
  const progress = Object.entries(version.progress).flatMap(([key, made]) => {
    const at = Number(key);
    if (at >= first + count) return [[at + shift, made]];
    return at < first || added[at - first] === version.boards[at] ? [[at, made]] : [];
  });
  return {
    origin: version.origin,
    boards: [...version.boards.slice(0, first), ...added, ...version.boards.slice(first + count)],
    index: Math.min(Math.max(version.index, first), first + added.length - 1),
    notes: [],
    progress: Object.fromEntries(progress),
  };
}

/** Text with a mistake describes no board, so no change of the board can take its place. */
function withBoard(state: State, board: Board, gesture?: string): State {
  const { present } = state.history;
  try {
    const { text, notes } = core.describe(core.write(board));
    const draft = present.draft?.mistake ? present.draft : undefined;
    return turnTo(state, { ...spliced(present, present.index, 1, [text]), notes, draft }, gesture);
  } catch (error) {
    return refuse(faultOf(error))(state);
  }
}

/** A preset that is changed is another puzzle, and must not pass under its name. */
export function editBoard(board: Board, gesture?: string): Action {
  return (state) => {
    const isPreset = presets.some(({ puzzle }) => puzzle === puzzleOf(state).text);
    return withBoard(state, isPreset ? { ...board, title: "" } : board, gesture);
  };
}

export function typeTitle(typedTitle: string): Action {
  return (state) => {
    const { progress, terms } = state.history.present;
    const titled = withBoard(state, { ...puzzleOf(state).board, title: typedTitle.trim() }, "title");
    return amended(titled, { typedTitle, progress, terms });
  };
}

/** The same puzzle, with its moves counted in another way. */
export function countBy(movement: Movement): Action {
  return (state) => {
    const { terms } = state.history.present;
    return amended(withBoard(state, { ...puzzleOf(state).board, movement }), { terms });
  };
}

/** A board that the engine has found. It has no title, since it is not the puzzle that had one. */
export function dealBoard(board: Board): Action {
  return (state) => {
    const dealt = withBoard(state, { ...board, title: "" });
    return dealt.refusal ? dealt : amended(dealt, { origin: newOrigin(state) });
  };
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

/** The text stands for the board on show, and may hold several to put in its place. */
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
      return turnTo(state, { ...present, draft }, gesture);
    }
  };
}

export const discardText: Action = (state) => turnTo(state, { ...state.history.present, draft: undefined });
