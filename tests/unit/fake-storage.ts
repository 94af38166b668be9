// A storage in memory, and the puzzles that the tests of My puzzles keep in it.

import { Collection } from "../../www/src/app/library/collection";
import { boardsOf, type Item, puzzleItem } from "../../www/src/app/library/item";
import { Records } from "../../www/src/app/storage/records";
import { core } from "../../www/src/engine/core";

export const CORRIDOR = "moves: step\nstart:\n1..\ngoal:\n..1\n";
export const titled = (title: string) => `title: ${title}\n${CORRIDOR}`;

export class FakeStorage implements Storage {
  readonly data: Map<string, string>;
  /** How many keys fit. */
  room = Infinity;

  constructor(content: Record<string, string> = {}) {
    this.data = new Map(Object.entries(content));
  }

  get length() {
    return this.data.size;
  }

  key = (index: number) => [...this.data.keys()][index] ?? null;
  getItem = (key: string) => this.data.get(key) ?? null;
  removeItem = (key: string) => void this.data.delete(key);
  clear = () => this.data.clear();

  setItem(key: string, value: string) {
    if (!this.data.has(key) && this.length >= this.room) throw new DOMException("", "QuotaExceededError");
    this.data.set(key, value);
  }
}

export function tab(storage: Storage) {
  const store = new Records(() => storage);
  return { store, mine: new Collection(store) };
}

export const texts = ({ items }: Collection) => items.flatMap(boardsOf);
export const titleOf = (item: Item) =>
  item.kind === "deck" ? item.title : core.describe(item.text).board.title;
export const titles = ({ items }: Collection) => items.map(titleOf).join("");
export const record = (format: number, kind: string, text: string) => JSON.stringify({ format, kind, text });

/** Saves a puzzle for each letter, in that order. */
export function fill(mine: Collection, letters: string) {
  mine.add([...letters].map(titled).map(puzzleItem));
}

export function find(mine: Collection, title: string): Item {
  const item = mine.items.find((each) => titleOf(each) === title);
  if (!item) throw new Error(`No item is called ${title}`);
  return item;
}
