import { run } from "../../engine/client";
import { THE_END } from "../../engine/steps";
import { Task, type TaskState } from "../../engine/task";
import type { Frame, Options } from "../../engine/types";

/** A search of up to this many steps is run through at once, so that its pictures can be scaled to its end. */
export const LOOK_AHEAD = 20_000;
/** A search can't run backwards: going back replays it, so each replay brings this many steps home. Those of a maze are too large to send in bulk. */
const BEHIND = 48;
const MOST_FRAMES = 256;

/** Steps that can be sought, and that may take a while to arrive. */
export interface Timeline {
  /** The step that was asked for. */
  readonly step: number;
  /** The step that has arrived, and the furthest that ever has. */
  readonly shown: number;
  readonly known: number;
  /** How many steps there are, once that is known. */
  readonly length: number | undefined;
  readonly status: TaskState<void>["is"];
  /** How many times as fast as a small search it plays. Unset, that depends on the board. */
  readonly pace?: number;
  seek(step: number): void;
}

/** A place in one real search. It holds a few hundred frames at most, however long the search is. */
export class Tracing implements Timeline {
  /** The step that was asked for. `frame` catches up with it. */
  step = 0;
  frame: Frame | undefined;
  /** The latest frame known: the last of the search, if it has an `answer`. */
  furthest: Frame | undefined;
  readonly fetching: Task<void>;
  readonly #lookAhead: Task<void>;
  readonly #frames = new Map<number, Frame>();

  constructor(
    private readonly search: { puzzle: string; options: Options },
    private readonly changed: () => void,
  ) {
    this.fetching = new Task(changed);
    this.#lookAhead = new Task(changed);
    void this.#lookAhead.start(async (control) => {
      const { frames } = await run(
        "trace",
        { ...search, step: LOOK_AHEAD, count: 1, finish: false },
        control,
      );
      this.#keep(frames);
    });
  }

  get shown(): number {
    return this.frame?.step ?? 0;
  }

  get known(): number {
    return this.furthest?.step ?? 0;
  }

  get status(): Timeline["status"] {
    return this.fetching.state.is;
  }

  /** How many steps the search takes, once that is known. */
  get length(): number | undefined {
    return this.furthest?.answer ? this.furthest.step : undefined;
  }

  /** Whether there is a step after the one that was asked for, which may not have arrived yet. */
  get hasNext(): boolean {
    return this.step < (this.length ?? THE_END);
  }

  seek(step: number): void {
    const backwards = step < this.step;
    this.step = Math.min(step, this.length ?? THE_END);
    const known = this.#frames.get(this.step);
    if (!known) {
      this.#fetch(this.step, backwards && !this.frame?.flood ? BEHIND : 1, false);
      return;
    }
    this.fetching.reset();
    this.frame = known;
    this.changed();
  }

  /** Goes to the last step of the layer or iteration that the next step belongs to. */
  finishRound(): void {
    if (this.hasNext) this.#fetch(this.step + 1, 1, true);
  }

  stop(): void {
    this.fetching.reset();
    this.#lookAhead.reset();
  }

  #fetch(step: number, count: number, finish: boolean): void {
    void this.fetching.start(async (control) => {
      const { frames } = await run("trace", { ...this.search, step, count, finish }, control);
      control.signal.throwIfAborted();
      this.#keep(frames);
      this.frame = frames.at(-1);
      this.step = this.frame?.step ?? 0;
    });
  }

  #keep(frames: readonly Frame[]): void {
    for (const frame of frames) {
      this.#frames.set(frame.step, frame);
      if (frame.step >= (this.furthest?.step ?? 0)) this.furthest = frame;
    }
    for (const step of [...this.#frames.keys()].slice(0, -MOST_FRAMES)) this.#frames.delete(step);
  }
}
