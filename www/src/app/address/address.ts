import { type Link, writeLink } from "../../core/link";
import type { Action, State } from "../../core/state";
import { versionsOf } from "../../core/versions";
import { Throttle } from "../throttle";
import { followLink, linkOf, returnTo } from "./linking";

/** A deck of more characters than this is too long for an address, which then holds only the board on show. */
const LONGEST_DECK = 100_000;

/** A page that is still there this long after it began to unload has stayed. */
const UNLOADING_MS = 3000;

/** Where Back stops: at each deck, board and mode, but not at each step or stroke of the brush. */
interface Stop {
  readonly origin: number;
  readonly index: number;
  readonly view: string;
}

function stopOf({ history: { present }, mode, picks }: State): Stop {
  return {
    origin: present.origin,
    index: present.index,
    view: (mode === "search" && picks.search.lab) || mode,
  };
}

function sameStop(one: Stop, other: Stop): boolean {
  return one.origin === other.origin && one.index === other.index && one.view === other.view;
}

function isLong(boards: readonly string[]): boolean {
  return boards.reduce((sum, text) => sum + text.length, 0) > LONGEST_DECK;
}

/** The stop that the app has marked the browser's entry with. Somebody else's link has none. */
function markedStop(): Stop | undefined {
  return history.state?.stop;
}

/** A sandboxed frame may not touch its history, and works just as well without. */
export function writeEntry(method: "pushState" | "replaceState", mark: object, hash?: string): void {
  try {
    history[method](mark, "", hash);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

function write(method: "pushState" | "replaceState", state: State): void {
  const link = linkOf(state, isLong(state.history.present.boards) ? "board" : "deck");
  writeEntry(method, { stop: stopOf(state) }, writeLink(link));
}

/** Whether the browser is at the stop that a state was left at, as after a reload. The state is then the fresher of the two. */
export function isAt(state: State): boolean {
  const stop = markedStop();
  return stop !== undefined && sameStop(stop, stopOf(state));
}

/** Chromium may drop an entry's mark if the address was written just before a reload. */
export function wasReloadedUnmarked(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" && markedStop() === undefined;
}

/** Opens what the address holds. The action throws a `LinkError` for a damaged link. */
export function arriveAt(link: Link | undefined): Action {
  return (state) => {
    const stop = markedStop();
    if (!stop) return link ? followLink(link)(state) : state;
    const left = versionsOf(state).findLast(({ origin }) => origin === stop.origin);
    const unwritten =
      !link?.puzzle || (left && isLong(left.boards) && link.puzzle === left.boards[stop.index]);
    if (left && unwritten) return returnTo(link ?? { keys: {} }, { ...left, index: stop.index })(state);
    return link ? returnTo(link)(state) : state;
  };
}

/** Keeps the address bar in step with the state. */
export class Address {
  /** The state that the address stands for. There is none while it is being followed, or shows another page. */
  #shown: State | undefined;
  readonly #replace = new Throttle(() => this.#shown && write("replaceState", this.#shown));

  constructor() {
    // Writing during a reload would most likely lose the entry's mark.
    addEventListener("beforeunload", () => this.#replace.rest(UNLOADING_MS));
  }

  /** Stops writing, since the browser has gone to another entry. */
  leave(): void {
    this.#replace.cancel();
    this.#shown = undefined;
  }

  /** Takes the browser's entry as it is to stand for this state. */
  adopt(state: State, mark: boolean): void {
    this.#shown = state;
    if (mark) writeEntry("replaceState", { stop: stopOf(state) });
  }

  push(state: State): void {
    this.#shown = state;
    write("pushState", state);
  }

  follow(state: State): void {
    if (!this.#shown) return;
    if (sameStop(stopOf(state), stopOf(this.#shown))) {
      this.#shown = state;
      this.#replace.request();
      return;
    }
    this.#replace.cancel();
    write("replaceState", this.#shown);
    this.push(state);
  }
}
