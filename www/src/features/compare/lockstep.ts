import type { Timeline, Tracing } from "../search/tracing";

/** Several searches that take their steps together. One that has ended waits at its end for the others. */
export class Lockstep implements Timeline {
  step = 0;
  tracings: readonly Tracing[] = [];

  get shown(): number {
    return Math.max(0, ...this.tracings.map(({ shown }) => shown));
  }

  get known(): number {
    return Math.max(0, ...this.tracings.map(({ known }) => known));
  }

  get length(): number | undefined {
    const hasEnded = this.tracings.length > 0 && this.tracings.every(({ length }) => length !== undefined);
    return hasEnded ? this.known : undefined;
  }

  get status(): Timeline["status"] {
    return this.tracings.some(({ status }) => status === "working") ? "working" : "done";
  }

  seek(step: number): void {
    this.step = step;
    for (const tracing of this.tracings) tracing.seek(step);
  }
}
