// As much of a browser as the app's address and storage need, so that reloads and Back can be tried by the thousand.

import { vi } from "vitest";
import { Library } from "../../www/src/app/library/library";
import { Mirror } from "../../www/src/app/mirror";
import { Answering } from "../../www/src/core/answer/answering";
import { readLink } from "../../www/src/core/link";
import { Store } from "../../www/src/core/store";
import { initialState } from "../../www/src/core/versions";

function fakeStorage() {
  const data = new Map<string, string>();
  return {
    get length() {
      return data.size;
    },
    key: (index: number) => [...data.keys()][index] ?? null,
    getItem: (key: string) => data.get(key) ?? null,
    setItem: (key: string, value: string) => void data.set(key, value),
    removeItem: (key: string) => void data.delete(key),
  };
}

/** One tab with the app in it. No time passes unless `wait` is called. */
export class FakeTab {
  store: Store;
  answer: Answering;
  library: Library;
  #mirror: Mirror;
  #entries = [{ hash: "", state: null }];
  #at = 0;
  #listeners: [string, () => void][] = [];
  #timers = new Map<number, () => void>();
  #lastTimer = 0;
  #navigation = "navigate";

  constructor(private readonly home: string) {
    const tab = this;
    const addEventListener = (name, listener) => this.#listeners.push([name, listener]);
    const history = {
      get state() {
        return tab.#entries[tab.#at].state;
      },
      replaceState(state, _, hash = tab.hash) {
        tab.#entries[tab.#at] = { state: structuredClone(state), hash };
      },
      pushState: (state, _, hash) => this.#push(hash, structuredClone(state)),
    };
    const setTimeout = (callback) => {
      this.#timers.set(++this.#lastTimer, callback);
      return this.#lastTimer;
    };
    const realClear = globalThis.clearTimeout;
    const clearTimeout = (timer) =>
      typeof timer === "number" ? this.#timers.delete(timer) : realClear(timer);
    const storages = { localStorage: fakeStorage(), sessionStorage: fakeStorage() };
    const globals = {
      history,
      addEventListener,
      clearTimeout,
      document: { addEventListener },
      window: { setTimeout },
    };
    vi.unstubAllGlobals();
    vi.spyOn(performance, "getEntriesByType").mockImplementation(() => [{ type: this.#navigation }]);
    for (const [name, value] of Object.entries({ ...globals, ...storages })) vi.stubGlobal(name, value);
    this.#load();
  }

  get hash() {
    return this.#entries[this.#at].hash;
  }

  get state() {
    return this.store.state;
  }

  wait() {
    const due = [...this.#timers.values()];
    this.#timers.clear();
    for (const callback of due) callback();
  }

  beginUnloading() {
    for (const [name, listener] of this.#listeners) if (name === "beforeunload") listener();
  }

  reload({ losesMark = false } = {}) {
    this.beginUnloading();
    for (const [name, listener] of this.#listeners) if (name === "pagehide") listener();
    this.#navigation = "reload";
    if (losesMark) this.#entries[this.#at].state = null;
    this.answer.solution.reset();
    this.#load();
  }

  go(delta: number) {
    if (!this.#entries[this.#at + delta]) return;
    this.#at += delta;
    this.#arrive();
  }

  open(hash: string) {
    this.#push(hash, null);
    this.#arrive();
  }

  #push(hash, state) {
    this.#entries.splice(++this.#at, Infinity, { hash, state });
  }

  #load() {
    this.#listeners = [];
    this.#timers.clear();
    this.store = new Store({ ...initialState(this.home), terms: { waits: true } });
    this.answer = new Answering(this.store, { changed() {}, answered() {}, failed() {} });
    this.library = new Library(() => {});
    this.#mirror = new Mirror(this.store, this.library);
    this.#arrive();
  }

  #arrive() {
    this.#mirror.leave();
    this.#mirror.arrive(readLink(this.hash));
  }
}
