import type { Link } from "../core/link";
import { takeProgress } from "../core/progress";
import { puzzleOf } from "../core/shown";
import type { Action } from "../core/state";
import type { Store } from "../core/store";
import type { Code } from "../engine/code";
import { sameCode } from "../engine/code";
import { adoptCode } from "../features/heuristic/state";
import { winBetween } from "../features/play/state";
import { ownHeuristicOf } from "../features/strategy/own";
import { Address, isAt, markedDocument, wasReloadedUnmarked } from "./address/address";
import { followLink, returnTo } from "./address/following";
import type { Library } from "./library/library";
import { isLatestWork, restoreWork, type StoredBoard, type StoredWork } from "./storage/work";
import { Throttle } from "./throttle";

/** The stored work is written no more often than this. */
const SAVE_GAP_MS = 120;

/** Derives all that outlasts the app's state: the address, the stored work, Recent, progress, the heuristic and the scores. */
export class Mirror {
  /** Whether no earlier visit has left any work. */
  readonly isFirstVisit: boolean;
  readonly #address = new Address();
  /** Whether the state was stored by an earlier visit, and has not met the address yet. */
  #resuming: boolean;
  /** Whether a reload has taken the mark from an address that this tab wrote. */
  #lostItsMark: boolean;

  constructor(
    private readonly store: Store,
    private readonly library: Library,
  ) {
    this.#lostItsMark = library.hasOwnWork && wasReloadedUnmarked();
    const stored = library.lastWork();
    this.isFirstVisit = !stored;
    this.#resuming = this.#restore(stored);
    const save = new Throttle(() => library.keep(store.state), SAVE_GAP_MS);
    store.subscribe((state, before) => {
      this.#address.follow(state);
      save.request();
      this.#keepCode(ownHeuristicOf(state).code, ownHeuristicOf(before).code);
      const win = winBetween(before, state);
      if (win && !win.helped) library.record(puzzleOf(state).text, win.cost);
    });
    library.progress.onNews = (progress) => store.dispatch(takeProgress(progress));
    addEventListener("pagehide", () => save.flush());
    document.addEventListener("visibilitychange", () => save.flush());
  }

  /** Leaves the address to a lesson, a worksheet or a link that is being read. */
  leave(): void {
    this.#address.leave();
  }

  /** Notes that the address is not a board's. It never had a mark to lose, so the next link is a new one. */
  passOver(): void {
    this.#lostItsMark = false;
  }

  /** Shows what the address holds, undoably. Throws a `LinkError` before it has changed anything. */
  arrive(link: Link | undefined): void {
    const { store } = this;
    const resumes = this.#resuming && (this.#lostItsMark || isAt(store.state));
    const own = resumes ? undefined : markedDocument(store.state);
    this.#resuming = false;
    if (own) {
      store.dispatch(returnTo(own, link ?? { keys: {} }));
      // The document, or the heuristic in the address, may have changed since the entry was written.
      this.#address.replace(store.state);
      return;
    }
    if (link && !resumes) store.dispatch(followLink(link));
    this.#address.adopt(store.state, true);
  }

  /** Sets up the state that the bare address stands for, and leaves the address bare. */
  begin(action: Action): void {
    this.#address.leave();
    this.store.dispatch(action);
    this.#address.adopt(this.store.state, true);
  }

  /** Carries on beside an address that could not be opened. */
  stay(): void {
    this.passOver();
    this.#address.adopt(this.store.state, false);
  }

  /** Comes back to the board from a lesson or a worksheet. */
  comeBack(): void {
    this.#address.push(this.store.state);
  }

  /** Takes up what earlier visits have stored. Returns whether that includes the work of a tab. */
  #restore(stored: StoredWork | StoredBoard | undefined): boolean {
    const { store, library } = this;
    if (stored) store.dispatch(restoreWork(stored, library.collection.puzzles));
    store.dispatch(takeProgress(library.progress.takeUp()), adoptCode(library.code));
    // Recent already lists the documents of work in the latest format, unless the reader has deleted them.
    if (stored && isLatestWork(stored)) library.recent.resume(store.state);
    else if (stored) library.keep(store.state);
    return stored?.kind === "work";
  }

  /** The heuristic has a record of its own, since any other tab may write over the stored work. */
  #keepCode(code: Code | undefined, before: Code | undefined): void {
    if (!code || sameCode(code, before)) return;
    const stored = this.library.code;
    // The other listeners must hear of this change before the next.
    if (!sameCode(stored, before)) queueMicrotask(() => this.store.dispatch(adoptCode(stored)));
    this.library.keepCode(code);
  }
}
