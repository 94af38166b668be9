import { core } from "../../engine/core";
import type { Board } from "../../engine/types";
import { type Link, writeLink } from "../../model/link";

export const MOST_BOARDS = 60;
export const LONGEST_TITLE = 200;

/** The searches that take one position at a time, and whether each uses a heuristic. */
const INFORMED: Readonly<Record<string, boolean>> = {
  bfs: false,
  dfs: false,
  bidirectional: false,
  iddfs: false,
  astar: true,
  idastar: true,
  "best-first": true,
};

export const isTraceable = (algorithm: string): boolean => Object.hasOwn(INFORMED, algorithm);
export const isInformed = (algorithm: string): boolean => INFORMED[algorithm] === true;

export interface Method {
  readonly algorithm: string;
  readonly heuristic: string | undefined;
}

/** All that decides what a worksheet says. */
export interface Sheet {
  readonly title: string;
  readonly puzzles: readonly string[];
  readonly answers: boolean;
  readonly trace: Method | undefined;
}

/** `sheet` comes last, so that a link cut short never passes for a sheet with less on it. */
export function sheetLink({ title, puzzles, answers, trace }: Sheet): string {
  const key = answers ? { answers: "1", trace: trace?.algorithm, heuristic: trace?.heuristic } : {};
  return writeLink({ puzzle: puzzles.join("---\n"), keys: { title, ...key, sheet: "1" } });
}

/** A sheet states one goal and one rule, so its boards must share them. Gives nothing for a damaged link. */
export function readSheet({ puzzle, keys }: Link): (Sheet & { boards: [Board, ...Board[]] }) | undefined {
  const puzzles = puzzle ? core.read(puzzle).puzzles : [];
  if (puzzles.length > MOST_BOARDS) return undefined;
  const [first, ...rest] = puzzles.map((text) => core.describe(text).board);
  const rules = ({ goal, movement, exceptions }: Board): string =>
    JSON.stringify([goal, movement, exceptions]);
  if (!first || rest.some((board) => rules(board) !== rules(first))) return undefined;
  const { title = "", trace: algorithm, heuristic = "matching" } = keys;
  if (algorithm && !isTraceable(algorithm)) return undefined;
  return {
    title: title.slice(0, LONGEST_TITLE),
    puzzles,
    boards: [first, ...rest],
    answers: keys.answers === "1",
    trace: algorithm ? { algorithm, heuristic: isInformed(algorithm) ? heuristic : undefined } : undefined,
  };
}
