import { writeLink } from "../../core/link";
import type { State, Version } from "../../core/state";
import { documentsOf } from "../../core/versions";
import { labOf } from "../../features/search/state";
import { tabOf } from "../../features/tabs";
import { Throttle } from "../throttle";
import { ENTRY_GAP_MS, writeEntry } from "./entries";
import { linkOf } from "./writing";

/** A deck of more characters than this is too long for an address, which then holds only the board on show. */
const LONGEST_DECK = 100_000;
/** A page that is still there this long after it began to unload has stayed. */
const UNLOADING_MS = 3000;

/** Where Back stops: at each document, board, tab and view, but not at each step or stroke of the brush. */
interface Stop {
  readonly document: string;
  readonly index: number;
  readonly view: string;
}

function stopOf(state: State): Stop {
  const { document, index } = state.history.present;
  return { document, index, view: (state.mode === "search" && labOf(state)) || tabOf(state.mode, true) };
}

function sameStop(one: Stop, other: Stop): boolean {
  return one.document === other.document && one.index === other.index && one.view === other.view;
}

/**
 * The app marks each entry that it adds to the browser's history with its stop, so that Back can show that document
 * as it is now. This reads the mark. Somebody else's link has none.
 */
function markedStop(): Stop | undefined {
  const stop: Partial<Stop> | undefined = history.state?.stop;
  return stop?.document === undefined ? undefined : (stop as Stop);
}

function write(method: "pushState" | "replaceState", state: State): void {
  const isLong = state.history.present.boards.reduce((sum, text) => sum + text.length, 0) > LONGEST_DECK;
  writeEntry(method, { stop: stopOf(state) }, writeLink(linkOf(state, isLong ? "board" : "deck")));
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

/** The document that the browser's entry was made for, at the entry's board, if the state still has it. */
export function markedDocument(state: State): Version | undefined {
  const stop = markedStop();
  const version = stop && documentsOf(state).get(stop.document);
  return version && { ...version, index: Math.min(stop.index, version.boards.length - 1) };
}

/** Keeps the address bar in step with the state. */
export class Address {
  /** The state that the address stands for. There is none while a link is being followed, or another page is open. */
  #shown: State | undefined;
  readonly #replace = new Throttle(() => this.#shown && write("replaceState", this.#shown), ENTRY_GAP_MS);

  constructor() {
    // Writing during a reload would most likely lose the entry's mark.
    addEventListener("beforeunload", () => this.#replace.rest(UNLOADING_MS));
  }

  /** Stops writing, since the browser has gone to another entry. */
  leave(): void {
    this.#replace.cancel();
    this.#shown = undefined;
  }

  /** Takes the browser's entry to stand for this state, and leaves its address as it is. */
  adopt(state: State, mark: boolean): void {
    this.#shown = state;
    if (mark) writeEntry("replaceState", { stop: stopOf(state) });
  }

  /** Writes this state over the browser's entry. */
  replace(state: State): void {
    this.#shown = state;
    this.#replace.request();
  }

  push(state: State): void {
    this.#shown = state;
    write("pushState", state);
    this.#replace.rest(ENTRY_GAP_MS);
  }

  follow(state: State): void {
    if (!this.#shown) return;
    if (sameStop(stopOf(state), stopOf(this.#shown))) this.replace(state);
    else {
      this.#replace.flush();
      this.push(state);
    }
  }
}
