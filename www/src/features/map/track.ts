import type { Timeline } from "../search/tracing";

/** However long a search is, it plays in about the time that this many steps of a small one take. */
const STEPS_PLAYED = 10;

/** The steps of searches that have been logged, all of which are at hand. */
export class LogTimeline implements Timeline {
  step = 0;
  /** That of the longest search, once all have arrived. */
  length: number | undefined;

  constructor(private readonly changed: () => void) {}

  get shown(): number {
    return Math.min(this.step, this.known);
  }

  get known(): number {
    return this.length ?? 0;
  }

  get status(): Timeline["status"] {
    return this.length === undefined ? "working" : "done";
  }

  get pace(): number {
    return this.known > 3 * STEPS_PLAYED ? this.known / STEPS_PLAYED : 1;
  }

  seek(step: number): void {
    this.step = step;
    this.changed();
  }
}
