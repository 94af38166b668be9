import { Fault } from "../../engine/fault";
import { decode, type Entry, encode, nameOf, type Unreadable } from "./entry";

export type Trouble = "blocked" | "full" | Unreadable;

const KEY = /^fewest:(\d+):(.*)$/s;

/**
 * Entries in a `Storage`, one key each. A key whose value can't be read is never written or removed:
 * its entry takes the same name in the next slot. What the storage refuses is kept in memory.
 */
export class Store {
  readonly #open: () => Storage;
  readonly #stored = new Map<string, Entry>();
  readonly #unreadable = new Map<string, Unreadable>();
  readonly #unsaved = new Map<string, Entry>();
  readonly #slots = new Set(["0"]);
  #refusal: "blocked" | "full" | undefined;

  /** `open` is a function because a browser that blocks storage throws on the very mention of it. */
  constructor(open: () => Storage) {
    this.#open = open;
    this.refresh(null);
  }

  get troubles(): Trouble[] {
    return [...(this.#refusal ? [this.#refusal] : []), ...new Set(this.#unreadable.values())];
  }

  get entries(): Entry[] {
    const named = [...this.#stored.values()].map((entry) => [nameOf(entry), entry] as const);
    return [...new Map([...named, ...this.#unsaved]).values()];
  }

  get(name: string): Entry | undefined {
    const copies = this.#keys(name).map((key) => this.#stored.get(key));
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
      while (!this.#isOurs(storage, `fewest:${slot}:${name}`)) slot++;
      const key = `fewest:${slot}:${name}`;
      storage.setItem(key, encode(entry));
      this.#stored.set(key, entry);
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
      const known = key ? [] : [...this.#stored.keys(), ...this.#unreadable.keys()];
      for (const each of [...known, ...present]) this.#read(storage, each);
    });
  }

  /** Stores what is waiting in memory, as far as there is room. */
  #flush(): void {
    for (const entry of [...this.#unsaved.values()]) {
      this.put(entry);
      if (!this.isSafe(entry)) return;
    }
    if (this.#refusal === "full") this.#refusal = undefined;
  }

  #keys(name: string): string[] {
    return [...this.#slots].map((slot) => `fewest:${slot}:${name}`);
  }

  #erase(storage: Storage, name: string, except?: string): void {
    for (const key of this.#keys(name)) {
      if (key === except || !this.#isOurs(storage, key)) continue;
      storage.removeItem(key);
      this.#stored.delete(key);
    }
  }

  /** Asks the storage itself, since a newer release in another tab may have written there just now. */
  #isOurs(storage: Storage, key: string): boolean {
    this.#read(storage, key);
    return !this.#unreadable.has(key);
  }

  #read(storage: Storage, key: string): void {
    const [, slot, name] = KEY.exec(key) ?? [];
    if (slot === undefined) return;
    this.#slots.add(slot);
    this.#stored.delete(key);
    this.#unreadable.delete(key);
    const value = storage.getItem(key);
    if (value === null) return;
    const entry = decode(value);
    if (typeof entry === "string") this.#unreadable.set(key, entry);
    else if (nameOf(entry) === name) this.#stored.set(key, entry);
    else this.#unreadable.set(key, "damaged");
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
