// As much of a browser as the app's address and storage need, so that tabs, reloads and Back can be tried by the thousand.

import { vi } from "vitest";
import { Library } from "../../www/src/app/library/library";
import { Mirror } from "../../www/src/app/mirror";
import { Answering } from "../../www/src/core/answer/answering";
import { readLink } from "../../www/src/core/link";
import { Store } from "../../www/src/core/store";
import { initialState } from "../../www/src/core/versions";
import { Scope } from "../../www/src/engine/scope";
import { FakeStorage } from "./fake-storage";

const realClearTimeout = globalThis.clearTimeout;

/** One site's storage, and the tabs that share it. A tab hears of the others' changes when it comes to the front. */
export class FakeBrowser {
  readonly storage: FakeStorage;
  readonly tabs = new Set<FakeTab>();

  constructor(stored: Record<string, string> = {}) {
    this.storage = new FakeStorage(stored);
  }
}

/** One tab with the app in it. No time passes unless `wait` is called. */
export class FakeTab {
  store: Store;
  answer: Answering;
  library: Library;
  /** The time of each write to the tab's history, in milliseconds. */
  readonly writes: number[] = [];
  #mirror: Mirror;
  #entries = [{ hash: "", state: null }];
  #at = 0;
  #listeners: [string, (event?: unknown) => void][] = [];
  #timers = new Map<number, { due: number; callback: () => void }>();
  #lastTimer = 0;
  #now = 0;
  #navigation = "navigate";
  readonly #session = new FakeStorage();

  constructor(
    private readonly home: string,
    readonly browser = new FakeBrowser(),
  ) {
    this.#takeGlobals();
    this.#load();
  }

  get hash() {
    return this.#entries[this.#at].hash;
  }

  get state() {
    return this.store.state;
  }

  /** Brings the tab to the front. The tab that was there is hidden, and this one hears what the others have stored. */
  show() {
    this.#takeGlobals();
    this.#fire("storage", { key: null });
    return this;
  }

  wait(milliseconds = 5000) {
    this.#now += milliseconds;
    for (const [id, { due, callback }] of [...this.#timers])
      if (due <= this.#now && this.#timers.delete(id)) callback();
  }

  beginUnloading() {
    this.#fire("beforeunload");
  }

  close() {
    this.#fire("pagehide");
    this.answer.solution.reset();
    this.browser.tabs.delete(this);
  }

  reload({ losesMark = false } = {}) {
    this.beginUnloading();
    this.close();
    this.#navigation = "reload";
    if (losesMark) this.#entries[this.#at].state = null;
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

  #fire(type: string, event = {}) {
    for (const [name, listener] of this.#listeners) if (name === type) listener(event);
  }

  #takeGlobals() {
    for (const other of this.browser.tabs) other.#fire("visibilitychange");
    const tab = this;
    const addEventListener = (name, listener) => this.#listeners.push([name, listener]);
    const history = {
      get state() {
        return tab.#entries[tab.#at].state;
      },
      replaceState(state, _, hash = tab.hash) {
        tab.writes.push(tab.#now);
        tab.#entries[tab.#at] = { state: structuredClone(state), hash };
      },
      pushState(state, _, hash) {
        tab.writes.push(tab.#now);
        tab.#push(hash, structuredClone(state));
      },
    };
    const setTimeout = (callback, delay) => {
      this.#timers.set(++this.#lastTimer, { due: this.#now + delay, callback });
      return this.#lastTimer;
    };
    const globals = {
      history,
      addEventListener,
      clearTimeout: (timer) =>
        typeof timer === "number" ? this.#timers.delete(timer) : realClearTimeout(timer),
      document: { addEventListener },
      window: { setTimeout },
      localStorage: this.browser.storage,
      sessionStorage: this.#session,
    };
    vi.unstubAllGlobals();
    vi.spyOn(performance, "getEntriesByType").mockImplementation(() => [{ type: this.#navigation }]);
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  }

  #push(hash, state) {
    this.#entries.splice(++this.#at, Infinity, { hash, state });
  }

  #load() {
    this.#listeners = [];
    this.#timers.clear();
    this.browser.tabs.add(this);
    this.store = new Store({ ...initialState(this.home), author: { waits: true } });
    this.answer = new Answering(this.store, new Scope(() => {}), { answered() {}, failed() {} });
    this.library = new Library(() => {});
    this.#mirror = new Mirror(this.store, this.library);
    this.#arrive();
  }

  #arrive() {
    this.#mirror.leave();
    this.#mirror.arrive(readLink(this.hash));
  }
}
