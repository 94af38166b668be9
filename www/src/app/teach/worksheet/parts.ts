import type { SearchAlgorithm, Strategy } from "../../../engine/catalogue";
import type { AnyBoard } from "../../../engine/types";
import type { Column } from "../../../features/trace/rows";
import { columnsOf } from "../../../features/trace/rows";
import { traceWords } from "../../../features/trace/words";
import type { Lang } from "../../../i18n/table";
import { sameSpace } from "../../../kinds/grid/blocks";
import { givenTitle } from "../../../kinds/heading";
import { hasGrid } from "../../../kinds/index";
import type { Puzzle } from "../../../kinds/line";
import type { Ask, AskedSearch } from "../questions/ask";
import { estimateOf, isSearchAsk, listsFrontier } from "../questions/ask";
import { nameOfAsk } from "../questions/wording";
import type { Sheet } from "./link";
import type { Block } from "./paper";
import { worksheetWords } from "./words";

/** What a worksheet's questions and its key have in common: their names, and which board is asked what. */

/** An ask with its letter, such as "(b)". A lone ask has none. */
export interface Part<A extends SearchAlgorithm = AskedSearch> {
  readonly ask: Ask<A>;
  readonly letter: string;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** A board with no title of its own makes a plain "Worksheet". */
export function sheetTitle(board: AnyBoard, lang: Lang): string {
  return givenTitle(board, lang) || worksheetWords[lang].worksheet;
}

export function titleOfSheet({ title, versions }: Sheet, lang: Lang): string {
  const board = versions[0]?.[0]?.board;
  return title || (board ? sheetTitle(board, lang) : "");
}

export function versionName({ versions }: Sheet, version: number, lang: Lang): string | undefined {
  return versions.length > 1
    ? worksheetWords[lang].version(LETTERS.charAt(version).toUpperCase())
    : undefined;
}

export function itemName(board: AnyBoard, index: number, lang: Lang): string {
  return worksheetWords[lang].nouns[hasGrid(board) ? "board" : "graph"].numbered(index + 1);
}

/**
 * The parts of each board. Whether h is admissible does not depend on the start. So if several boards differ only in
 * their starts, that question is asked of the last alone.
 */
export function partsOf(puzzles: readonly Puzzle[], asks: readonly Ask[]): Part[][] {
  const parts = asks.map((ask, index) => ({ ask, letter: asks.length > 1 ? `(${LETTERS[index]})` : "" }));
  return puzzles.map(({ board }, index) => {
    const isRepeated =
      asks.length > 1 &&
      hasGrid(board) &&
      puzzles.slice(index + 1).some((later) => hasGrid(later.board) && sameSpace(board, later.board));
    return parts.filter(({ ask }) => ask.kind !== "audit" || !isRepeated);
  });
}

/** A lone ask needs a heading only to name its search. */
export function partHeading({ letter, ask }: Part<SearchAlgorithm>, board: AnyBoard, lang: Lang): Block[] {
  if (!letter && !isSearchAsk(ask)) return [];
  return [{ is: "heading", text: `${letter} ${nameOfAsk(ask, board, lang)}`.trim() }];
}

export function showsH(asks: readonly Ask<SearchAlgorithm>[]): boolean {
  return asks.some((ask) => estimateOf(ask).heuristic === "given");
}

/** The values that a trace has for each state. The size of a frontier is not something that a student counts. */
export function valueColumns(search: Strategy, lang: Lang): Column[] {
  return columnsOf(search, true, lang);
}

export function traceHeadings(board: AnyBoard, search: Strategy, lang: Lang): string[] {
  const words = traceWords[lang];
  return [
    words.step,
    hasGrid(board) ? words.position : words.node,
    ...valueColumns(search, lang).map(({ heading }) => heading),
    ...(listsFrontier(board, search) ? [words.waiting] : []),
  ];
}

/** The entries that every list has, in the order of the first. */
export function commonTo<Entry>(lists: readonly (readonly Entry[])[]): Entry[] {
  const [first = [], ...others] = lists;
  return others.reduce<Entry[]>((common, list) => without(common, without(common, list)), [...first]);
}

export function without<Entry>(list: readonly Entry[], unwanted: readonly Entry[]): Entry[] {
  const keys = new Set(unwanted.map((entry) => JSON.stringify(entry)));
  return list.filter((entry) => !keys.has(JSON.stringify(entry)));
}
