/** The app's state as stored text. docs/storage.md describes it. */

import { parse, ValiError } from "valibot";
import { jumped } from "../../core/progress";
import type { Action, State, Version } from "../../core/state";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { Line } from "../../kinds/grid/line";
import { WORK } from "./work-schema";

/** The characters that Undo and Redo may take up, of the five million that a browser gives a site. */
const ROOM = 400_000;

type Work = Pick<State, "history" | "mode" | "picks" | "leftGame">;

/** The last version of each deck comes first, so that no run of strokes crowds out a whole drawing. */
function byWorth(versions: readonly Version[]): Version[] {
  const isLast = (at: number): boolean => versions[at]?.origin !== versions[at + 1]?.origin;
  const newestFirst = versions.map((_, at) => at).reverse();
  const order = [...newestFirst.filter(isLast), ...newestFirst.filter((at) => !isLast(at))];
  return order.flatMap((at) => versions[at] ?? []);
}

/** Each board's text is written once, and versions refer to it by number. */
export function writeWork({ history, mode, picks, leftGame }: State): string {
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
  return JSON.stringify({ texts: [...numbers.keys()], past, present, future, mode, picks, leftGame });
}

/** Throws a `Fault` if a game or a solution has an illegal move. */
function replay({ boards, progress }: Version): void {
  for (const [index, made] of Object.entries(progress)) {
    const puzzle = core.describe(boards[Number(index)] ?? "");
    const lines = [made?.watched, made?.games.play.moves, made?.games.quiz.moves];
    for (const moves of lines) if (moves?.length) new Line(puzzle, moves).after(moves.length);
  }
}

function readWork(text: string): Work {
  const { texts, past, present, future, ...rest } = parse(WORK, JSON.parse(text));
  for (const board of texts) core.describe(board);
  const versionOf = (stored: typeof present): Version => {
    const version = { ...stored, boards: stored.boards.map((number) => texts[number] ?? "") };
    replay(version);
    return version;
  };
  const history = { past: past.map(versionOf), present: versionOf(present), future: future.map(versionOf) };
  return { ...rest, history };
}

/** Whether text is a state that can be opened. Throws a `Fault` if there is no engine to judge it. */
export function isWork(text: string): boolean {
  core.catalogue();
  try {
    readWork(text);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ValiError || error instanceof Fault) return false;
    throw error;
  }
}

/** Takes up text that `isWork`. */
export function restoreWork(text: string): Action {
  return (state) => jumped({ ...state, ...readWork(text) });
}
