import { type Pausable, run } from "../../engine/client";
import type { Scope } from "../../engine/scope";
import { type Control, Task, type TaskState } from "../../engine/task";
import type { Answer, Limit, Options, Outcome, Progress } from "../../engine/types";
import { isProved, outcomeOf, type Route, Routes, withKnown } from "./routes";

/** How long a search works before it pauses. */
export const PERIOD_MS = 10_000;
/** After this long, most boards that will be proved have been, and the others have lost their worst detours. */
export const SETTLE_MS = 1000;

/** Whether the options leave the method to `auto`, the only one that has solutions to show along the way. */
export function isAuto({ algorithm }: Options): boolean {
  return !algorithm || algorithm === "auto";
}

/** The engine's job, which outlasts a pause. */
interface Job {
  readonly abort: AbortController;
  readonly outcome: Promise<Answer>;
  readonly controls: Pausable | undefined;
}

/** A search that has been asked for, and how far it has got. */
interface Search {
  readonly puzzle: string;
  readonly options: Options;
  readonly routes: Routes;
  progress: Progress;
  longest: number;
  milliseconds: number;
}

/** The stretch of work that is under way. */
interface WorkPeriod {
  readonly control: Control;
  readonly began: number;
  /** Whether the search pauses after `PERIOD_MS`. */
  timed: boolean;
  end(answer: Answer): void;
}

/** A paused search may hold hundreds of megabytes, so on the whole page only the latest keeps its job. */
let dropPausedJob: (() => void) | undefined;

/**
 * Solves one puzzle in periods of ten seconds. Each period ends with an answer: the last word, or a
 * limit with the best solution so far, from which the next period goes on. A named algorithm has no
 * solution to show at a pause, and so has one period only.
 */
export class Solving {
  readonly #task: Task<Answer>;
  #search: Search | undefined;
  #job: Job | undefined;
  #period: WorkPeriod | undefined;
  #settled = false;

