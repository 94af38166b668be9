import type { Track } from "../../core/playhead/track";
import { run } from "../../engine/client";
import type { Scope } from "../../engine/scope";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import { Task, type TaskState } from "../../engine/task";
import type { AnyBoard, Frame, Options } from "../../engine/types";
import { kindOf } from "../../kinds";

/** A search of up to this many steps is run through at once, so that its pictures can be scaled to its end. */
export const LOOK_AHEAD = 20_000;
/** A search can't run backwards: going back replays it, so each replay brings this many steps home. Those of a maze or a graph are too large to send in bulk. */
const BEHIND = 48;
const MOST_FRAMES = 256;

export async function frameAt(
  puzzle: string,
  options: Options,
  step: number,
  control: Control,
): Promise<Frame> {
  const [frame] = (await run("trace", { puzzle, options, step, count: 1, finish: false }, control)).frames;
  if (!frame) throw new Error("The trace is empty.");
  return frame;
}

/** A place in one real search. It holds a few hundred frames at most, however long the search is. */
export class Tracing {
  /** The step that was last asked for. `frame` catches up with it. */
  #asked: number | undefined;
  frame: Frame | undefined;
  /** The latest frame known: the last of the search, if it has an `answer`. */
  furthest: Frame | undefined;
  readonly fetching: Task<void>;
  readonly #lookAhead: Task<void>;
  readonly #frames = new Map<number, Frame>();

  constructor(
    private readonly search: { puzzle: string; options: Options },
    private readonly scope: Scope,
  ) {
    this.fetching = new Task(scope);
    this.#lookAhead = new Task(scope);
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

  get status(): TaskState<void>["is"] {
    return this.fetching.state.is;
  }

  /** How many steps the search takes, once that is known. */
  get length(): number | undefined {
    return this.furthest?.answer ? this.furthest.step : undefined;
  }

  /** Goes to a step, unless that is the step last asked for. A step past the end stands for the end. */
  follow(wanted: number): void {
    const step = Math.min(wanted, this.length ?? THE_END);
    if (step === this.#asked) return;
    const isBackwards = step < (this.#asked ?? 0);
    this.#asked = step;
    const known = this.#frames.get(step);
    if (!known) {
      this.#fetch(step, isBackwards && !this.frame?.flood && !this.frame?.graph ? BEHIND : 1);
      return;
    }
    this.fetching.reset();
    this.frame = known;
    this.scope.changed();
  }

  /** Fetches the last step of the layer or iteration that the next step belongs to. */
  finishRound(arrived: (step: number) => void): void {
    const next = (this.#asked ?? 0) + 1;
    if (next <= (this.length ?? THE_END)) this.#fetch(next, 1, arrived);
  }

  #fetch(step: number, count: number, arrived?: (step: number) => void): void {
    const finish = arrived !== undefined;
    void this.fetching.start(async (control) => {
      const { frames } = await run("trace", { ...this.search, step, count, finish }, control);
      control.signal.throwIfAborted();
      this.#keep(frames);
      this.frame = frames.at(-1);
      arrived?.(this.shown);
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

/** The steps of searches that go together. A search that has ended waits at its end for the others. */
export function searchTrack(tracings: readonly Tracing[], board: AnyBoard): Track {
  const statuses = tracings.map(({ status }) => status);
  const known = Math.max(0, ...tracings.map((tracing) => tracing.known));
  const hasEnded = tracings.length > 0 && tracings.every(({ length }) => length !== undefined);
  const hasFailed = statuses.every((status) => status === "failed");
  return {
    of: "search",
    length: hasEnded ? known : undefined,
    known,
    shown: Math.max(0, ...tracings.map(({ shown }) => shown)),
    status: hasFailed
      ? "failed"
      : ((["cancelled", "working"] as const).find((is) => statuses.includes(is)) ?? "done"),
    pace: kindOf(board).paceOf(board).search,
  };
}
