// Shares one thread among jobs, in turns short enough that new orders are heard promptly.

import { engineMessage, faultOf } from "./fault";
import { generation, memoryBytes, withEngine } from "./instance";
import type { Order, Report } from "./protocol";
import type { Request } from "./types";

const TURN_MS = 8;
const PROGRESS_MS = 50;

interface Job {
  readonly id: number;
  /** Held until the job's first turn. */
  request: Request | undefined;
  /** The instance that holds its search. */
  generation: number;
  reportedAt: number;
}

export class Scheduler {
  /** In the order of their next turns. */
  private readonly jobs = new Map<number, Job>();
  private wakeUp: MessageChannel | undefined;

  constructor(private readonly report: (report: Report) => void) {}

  take(order: Order): void {
    const { id } = order;
    if (order.type === "start") {
      this.jobs.set(id, { id, request: order.request, generation: generation(), reportedAt: -Infinity });
    } else {
      this.cancel(id);
    }
    this.schedule();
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

  /**
   * A message yields without a timer's 4 ms delay. Each turn has its own channel, because Node drains
   * a busy port before it runs any timer, and does not exit while one is open.
   */
  private schedule(): void {
    if (this.wakeUp) return;
    const channel = new MessageChannel();
    this.wakeUp = channel;
    channel.port1.onmessage = () => {
      channel.port1.close();
      this.wakeUp = undefined;
      this.turn();
    };
    channel.port2.postMessage(null);
  }

  private turn(): void {
    const waiting = [...this.jobs.values()];
    // Most jobs need one turn, so a new one goes ahead of those that have shown themselves long.
    const job = waiting.find(({ request }) => request) ?? waiting[0];
    if (!job) {
      this.report({ type: "idle", memoryBytes: memoryBytes() });
      return;
    }
    this.schedule();
    this.jobs.delete(job.id);
    const report = this.advance(job);
    if (report) this.report(report);
  }

  /** Gives a job its turn, and puts it last in line if it needs another. */
  private advance(job: Job): Report | undefined {
    const { id, request } = job;
    if (!request && job.generation !== generation()) {
      return { type: "failed", id, message: engineMessage("engine-crashed") };
    }
    try {
      const turn = withEngine((engine) => {
        if (request) engine.start(id, request);
        return engine.advance(id, TURN_MS);
      });
      if ("done" in turn) return { type: "done", id, reply: turn.done };
      job.request = undefined;
      job.generation = generation();
      this.jobs.set(id, job);
      if (performance.now() - job.reportedAt < PROGRESS_MS) return undefined;
      job.reportedAt = performance.now();
      return { type: "progress", id, progress: turn.working };
    } catch (error) {
      return { type: "failed", id, message: faultOf(error) };
    }
  }
}
