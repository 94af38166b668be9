import type { Scope } from "../../engine/scope";
import { ENTRY_GAP_MS, writeEntry } from "../address/entries";
import { Throttle } from "../throttle";

/** The reader's answer to a prediction: their own words, the index of a choice, or neither if they did not know. */
export interface Guess {
  readonly typed?: string;
  readonly chosen?: number;
}

/** How far the reader has got in a lesson. */
interface Place {
  /** The sections whose predictions have been answered. */
  readonly revealed: readonly number[];
  /** The answers that were given, by section. */
  readonly guesses?: Readonly<Record<number, Guess | undefined>>;
  /** The slide on show, counted from 0. */
  readonly press: number;
  /** The scroll position. Figures grow as they come into view, so it is measured from a section's top, not the page's. */
  readonly scroll?: { readonly section: number; readonly top: number } | undefined;
}

/** Keeps a lesson's place with the browser's entry, where a reload or Back finds it. */
export class Bookmark {
  /** An entry that an earlier release wrote may lack a field. */
  place: Place = { revealed: [], press: 0, ...history.state?.lesson };
  readonly #keep = new Throttle(() => writeEntry("replaceState", { lesson: this.place }), ENTRY_GAP_MS);

  constructor(private readonly scope: Scope) {
    scope.onClose(() => this.#keep.cancel());
  }

  mark(change: Partial<Place>): void {
    this.place = { ...this.place, ...change };
    this.#keep.request();
  }

  /** Scrolls to the place, and follows the reader from there. */
  open(sections: () => readonly Element[]): void {
    const { scroll } = this.place;
    const section = scroll && sections()[scroll.section];
    history.scrollRestoration = "manual";
    if (section) scrollBy(0, section.getBoundingClientRect().top - scroll.top);
    const follow = (): void => {
      const boxes = sections().map((one) => one.getBoundingClientRect());
      const section = boxes.findLastIndex(({ top }, index) => index === 0 || top <= 0);
      const box = boxes[section];
      if (box) this.mark({ scroll: { section, top: box.top } });
    };
    addEventListener("scroll", follow, { signal: this.scope.signal });
  }
}
