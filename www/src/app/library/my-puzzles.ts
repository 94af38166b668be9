import type { Code } from "../../engine/code";
import { Fault, unplaced } from "../../engine/fault";
import type { Message } from "../../engine/types";
import { readText } from "../../ui/files";
import { askForPersistence } from "../storage/persistence";
import type { Collection, RenameRefusal, Score } from "./collection";
import { type Item, itemOf, retitled } from "./item";

/** Cards drawn at a time: an imported file may hold thousands. */
const PAGE = 24;
/** A backup may be larger than one input. This is several times what any browser stores for a site. */
const MOST_BACKUP_BYTES = 64 << 20;

export type Result =
  | { readonly is: "saved"; readonly kind: Item["kind"]; readonly known: boolean }
  | {
      readonly is: "imported";
      readonly puzzles: number;
      readonly decks: number;
      readonly known: number;
      readonly scores: number;
      readonly impossible: number;
      readonly heuristics: number;
      readonly damaged: number;
    }
  | { readonly is: "moved"; readonly item: Item; readonly place: number; readonly count: number }
  | { readonly is: "not-renamed"; readonly reason: RenameRefusal }
  | { readonly is: "refused"; readonly problem: Message };

/** An item that is waiting for its new title, or for its new place. */
export interface Pending {
  readonly is: "renaming" | "moving";
  readonly item: Item;
}

/** What the user does in "My puzzles", and how it last went. */
export class MyPuzzles {
  result: Result | undefined;
  pending: Pending | undefined;
  shown = PAGE;
  /** What the reader has deleted. Undo brings back the last of these first. */
  readonly deleted: (Item | Score)[] = [];
  readonly #collection: Collection;
  readonly #changed: () => void;

  constructor(collection: Collection, changed: () => void) {
    this.#collection = collection;
    this.#changed = changed;
  }

  /** Starts a change or, if none is given, gives up the one under way. Either way the notice of the last result goes. */
  begin(pending: Pending | undefined): void {
    this.pending = pending;
    this.#report(undefined);
  }

  /** One board is saved as a puzzle, and several as a deck. */
  save(boards: readonly string[], title: string): void {
    this.#attempt(() => {
      const item = retitled(itemOf(boards), title);
      askForPersistence();
      return { is: "saved", kind: item.kind, known: this.#collection.add([item]).known > 0 };
    });
  }

  /** Imports a file, and gives the code of any heuristics in it. */
  async import(file: File): Promise<readonly Code[]> {
    try {
      const unreadable = new Fault(unplaced("unreadable-file", file.name));
      const text = await readText(file, MOST_BACKUP_BYTES).catch(() => Promise.reject(unreadable));
      const { added, heuristics, ...counts } = await this.#collection.import(text);
      const decks = added.filter(({ kind }) => kind === "deck").length;
      askForPersistence();
      this.#report({
        is: "imported",
        puzzles: added.length - decks,
        decks,
        heuristics: heuristics.length,
        ...counts,
      });
      return heuristics;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#report({ is: "refused", problem: error.detail });
      return [];
    }
  }

  /** Gives the item under its new title. After a refusal it gives nothing, and the title can be mended. */
  rename(item: Item, title: string): Item | undefined {
    let renamed: Item | undefined;
    this.#attempt(() => {
      const outcome = this.#collection.rename(item, title);
      if (typeof outcome === "string") return { is: "not-renamed", reason: outcome };
      renamed = outcome;
      this.pending = undefined;
      return undefined;
    });
    return renamed;
  }

  move(item: Item, to: number): void {
    this.#collection.move(item, to);
    this.pending = undefined;
    const place = this.#collection.indexOf(item) + 1;
    this.shown = Math.max(this.shown, place);
    this.#report(place > 0 ? { is: "moved", item, place, count: this.#collection.items.length } : undefined);
  }

  delete(item: Item | Score): void {
    if (item.kind === "best") this.#collection.removeScore(item);
    else this.#collection.remove(item);
    this.deleted.push(item);
    this.begin(undefined);
  }

  undo(): void {
    const item = this.deleted.pop();
    if (item) this.#collection.restore(item);
    this.begin(undefined);
  }

  showMore(): void {
    this.shown += PAGE;
    this.#changed();
  }

  #attempt(action: () => Result | undefined): void {
    try {
      this.#report(action());
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#report({ is: "refused", problem: error.detail });
    }
  }

  #report(result: Result | undefined): void {
    this.result = result;
    this.#changed();
  }
}
