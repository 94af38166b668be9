import type { Link } from "../core/link";
import { puzzleOf } from "../core/shown";
import type { Store } from "../core/store";
import { beginWith, initialState } from "../core/versions";
import { adoptSource } from "../features/heuristic/state";
import { winBetween } from "../features/play/state";
import { Address, arriveAt, isAt, wasReloadedUnmarked } from "./address/address";
import type { Library } from "./library/library";
import { restoreWork, writeWork } from "./storage/work";
import { Throttle } from "./throttle";

/** All that is derived from the app's state and lasts outside it: the address, the stored work, the function and the scores. */
export class Mirror {
  readonly #address = new Address();
  /** Whether the state was stored by an earlier visit, and has not met the address yet. */
  #resuming = false;
  /** Whether a reload has taken the mark from an address that this tab wrote. */
  readonly #lostItsMark: boolean;

  constructor(
    private readonly store: Store,
    library: Library,
  ) {
    this.#lostItsMark = library.hasOwnWork && wasReloadedUnmarked();
    const stored = library.restored();
    if (stored)
      store.dispatch("work" in stored ? restoreWork(stored.work) : beginWith(initialState(stored.board)));
    store.dispatch(adoptSource(library.source));
    this.#resuming = stored !== undefined && "work" in stored;

    const save = new Throttle(() => library.keep(writeWork(store.state)));
    store.subscribe((state, before) => {
      this.#address.follow(state);
      save.request();
      this.#keepSource(library, state.picks.own.source, before.picks.own.source);
      const win = winBetween(before, state);
      if (win && !win.helped) library.record(puzzleOf(state).text, win.cost);
    });
    addEventListener("pagehide", () => save.flush());
    document.addEventListener("visibilitychange", () => save.flush());
  }

  /** Leaves the address to a lesson, a worksheet or a link that is being read. */
  leave(): void {
    this.#address.leave();
  }

  /** Shows what the address holds, undoably. Throws a `LinkError` before it has changed anything. */
  arrive(link: Link | undefined): void {
    const resumes = this.#resuming && (this.#lostItsMark || isAt(this.store.state));
    this.#resuming = false;
    if (!resumes) this.store.dispatch(arriveAt(link));
    this.#address.adopt(this.store.state, true);
  }

  /** Carries on beside an address that could not be opened. */
  stay(): void {
    this.#address.adopt(this.store.state, false);
  }

  /** Comes back to the board from a lesson or a worksheet. */
  comeBack(): void {
    this.#address.push(this.store.state);
  }

  /** It has a record of its own, since any other tab may write over the stored work. */
  #keepSource(library: Library, source: string | undefined, before: string | undefined): void {
    if (source === undefined || source === before) return;
    const stored = library.source;
    // The other listeners must hear of this change before the next.
    if (stored !== before) queueMicrotask(() => this.store.dispatch(adoptSource(stored)));
    library.keepSource(source);
  }
}
