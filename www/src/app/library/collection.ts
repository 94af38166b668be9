import { core } from "../../engine/core";
import { type Entry, nameOf, untitled } from "../storage/entry";
import type { Store } from "../storage/store";
import { readBackup, writeBackup } from "./backup";
import { type Item, retitled } from "./item";
import { takeScores, writeScores } from "./score-lines";

export type Score = Extract<Entry, { kind: "best" }>;

/** Why an item keeps its title: it is here already under the new one, storage is full, or it has been deleted. */
export type RenameRefusal = "clash" | "full" | "gone";

export interface Imported {
  readonly added: Item[];
  /** How many items were here already. */
  readonly known: number;
  /** How many scores were better than any here. */
  readonly scores: number;
  /** How many lines of scores could not be read. */
  readonly damaged: number;
}

/** Two tabs can give out the same place, and must still agree on the list. */
function byPlace(one: Item, other: Item): number {
  return other.saved - one.saved || (nameOf(one) < nameOf(other) ? -1 : 1);
}

/** The user's puzzles, decks and best scores. Text that can't be read throws a `Fault` and changes nothing. */
export class Collection {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** In the user's order, which starts as newest first. */
  get items(): Item[] {
    return this.#store.entries
      .filter((entry) => entry.kind === "puzzle" || entry.kind === "deck")
      .sort(byPlace);
  }

  /** The lowest score of each puzzle, by its text without the title. */
  get scores(): Map<string, Score> {
    const highestFirst = this.#allScores().sort((a, b) => b.moves - a.moves);
    return new Map(highestFirst.map((score) => [untitled(score.text), score]));
  }

  /** Every item and score, as one input. */
  get text(): string {
    return writeBackup(this.items) + writeScores([...this.scores.values()]);
  }

  import(input: string): Imported {
    const { scores, damaged, rest } = takeScores(input);
    const onlyScores = scores.length + damaged > 0 && rest.trim() === "";
    const items = this.add(onlyScores ? [] : readBackup(rest));
    const better = scores.filter(({ text, moves }) => this.record(text, moves));
    return { ...items, scores: better.length, damaged };
  }

  /** Adds items, in their order, ahead of the rest. Those already here are counted. */
  add(items: readonly Item[]): { added: Item[]; known: number } {
    const newest = Math.max(Date.now(), this.items[0]?.saved ?? 0) + items.length;
    const added: Item[] = [];
    for (const [index, item] of items.entries()) {
      if (this.#store.get(nameOf(item))) continue;
      const placed = { ...item, saved: newest - index };
      this.#store.put(placed);
      added.push(placed);
    }
    return { added, known: items.length - added.length };
  }

  remove(item: Item): void {
    this.#store.remove(item);
  }

  /** Puts a removed item back in its place. */
  restore(item: Item): void {
    this.#store.put(item);
  }

  /** The item's place in the list, or -1. */
  indexOf(item: Item): number {
    const name = nameOf(item);
    return this.items.findIndex((other) => nameOf(other) === name);
  }

  /** A title is part of a record's key, so the old record goes only once the new one is as safe. */
  rename(item: Item, title: string): Item | RenameRefusal {
    const old = this.#latest(item);
    if (!old) return "gone";
    const renamed = retitled(old, title);
    if (nameOf(renamed) === nameOf(old)) return old;
    if (this.#store.get(nameOf(renamed))) return "clash";
    this.#store.put(renamed);
    const refused = this.isSafe(old) && !this.isSafe(renamed);
    this.#store.remove(refused ? renamed : old);
    return refused ? "full" : renamed;
  }

  /** Moves an item to a place in the list. The items between trade their numbers, and no record is removed. */
  move(item: Item, to: number): void {
    const moved = this.#latest(item);
    if (!moved) return;
    const before = this.items;
    const after = before.filter((other) => other !== moved);
    after.splice(Math.max(to, 0), 0, moved);
    let saved = -1;
    for (const [index, each] of [...after.entries()].reverse()) {
      saved = Math.max(before[index]?.saved ?? 0, saved + 1);
      if (saved !== each.saved) this.#store.put({ ...each, saved });
    }
  }

  isSafe(item: Item): boolean {
    return this.#store.isSafe(item);
  }

  best(text: string): number | undefined {
    const { scores } = this;
    return scores.size > 0 ? scores.get(untitled(core.describe(text).text))?.moves : undefined;
  }

  /** Whether the score is the puzzle's new best. */
  record(text: string, moves: number): boolean {
    const score: Score = { kind: "best", text: core.describe(text).text, moves };
    const rivals = this.#allScores().filter((other) => untitled(other.text) === untitled(score.text));
    if (rivals.some((other) => other.moves <= moves)) return false;
    this.#store.put(score);
    if (this.#store.isSafe(score)) for (const beaten of rivals) this.#store.remove(beaten);
    return true;
  }

  /** Reads the storage again, so that nothing that another tab has just deleted is written back. */
  #latest(item: Item): Item | undefined {
    this.#store.refresh(null);
    return this.items[this.indexOf(item)];
  }

  #allScores(): Score[] {
    return this.#store.entries.filter((entry) => entry.kind === "best");
  }
}
