import { Answering } from "../core/answer/answering";
import { standingOf } from "../core/answer/standing";
import { spoken } from "../core/answer/verdict";
import { showMode } from "../core/choosing";
import { askForAnswer, stepOf } from "../core/progress";
import { puzzleOf } from "../core/shown";
import { Slot } from "../core/slot";
import type { Action, State } from "../core/state";
import { Store } from "../core/store";
import { redo, returnToGame, undo } from "../core/versions";
import type { Context, Gate, Lab, View } from "../core/view";
import { faultOf } from "../engine/fault";
import type { Answer, Description } from "../engine/types";
import { MODES } from "../features";
import type { Lang } from "../i18n/table";
import { publicAnswer, publicError } from "../script/results";
import { eventsBetween } from "./events";

/** Where a session is shown. */
export interface SessionHost
  extends Pick<Context, "language" | "seen" | "pictureAspect" | "labs" | "nextPuzzle" | "fillsPage"> {
  gateOf(state: State): Gate | undefined;
  emit(name: string, detail: unknown): void;
  requestUpdate(): void;
}

/** A state at work: the search for its answer, the view of its mode, and the events that tell of its changes. */
export class Session implements Context {
  readonly store: Store;
  readonly answer: Answering;
  announcement = "";
  readonly #slot = new Slot();
  /** The last jump that the view has followed. */
  #jumps = 0;

  constructor(
    state: State,
    private readonly host: SessionHost,
  ) {
    this.store = new Store(state);
    this.answer = new Answering(this.store, {
      changed: () => this.changed(),
      answered: (answer) => this.#answered(answer),
      failed: (error) => this.#emit("error", publicError(faultOf(error), this.language)),
    });
    this.store.subscribe((state, before) => {
      for (const [name, detail] of eventsBetween(before, state, this.language)) this.#emit(name, detail);
      this.changed();
    });
  }

  get state(): State {
    return this.store.state;
  }

  get puzzle(): Description {
    return puzzleOf(this.state);
  }

  get language(): Lang {
    return this.host.language;
  }

  get seen(): boolean {
    return this.host.seen;
  }

  get pictureAspect(): number {
    return this.host.pictureAspect;
  }

  get labs(): readonly Lab[] {
    return this.host.labs;
  }

  get nextPuzzle(): (() => void) | undefined {
    return this.host.nextPuzzle;
  }

  get fillsPage(): boolean {
    return this.host.fillsPage;
  }

  /** The view as of the last `sync`. */
  get view(): View {
    return this.#slot.inner ?? this.#slot;
  }

  dispatch(...actions: Action[]): void {
    this.store.dispatch(...actions);
  }

  announce(text: string): void {
    this.announcement = text;
    this.changed();
  }

  changed(): void {
    this.host.requestUpdate();
  }

  /** Brings the view up to date with the state. */
  sync(): void {
    const { state } = this;
    const create = this.host.gateOf(state) ?? MODES[state.mode].create;
    const isNew = this.#slot.show([create], () => create(this));
    if (!isNew && state.jumps !== this.#jumps) this.#slot.goTo(stepOf(state));
    this.#jumps = state.jumps;
    this.#slot.sync();
  }

  solve(): Promise<Answer> {
    this.dispatch(askForAnswer);
    return this.answer.solve();
  }

  play(): void {
    if (this.state.mode !== "search") this.dispatch(showMode("watch"));
    this.sync();
    this.view.play?.();
  }

  /** A mode with moves of its own to take back comes before the board's history. */
  retrace(way: "Undo" | "Redo"): void {
    if (way === "Redo" && this.state.leftGame === "redo") this.dispatch(returnToGame);
    else if (!this.#slot.key(way)) this.dispatch(way === "Undo" ? undo : redo);
  }

  /** Frees the work in hand. The session can be shown again. */
  suspend(): void {
    this.answer.solution.release();
    this.#slot.dispose();
  }

  #answered(answer: Answer): void {
    // What is said depends on whether the board has taken up the answer's solution.
    if (this.#slot.inner) this.sync();
    const standing = this.view.standing ?? standingOf(this.answer.solution, this.puzzle.board, this.language);
    if (standing) this.announce(spoken(standing));
    this.#emit("answer", publicAnswer(structuredClone(answer), this.language));
  }

  /** Listeners run after the change is complete, so that one may safely change the element. */
  #emit(name: string, detail: unknown): void {
    queueMicrotask(() => this.host.emit(name, detail));
  }
}
