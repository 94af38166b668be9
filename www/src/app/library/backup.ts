// My puzzles as one file of puzzle text. That format has no comments, but every reader of it skips a line that
// opens or closes a code fence. So a deck is fenced, and a reader that knows no decks still gets its boards.

import { sameBoards, textOf } from "../../core/deck";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { boardsOf, deckItem, type Item, puzzleItem } from "./item";

const OPENING = "~~~ deck:";
const CLOSING = "~~~";
/** My puzzles can hold more than one input may. A backup that is refused for these reasons is read an item at a time. */
const TOO_MUCH = ["input-too-large", "too-many-puzzles", "too-many-cells"];

/** The lines from one fence to the next. Only a deck has a title. */
interface Part {
  readonly title?: string;
  readonly lines: string[];
}

export function writeBackup(items: readonly Item[]): string {
  return textOf(
    items.map((item) =>
      item.kind === "deck"
        ? `${OPENING} ${item.title}\n${textOf(item.boards)}${CLOSING}\n`
        : `${item.text.trimEnd()}\n`,
    ),
  );
}

function partsOf(input: string): Part[] {
  const parts: Part[] = [{ lines: [] }];
  for (const line of input.split(/\r\n?|\n/)) {
    if (line.startsWith(OPENING)) parts.push({ title: line.slice(OPENING.length), lines: [] });
    else if (line.trimEnd() === CLOSING) parts.push({ lines: [] });
    else parts.at(-1)?.lines.push(line);
  }
  return parts;
}

function itemsOf({ title, lines }: Part): Item[] {
  if (lines.every((line) => ["", "---"].includes(line.trim()))) return [];
  const { puzzles } = core.read(lines.join("\n"));
  return title === undefined || puzzles.length === 1 ? puzzles.map(puzzleItem) : [deckItem(title, puzzles)];
}

/** The items of any input. Throws a `Fault`, with its place in the whole text, if that can't be read. */
export function readBackup(input: string): Item[] {
  try {
    return readWhole(input);
  } catch (error) {
    if (!(error instanceof Fault && TOO_MUCH.includes(error.detail.code))) throw error;
    return partsOf(input).flatMap(singly).flatMap(itemsOf);
  }
}

/** Splits the puzzles that lie between decks, so that each can be read alone. */
function singly(part: Part): Part[] {
  if (part.title !== undefined) return [part];
  return part.lines
    .join("\n")
    .split(/^---$/m)
    .map((text) => ({ lines: [text] }));
}

function readWhole(input: string): Item[] {
  const { puzzles } = core.read(input);
  try {
    const items = input.includes(OPENING) ? partsOf(input).flatMap(itemsOf) : [];
    if (sameBoards(items.flatMap(boardsOf), puzzles)) return items;
  } catch (error) {
    // A fence that was edited, so that it cuts a puzzle in two, costs the grouping but no board.
    if (!(error instanceof Fault)) throw error;
  }
  return puzzles.map(puzzleItem);
}
