import { textOf } from "../../core/deck";
import { codeIn, encodeText, type Link, writeLink } from "../../core/link";
import {
  defaultHeuristic,
  findAlgorithm,
  isSearch,
  propertiesOf,
  type SearchAlgorithm,
  type Sourced,
} from "../../engine/catalogue";
import { core } from "../../engine/core";
import { OWN } from "../../engine/own-function";
import type { Board } from "../../engine/types";
import { hasGrid } from "../../kinds";
import { sameRules } from "../../kinds/grid/blocks";

export const MOST_BOARDS = 60;
export const LONGEST_TITLE = 200;

/** The search that the key traces. An unknown heuristic spoils only the key, so it is checked there. Its source is not run unasked. */
export interface KeyTrace extends Sourced {
  readonly algorithm: SearchAlgorithm;
  readonly heuristic?: string | undefined;
}

/** All that decides what a worksheet says. */
export interface Sheet {
  readonly title: string;
  readonly puzzles: readonly string[];
  readonly answers: boolean;
  readonly trace: KeyTrace | undefined;
}

/** The link names the heuristic of a traced search even where it is the default. */
export function sheetLink({ title, puzzles, answers, trace }: Sheet): string {
  const code = trace?.source && encodeText(trace.source);
  const isInformed = trace && propertiesOf(trace.algorithm).informed;
  const heuristic = isInformed ? (trace.heuristic ?? defaultHeuristic()) : undefined;
  const key = answers ? { answers: "1", trace: trace?.algorithm, heuristic, code } : {};
  return writeLink({ puzzle: textOf(puzzles), keys: { title, ...key, sheet: "1" } });
}

/** A sheet states one goal and one rule, so its boards must share them. Gives nothing for a damaged link. */
export function readSheet({ puzzle, keys }: Link): (Sheet & { boards: [Board, ...Board[]] }) | undefined {
  const puzzles = puzzle ? core.read(puzzle).puzzles : [];
  if (puzzles.length > MOST_BOARDS) return undefined;
  const boards = puzzles.map((text) => core.describe(text).board);
  if (!boards.every(hasGrid)) return undefined;
  const [first, ...rest] = boards;
  if (!first || !rest.every((board) => sameRules(board, first))) return undefined;
  const { title = "", heuristic } = keys;
  const source = heuristic === OWN ? codeIn(keys) : undefined;
  const algorithm = keys.trace ? findAlgorithm(keys.trace) : undefined;
  const trace = algorithm && isSearch(algorithm) ? { algorithm, heuristic, source } : undefined;
  if (keys.trace && !trace) return undefined;
  return {
    title: title.slice(0, LONGEST_TITLE),
    puzzles,
    boards: [first, ...rest],
    answers: keys.answers === "1",
    trace,
  };
}
