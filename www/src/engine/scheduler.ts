// Shares one thread among jobs, in turns short enough that new orders are heard promptly.

import { engineMessage, faultOf } from "./fault";
import { generation, memoryBytes, withEngine } from "./instance";
import type { OwnValues } from "./own-function";
import type { Order, Report } from "./protocol";
import type { Request } from "./types";

const TURN_MS = 8;
const PROGRESS_MS = 50;

interface Job {
  readonly id: number;
  /** The request is held until the job's first turn. */
  request: Request | undefined;
  readonly own: OwnValues | undefined;
  readonly megabytes: number;
  /** The instance that holds its search. */
  generation: number;
  reportedAt: number;
  /** A paused job keeps its search, and gets no turns. */
  paused: boolean;
}

/** Calls back once the messages that are waiting have been heard. */
export type Defer = (callback: () => void) => void;

export class Scheduler {
  /** The jobs, in the order of their next turns. */
  private readonly jobs = new Map<number, Job>();
  private scheduled = false;

  constructor(
    private readonly report: (report: Report) => void,
    private readonly defer: Defer,
  ) {}

  take(order: Order): void {
    this.obey(order);
    this.schedule();
  }

  /** Takes an order as `take` does, but a new job has its first turn at once, which saves a quick job a message. */
  takeAtOnce(order: Order): void {
    this.obey(order);
    if (order.type === "start") this.turn();
    else this.schedule();
  }

  private obey(order: Order): void {
    const { id } = order;
    const job = this.jobs.get(id);
    if (order.type === "start") {
      const { request, own, megabytes } = order;
      this.jobs.set(id, {
        id,
        request,
        own,
        megabytes,
        generation: generation(),
        reportedAt: -Infinity,
        paused: false,
      });
    } else if (order.type === "cancel") this.cancel(id);
    else if (job) job.paused = order.type === "pause";
  }

  private cancel(id: number): void {
    const job = this.jobs.get(id);
    this.jobs.delete(id);
    if (!job || job.request || job.generation !== generation()) return;
    try {
      withEngine((engine) => engine.cancel(id));
    } catch (error) {
      this.report({ type: "failed", id, message: faultOf(error) });
    }
  }

  private schedule(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    this.defer(() => {
      this.scheduled = false;
      this.turn();
    });
  }

  private turn(): void {
    const waiting = [...this.jobs.values()].filter(({ paused }) => !paused);
    // Most jobs need one turn, so a new one goes ahead of those that have shown themselves long.
    const job = waiting.find(({ request }) => request) ?? waiting[0];
    if (!job) {
      this.report({ type: "idle", memoryBytes: memoryBytes() });
      return;
    }
    this.jobs.delete(job.id);
    const report = this.advance(job);
    if (report) this.report(report);
    this.schedule();
  }

  /** Gives a job its turn, and puts it last in line if it needs another. */
  private advance(job: Job): Report | undefined {
    const { id, request, own } = job;
    if (!request && job.generation !== generation()) {
      return { type: "failed", id, message: engineMessage("engine-crashed") };
    }
    try {
      const turn = withEngine((engine) => {
        if (request) engine.start(id, request, job.megabytes, own);
        const turn = engine.advance(id, TURN_MS);
        if (!own?.failure) return turn;
        engine.cancel(id);
        throw own.failure;
      });
      if ("done" in turn) return { type: "done", id, reply: turn.done };
      job.request = undefined;
      job.generation = generation();
      this.jobs.set(id, job);
      // The engine tells of each better solution once, so none may be skipped.
      if ("improved" in turn) return { type: "progress", id, ...turn.improved };
      if (performance.now() - job.reportedAt < PROGRESS_MS) return undefined;
      job.reportedAt = performance.now();
      return { type: "progress", id, progress: turn.working };
    } catch (error) {
      return { type: "failed", id, message: faultOf(error) };
    }
  }
}