  /** The search shares what it finds through `routes`. Unless it is `resumable`, a pause frees the search. */
  constructor(
    private readonly scope: Scope,
    private readonly routes: Routes,
    private readonly resumable = true,
  ) {
    const progressed = (): void => {
      if (this.#search) this.#search.longest ||= this.route?.cost ?? 0;
      this.#finishIfProved();
      scope.changed();
    };
    this.#task = new Task(scope.child(progressed));
    scope.onClose(() => this.reset());
  }

  get state(): TaskState<Answer> {
    return this.#task.state;
  }

  /** The answer that the last period ended with, unless another has begun. */
  get value(): Answer | undefined {
    return this.#task.value;
  }

  /** The best solution known. It is held back as long as progress is, so an easy board shows only its proof. */
  get route(): Route | undefined {
    const { state } = this;
    const search = this.#search;
    const shown = state.is === "done" || (state.is === "working" && (state.slow || this.#settled));
    return shown ? search?.routes.get(search.puzzle) : undefined;
  }

  /** The cost of the first solution that was shown, which the others are measured against. */
  get longest(): number {
    return this.#search?.longest ?? 0;
  }

  /** Whether the work has paused or been stopped, short of its end. */
  get paused(): boolean {
    const { value } = this;
    return value?.status === "limit" && (value.reason === "time" || value.reason === "interrupted");
  }

  /** Whether waiting a moment longer is unlikely to give a much better solution. */
  get settled(): boolean {
    return this.#settled || this.state.is === "done";
  }

  /** Starts afresh. The answer lands in `value`; the promise is only for callers who want to wait. */
  start(puzzle: string, options: Options): Promise<Answer> {
    this.#drop();
    this.#settled = false;
    // A named algorithm must show its own solution, and that may be far from the best.
    const routes = isAuto(options) ? this.routes : new Routes();
    const search = {
      puzzle,
      options,
      routes,
      progress: { expanded: 0, lowerBound: 0 },
      longest: 0,
      milliseconds: 0,
    };
    this.#search = search;
    return this.#task.start((control) => this.#work(search, control));
  }

  /** Works for another period, if it is paused. A search that lost its job starts over, but keeps its bounds. */
  resume(): Promise<Answer> | undefined {
    const search = this.#search;
    if (!search || !this.paused) return undefined;
    this.#settled = true;
    return this.#task.start((control) => this.#work(search, control));
  }

  /**
   * Lets the search go on with no pause until it has its final answer. A script that waits on it is promised that
   * answer.
   */
  runToTheEnd(): void {
    if (this.#period) this.#period.timed = false;
  }

  /** Stops at the user's request. With a solution in hand, that is an answer, and the work can go on later. */
  cancel(): void {
    if (this.route) this.#pause("interrupted");
    else if (this.state.is === "working") {
      this.#drop();
      this.#task.cancel();
    }
  }

  /** Frees the search. An answer that has been given stays. */
  release(): void {
    if (this.state.is === "working") this.reset();
    else this.#drop();
  }

  reset(): void {
    this.#drop();
    this.#search = undefined;
    this.#settled = false;
    this.#task.reset();
  }

  async #work(search: Search, control: Control): Promise<Answer> {
    if (dropPausedJob === this.#drop) dropPausedJob = undefined;
    this.#job?.controls?.resume();
    this.#job ??= this.#begin(search);
    const { outcome } = this.#job;
    const settle = (): void => {
      this.#settled = true;
      this.scope.changed();
    };
    const endPeriod = (): void => {
      if (this.#period?.timed) this.#pause("time");
    };
    const timers = [setTimeout(settle, SETTLE_MS), setTimeout(endPeriod, PERIOD_MS)];
    const clearTimers = (): void => timers.forEach(clearTimeout);
    control.signal.addEventListener("abort", clearTimers);
    try {
      return await new Promise((end, fail) => {
        const period = { control, began: performance.now(), timed: isAuto(search.options), end };
        this.#period = period;
        outcome.then((answer) => this.#period === period && this.#finish(search, answer), fail);
      });
    } finally {
      clearTimers();
    }
  }

  #begin(search: Search): Job {
    const { puzzle, options, routes } = search;
    const abort = new AbortController();
    const { expanded: before } = search.progress;
    let controls: Pausable | undefined;
    const outcome = run(
      "solve",
      { puzzle, options },
      {
        signal: abort.signal,
        onStart: (job) => {
          controls = job;
        },
        onImproved: ({ moves, cost }) => routes.learn(puzzle, { moves, cost, lowerBound: 0 }),
        onProgress: (progress) => {
          const lowerBound = Math.max(progress.lowerBound, search.progress.lowerBound);
          search.progress = { ...progress, lowerBound, expanded: before + progress.expanded };
          routes.raiseBound(puzzle, lowerBound);
          this.#period?.control.onProgress(search.progress);
        },
      },
    );
    const job = { abort, outcome, controls };
    // A job can fail while it is paused, with its worker. Going on then begins another.
    outcome.catch(() => {
      if (this.#job === job) this.#job = undefined;
    });
    return job;
  }

  #finish({ puzzle, routes }: Search, answer: Answer): void {
    this.#end(withKnown(answer, puzzle, routes));
    this.#drop();
  }

  /** The bound can meet a solution that came from elsewhere, such as a link, which the job knows nothing of. */
  #finishIfProved(): void {
    const { route } = this;
    const progress = this.#search?.progress;
    const ending = progress?.lowerBound === progress?.upperBound;
    if (route && isProved(route) && !ending) this.#pause("time");
  }

  #pause(reason: Limit): void {
    const search = this.#search;
    const period = this.#period;
    if (!search || !period) return;
    search.milliseconds += performance.now() - period.began;
    const { puzzle, routes, milliseconds, progress, options } = search;
    const route = routes.get(puzzle);
    const { lowerBound } = progress;
    const outcome: Outcome = route ? outcomeOf(route, reason) : { status: "limit", reason, lowerBound };
    const stats = { expanded: progress.expanded, generated: 0, stored: 0, milliseconds };
    this.#end({ ...outcome, algorithm: options.algorithm ?? "auto", stats, notes: [] });
    if (outcome.status === "solved" || !this.resumable) {
      this.#drop();
      return;
    }
    this.#job?.controls?.pause();
    dropPausedJob?.();
    dropPausedJob = this.#drop;
  }

  #end(answer: Answer): void {
    this.#period?.end(answer);
    this.#period = undefined;
  }

  readonly #drop = (): void => {
    if (dropPausedJob === this.#drop) dropPausedJob = undefined;
    this.#period = undefined;
    this.#job?.abort.abort();
    this.#job = undefined;
  };
}
