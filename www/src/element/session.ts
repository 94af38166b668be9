import { Announcer } from "../core/announcer";
import { Answering } from "../core/answer/answering";
import { askForAnswer } from "../core/answer/secrecy";
import { standingOf } from "../core/answer/standing";
import { spoken } from "../core/answer/verdict";
import { showMode } from "../core/choosing";
import type { PlayheadHost } from "../core/playhead/playhead";
import { Playhead } from "../core/playhead/playhead";
import type { Track } from "../core/playhead/track";
import { transportKey } from "../core/playhead/transport";
import { boardKeyOf, puzzleOf } from "../core/shown";
import { innermost, Slot } from "../core/slot";
import type { Action, State, StepCounter } from "../core/state";
import { Store } from "../core/store";
import { redo, undo } from "../core/versions";
import type { Context, CreateView, Lab, View } from "../core/view";
import { faultOf } from "../engine/fault";
import { Scope } from "../engine/scope";
import type { Answer, Description } from "../engine/types";
import { goTo, stepOf, TABS, viewMakerOf } from "../features/tabs";
import type { Lang } from "../i18n/table";
import { publicAnswer, publicError } from "../script/results";
import { eventsBetween, StepEvents } from "./events";

/** The place where a session is shown. */
export interface SessionHost
  extends Pick<
    Context,
    "language" | "seen" | "isAwake" | "pictureAspect" | "labs" | "nextPuzzle" | "fillsPage" | "hasOneBoard"
  > {
  /** The view that must come before the mode, such as the question whether to run a link's code. */
  gateOf(state: State): CreateView | undefined;
  /** The sessions of the other elements in its group. */
  readonly companions: readonly Session[];
  emit(name: string, detail: unknown): void;
  requestUpdate(): void;
}

/** A state at work: the search for its answer, the view of its mode, and the events that tell of its changes. */
export class Session implements Context, PlayheadHost {
  readonly store: Store;
  readonly answer: Answering;
  readonly playhead = new Playhead(this);
  readonly announcer = new Announcer(this.playhead, () => this.changed());
  readonly #slot: Slot;
  readonly #steps = new StepEvents();

  constructor(
    state: State,
    private readonly host: SessionHost,
  ) {
    const scope = new Scope(() => this.changed());
    this.store = new Store(state);
    this.#slot = new Slot(this, scope);
    this.answer = new Answering(this.store, scope, {
      answered: (answer) => this.#answered(answer),
      failed: (error) => this.#emit("error", publicError(faultOf(error), this.language)),
    });
    this.store.subscribe((state, before) => {
      if (boardKeyOf(state) !== boardKeyOf(before)) this.#interrupt();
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

  get counter(): StepCounter {
    return TABS[this.state.mode].step;
  }

  get track(): Track | undefined {
    return this.#slot.track;
  }

  get language(): Lang {
    return this.host.language;
  }

  get seen(): boolean {
    return this.host.seen;
  }

  get isAwake(): boolean {
    return this.host.isAwake;
  }

  get companions(): Playhead[] {
    return this.host.companions.map(({ playhead }) => playhead);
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

  get hasOneBoard(): boolean {
    return this.host.hasOneBoard;
  }

  /** The view as of the last `sync`. */
  get view(): View {
    return this.#slot.inner ?? this.#slot;
  }

  dispatch(...actions: Action[]): void {
    this.store.dispatch(...actions);
  }

  /** Goes to a step that the page round the element has set. The page is not told of that step. */
  goTo(step: number): void {
    this.#interrupt();
    this.dispatch(goTo(step));
    this.#steps.takeAsKnown(stepOf(this.state));
  }

  /** A group's buttons depend on all its members. */
  changed(): void {
    for (const { host } of [this, ...this.host.companions]) host.requestUpdate();
  }

  /** Brings the view up to date with the state. */
  sync(): void {
    const create = this.host.gateOf(this.state) ?? viewMakerOf(this.state.mode, this.hasOneBoard);
    this.#slot.show([create], (scope) => create(this, scope));
    this.answer.keepBest();
    this.#slot.sync();
    if (this.playhead.sync()) this.#slot.sync();
    const step = stepOf(this.state);
    if (this.#steps.isNews(innermost(this.view), boardKeyOf(this.state), step, this.playhead.hasArrived))
      this.#emit("step", { step });
  }

  solve(): Promise<Answer> {
    this.dispatch(askForAnswer);
    return this.answer.solve();
  }

  play(): void {
    if (this.state.mode !== "search") this.dispatch(showMode("watch"));
    this.sync();
    this.#slot.play();
    for (const { playhead } of this.host.companions) playhead.play();
  }

  pause(): void {
    this.#slot.pause();
    this.playhead.group.pause();
  }

  /** Offers a key to the view, and then to the playhead. Returns whether either used it. */
  key(key: string): boolean {
    return this.#slot.key(key) ?? transportKey(this.playhead, key);
  }

  /** A view with moves of its own to take back comes before the board's history. */
  retrace(way: "Undo" | "Redo"): void {
    if (!this.#slot.key(way)) this.dispatch(way === "Undo" ? undo : redo);
  }

  /** Frees the work in hand. The session can be shown again. */
  suspend(): void {
    this.answer.solution.release();
    this.#slot.clear();
  }

  #interrupt(): void {
    this.#slot.pause();
    this.playhead.stop();
  }

  #answered(answer: Answer): void {
    // What is said depends on whether the board has taken up the answer's solution.
    if (this.#slot.inner) this.sync();
    const standing = this.view.standing ?? standingOf(this.answer.solution, this.puzzle.board, this.language);
    if (standing) this.announcer.say(spoken(standing));
    this.#emit("answer", publicAnswer(structuredClone(answer), this.language));
  }

  /** Listeners run after the change is complete, so that a listener may safely change the element. */
  #emit(name: string, detail: unknown): void {
    queueMicrotask(() => this.host.emit(name, detail));
  }
}
