import { Fault } from "../../engine/fault";
import { decode, type Entry, encode, nameOf, type Unreadable } from "./entry";
import { isWork } from "./work";

export type Trouble = "blocked" | "full" | Unreadable;

const KEY = /^fewest:(\d+):(.*)$/s;

/** What a key held when it was last read or written. */
interface Seen {
  readonly name: string;
  readonly value: string;
  readonly content: Entry | Unreadable;
}

/** The name of the entry that a key of the storage is for, if it is one of Fewest's. */
export function nameIn(key: string): string | undefined {
  return KEY.exec(key)?.[2];
}

function keyOf(slot: number | string, name: string): string {
  return `fewest:${slot}:${name}`;
}

function entryIn(seen: Seen | undefined): Entry | undefined {
  return typeof seen?.content === "object" ? seen.content : undefined;
}

/**
 * Entries in a `Storage`, one key each. A key whose value can't be read is never written or removed:
 * its entry takes the same name in the next slot. What the storage refuses is kept in memory.
 */
export class Records {
  readonly #open: () => Storage;
  readonly #seen = new Map<string, Seen>();
  readonly #unsaved = new Map<string, Entry>();
  readonly #slots = new Set(["0"]);
  #refusal: "blocked" | "full" | undefined;

  /** `open` is a function because a browser that blocks storage throws on the very mention of it. */
  constructor(open: () => Storage) {
    this.#open = open;
    this.refresh(null);
    this.#checkWork();
  }

  get troubles(): Trouble[] {
    const contents = [...this.#seen.values()].map(({ content }) => content);
    const unreadable = new Set(contents.filter((content) => typeof content === "string"));
    return [...(this.#refusal ? [this.#refusal] : []), ...unreadable];
  }

  get entries(): Entry[] {
    const named = new Map<string, Entry>();
    for (const { name, content } of this.#seen.values()) {
      if (typeof content === "object") named.set(name, content);
    }
    return [...new Map([...named, ...this.#unsaved]).values()];
  }

  get(name: string): Entry | undefined {
    const copies = this.#keys(name).map((key) => entryIn(this.#seen.get(key)));
    return this.#unsaved.get(name) ?? copies.find(Boolean);
  }

  /** Whether the entry would outlive the page. */
  isSafe(entry: Entry): boolean {
    return !this.#unsaved.has(nameOf(entry));
  }

  put(entry: Entry): void {
    const name = nameOf(entry);
    this.#unsaved.set(name, entry);
    this.#attempt((storage) => {
      let slot = 0;
      while (!this.#isOurs(storage, keyOf(slot, name))) slot++;
      const key = keyOf(slot, name);
      const value = encode(entry);
      storage.setItem(key, value);
      this.#seen.set(key, { name, value, content: entry });
      this.#unsaved.delete(name);
      this.#erase(storage, name, key);
      if (this.#unsaved.size === 0) this.#refusal = undefined;
    });
  }

  remove(entry: Entry): void {
    const name = nameOf(entry);
    this.#unsaved.delete(name);
    this.#attempt((storage) => this.#erase(storage, name));
    this.#flush();
  }

  /** Reads a key that another tab has changed; for `null`, every key. */
  refresh(key: string | null): void {
    this.#attempt((storage) => {
      const present = key ? [key] : Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? "");
      const known = key ? [] : this.#seen.keys();
      for (const each of new Set([...known, ...present])) this.#read(storage, each);
    });
  }

  /**
   * The costly check is only for the work that is found on opening. What another tab writes afterwards
   * is never opened here, and its format alone says whether it may be replaced.
   */
  #checkWork(): void {
    for (const [key, seen] of this.#seen) {
      const entry = entryIn(seen);
      if (entry?.kind === "work" && !isWork(entry)) this.#seen.set(key, { ...seen, content: "damaged" });
    }
  }

  /** Stores what is waiting in memory, as far as there is room. */
  #flush(): void {
    for (const entry of [...this.#unsaved.values()]) this.put(entry);
    if (this.#refusal === "full" && this.#unsaved.size === 0) this.#refusal = undefined;
  }

  #keys(name: string): string[] {
    return [...this.#slots].map((slot) => keyOf(slot, name));
  }

  #erase(storage: Storage, name: string, except?: string): void {
    for (const key of this.#keys(name)) {
      if (key === except || !this.#isOurs(storage, key)) continue;
      storage.removeItem(key);
      this.#seen.delete(key);
    }
  }

  /** Asks the storage itself, since a newer release in another tab may have written there just now. */
  #isOurs(storage: Storage, key: string): boolean {
    this.#read(storage, key);
    return typeof this.#seen.get(key)?.content !== "string";
  }

  #read(storage: Storage, key: string): void {
    const [, slot, name = ""] = KEY.exec(key) ?? [];
    if (slot === undefined) return;
    this.#slots.add(slot);
    const value = storage.getItem(key);
    if (value === this.#seen.get(key)?.value) return;
    this.#seen.delete(key);
    if (value === null) return;
    const decoded = decode(value);
    const misplaced = typeof decoded === "object" && nameOf(decoded) !== name;
    this.#seen.set(key, { name, value, content: misplaced ? "damaged" : decoded });
  }

  #attempt(work: (storage: Storage) => void): void {
    try {
      work(this.#open());
    } catch (error) {
      // An engine that can't start is reported by the board, and is no fault of the storage.
      if (error instanceof Fault) return;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.#refusal = full ? "full" : "blocked";
    }
  }
}
