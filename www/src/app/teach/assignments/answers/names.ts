import { core } from "../../../../engine/core";
import { attempt, Fault, unplaced } from "../../../../engine/fault";
import type { Board, Graph, Message } from "../../../../engine/types";
import { nameOf } from "../../../../kinds/graph/graph";
import { cellName, cellNamed, clampCell } from "../../../../kinds/grid/squares";
import { hasGrid } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";

/** Reads the names of nodes or squares from a list, as people type one. */

export interface NameList {
  /** The names that come before any fault. */
  readonly names: string[];
  /** The first word that names nothing in the puzzle. */
  readonly fault?: Fault | undefined;
}

/** What people write among the names of nodes. The first group of each pattern stays. */
const ASIDES = [
  // Values in brackets after a name, as in `A (5)` and `A[g=1, h=4]`.
  /([^\s,;，；、()（）[\]]\s*)[(（[][\p{Nd}\s.,，+=:fgh]*[)）\]]/gu,
  // A value after a sign, as in `A: 5`.
  /()[:：=]\s*[\p{Nd}.]+/gu,
  // Any other number, as in `(A, 5)` and `1) A`.
  /()\p{Nd}+/gu,
  // A list with nothing in it.
  /^()(?:empty|none|空|无)$/giu,
];

/** Removes the values that are written beside names, except where that would cut into some node's name. */
function withoutAsides({ nodes }: Graph, typed: string): string {
  const safe = ASIDES.filter((aside) => nodes.every(({ name }) => name.search(aside) < 0));
  return safe.reduce((text, aside) => text.replace(aside, "$1 "), typed.trim());
}

/** Lines and columns count from 1, and a column is a code point. */
function textBefore(text: string, { line, column }: Message): string {
  const lines = text.split("\n").slice(0, line ?? 0);
  const last = [...(lines.pop() ?? "")].slice(0, (column ?? 1) - 1);
  return [...lines, last.join("")].join("\n");
}

function listNodes(puzzleText: string, graph: Graph, typed: string): NameList {
  const namesIn = (text: string): string[] | Fault =>
    attempt(() =>
      text.trim() ? [...core.readNodes(puzzleText, text)].map((node) => nameOf(graph, node)) : [],
    );
  const text = withoutAsides(graph, typed);
  const all = namesIn(text);
  if (!(all instanceof Fault)) return { names: all };
  const before = namesIn(textBefore(text, all.detail));
  return { names: before instanceof Fault ? [] : before, fault: all };
}

/** Numbers that stand alone count the steps of a list, and are passed over. */
function listSquares({ start }: Board, typed: string): NameList {
  const words =
    typed
      .normalize("NFKC")
      .toLowerCase()
      .match(/\p{L}+\d*/gu) ?? [];
  const names: string[] = [];
  for (const word of words) {
    const isSquare = cellName(start, clampCell(start, cellNamed(start, word))) === word;
    if (!isSquare) return { names, fault: new Fault(unplaced("unknown-square", word)) };
    names.push(word);
  }
  return { names };
}

export function listNames({ text, board }: Puzzle, typed: string): NameList {
  return hasGrid(board) ? listSquares(board, typed) : listNodes(text, board, typed);
}

/** Throws a `Fault` for a name that the puzzle lacks. */
export function readNames(puzzle: Puzzle, typed: string): string[] {
  const { names, fault } = listNames(puzzle, typed);
  if (fault) throw fault;
  return names;
}

/** The names before the first that the puzzle lacks. */
export function readableNames(puzzle: Puzzle, typed: string): string[] {
  return listNames(puzzle, typed).names;
}
