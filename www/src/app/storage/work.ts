/** The work of one tab as stored text. work-schema.ts has its shape. */

import { parse, ValiError } from "valibot";
import { boardOnShow, deckOf } from "../../core/deck";
import { amended } from "../../core/progress";
import type { Action, State, Version } from "../../core/state";
import { beginWith, initialState, LONGEST_KEPT_INPUT } from "../../core/versions";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { replay, replayProgress } from "./replay";
import { fromWork2 } from "./work-2";
import { WORK } from "./work-schema";

/** Undo and Redo may take up this many characters, of the five million that a browser gives a site. */
const ROOM = 400_000;
const WORK_FORMAT = 3;

type Work = Pick<State, "history" | "mode" | "choices" | "settings" | "wayBack" | "asking" | "progress">;

export interface StoredWork {
  readonly kind: "work";
  readonly format: number;
  readonly text: string;
}

/** The board on show, which is all the work that format 1 kept. */
export interface StoredBoard {
  readonly kind: "board";
  readonly text: string;
}

/** The last version of each document comes first, so that no run of strokes crowds out a whole drawing. */
function byWorth(versions: readonly Version[]): Version[] {
  const isLast = (at: number): boolean => versions[at]?.document !== versions[at + 1]?.document;
  const newestFirst = versions.map((_, at) => at).reverse();
  const order = [...newestFirst.filter(isLast), ...newestFirst.filter((at) => !isLast(at))];
  return order.flatMap((at) => versions[at] ?? []);
}

/** Each board's text is written once, and versions refer to it by number. */
export function writeWork(state: State): StoredWork {
  const { history, mode, choices, settings, wayBack } = state;
  const asking =
    state.asking !== undefined && state.asking.length <= LONGEST_KEPT_INPUT ? state.asking : undefined;
  const numbers = new Map<string, number>();
  const numbered = (version: Version): object => {
    for (const text of version.boards) if (!numbers.has(text)) numbers.set(text, numbers.size);
    return { ...version, boards: version.boards.map((text) => numbers.get(text)) };
  };
  const present = numbered(history.present);
  const kept = new Map<Version, object>();
  let room = ROOM;
  for (const version of byWorth([...history.past, ...[...history.future].reverse()])) {
    const unwritten = version.boards.map((text) => (numbers.has(text) ? numbers.size : text));
    const size = JSON.stringify({ ...version, boards: unwritten }).length;
    if (size > room) continue;
    room -= size;
    kept.set(version, numbered(version));
  }
  const [past, future] = [history.past, history.future].map((side) =>
    side.flatMap((one) => kept.get(one) ?? []),
  );
  const work = {
    texts: [...numbers.keys()],
    past,
    present,
    future,
    mode,
    choices,
    settings,
    wayBack,
    asking,
  };
  return { kind: "work", format: WORK_FORMAT, text: JSON.stringify(work) };
}

/** Every text is read and every move is played again, so this throws if any part of the work is damaged. */
function checkedWork({ format, text }: StoredWork): Work {
  const stored: unknown = JSON.parse(text);
  const { texts, past, present, future, ...rest } = parse(
    WORK,
    format < WORK_FORMAT ? fromWork2(stored) : stored,
  );
  for (const board of texts) core.describe(board);
  if (rest.asking !== undefined) core.candidates(rest.asking);
  for (const [board, progress] of Object.entries(rest.progress)) replayProgress(board, progress);
  const versionOf = (numbered: typeof present): Version => {
    const boards = numbered.boards.map((number) => texts[number] ?? "");
    for (const [index, { watched }] of Object.entries(numbered.viewings))
      if (watched) replay(boards[Number(index)] ?? "", watched);
    return { ...numbered, boards };
  };
  const history = { past: past.map(versionOf), present: versionOf(present), future: future.map(versionOf) };
  return { ...rest, history };
}

let lastRead: { readonly stored: StoredWork; readonly work: Work } | undefined;

/** As the page opens, the same work is checked in both storages and then restored. It is read only once. */
function readWork(stored: StoredWork): Work {
  if (lastRead?.stored.text !== stored.text || lastRead.stored.format !== stored.format)
    lastRead = { stored, work: checkedWork(stored) };
  return lastRead.work;
}

/** Whether stored work can be opened. Throws a `Fault` if there is no engine to judge it. */
export function isWork(stored: StoredWork): boolean {
  core.catalogue();
  try {
    readWork(stored);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ValiError || error instanceof Fault) return false;
    throw error;
  }
}

export function isLatestWork(stored: StoredWork | StoredBoard): boolean {
  return stored.kind === "work" && stored.format === WORK_FORMAT;
}

/**
 * Format 2 opened a saved puzzle in one deck with all the others, which put them all in its address. Such a deck
 * keeps only its board on show. The others are still among the saved puzzles.
 */
function apartFromSaved(version: Version, saved: readonly string[]): Version {
  const { boards, index, viewings } = version;
  if (boards.length === 1 || version.draft || !boards.every((board) => saved.includes(board))) return version;
  return { ...version, ...deckOf(boardOnShow(version)), viewings: { 0: viewings[index] ?? {} } };
}

/** Takes up stored work that has been checked. `savedPuzzles` are the single puzzles in My puzzles. */
export function restoreWork(stored: StoredWork | StoredBoard, savedPuzzles: readonly string[]): Action {
  if (stored.kind === "board")
    return (state) => amended(beginWith(initialState(stored.text))(state), { isOwn: true });
  const work = readWork(stored);
  if (isLatestWork(stored)) return (state) => ({ ...state, ...work });
  const { past, present, future } = work.history;
  const apart = (version: Version): Version => apartFromSaved(version, savedPuzzles);
  const history = { past: past.map(apart), present: apart(present), future: future.map(apart) };
  return (state) => ({ ...state, ...work, history });
}
