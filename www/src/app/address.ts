import { type Link, writeLink } from "../model/link";

/** Browsers limit how often the address may change, and playback changes the step many times a second. */
const SETTLE_MS = 400;

/** Where Back should stop: at each board and each mode, but not at each step or stroke of the brush. */
function placeOf({ puzzle, keys }: Link): string {
  return JSON.stringify([keys.mode || "", keys.view || "", keys.mode === "edit" || puzzle]);
}

/** Keeps the address bar in step with the page, and the page in step with Back and Forward. */
export class Address {
  #shown: Link | undefined;
  #timer: number | undefined;

  constructor(arrive: () => void) {
    addEventListener("hashchange", () => {
      clearTimeout(this.#timer);
      this.#shown = undefined;
      arrive();
    });
  }

  /** The first link after an arrival is what the address already stands for, so it is only noted. */
  show(link: Link): void {
    const before = this.#shown;
    this.#shown = link;
    if (!before || writeLink(before) === writeLink(link)) return;
    clearTimeout(this.#timer);
    if (placeOf(before) === placeOf(link)) {
      this.#timer = window.setTimeout(() => this.#write("replaceState", link), SETTLE_MS);
      return;
    }
    this.#write("replaceState", before);
    this.#write("pushState", link);
  }

  #write(method: "pushState" | "replaceState", link: Link): void {
    try {
      history[method](null, "", writeLink(link));
    } catch {
      // A sandboxed frame may not touch its history, and works just as well without.
    }
  }
}
