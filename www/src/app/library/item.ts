// The two things that My puzzles holds: a single puzzle, and a deck with a title of its own.

import { core } from "../../engine/core";
import { textOfBoard } from "../../engine/kinds";
import type { Entry } from "../storage/entry";

export type Item = Extract<Entry, { kind: "puzzle" | "deck" }>;

export function boardsOf(item: Item): readonly string[] {
  return item.kind === "deck" ? item.boards : [item.text];
}

/** A new item gets its place in the list when it is added. */
export function puzzleItem(text: string): Item {
  return { kind: "puzzle", text, saved: 0 };
}

export function deckItem(title: string, boards: readonly string[]): Item {
  return retitled({ kind: "deck", title: "", boards, saved: 0 }, title);
}

/** One board makes a puzzle, and several make a deck with no title. */
export function itemOf(boards: readonly string[]): Item {
  return boards.length > 1 ? deckItem("", boards) : puzzleItem(boards[0] ?? "");
}

/** Throws a `Fault` for a title that puzzle text can't hold. A deck's title follows the same rules. */
export function retitled(item: Item, title: string): Item {
  const [first = ""] = boardsOf(item);
  const text = textOfBoard({ ...core.describe(first).board, title });
  return item.kind === "deck" ? { ...item, title: core.describe(text).board.title } : { ...item, text };
}
