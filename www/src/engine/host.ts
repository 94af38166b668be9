// The two places where a scheduler can run.

import workerSource from "../../generated/worker-source.js";
import { defer } from "./defer";
import { replaceInstance } from "./instance";
import type { FromWorker, Order, Report } from "./protocol";
import { Scheduler } from "./scheduler";

export interface Host {
  send(order: Order): void;
  /** Gives back the host's memory. It takes no more orders. */
  retire(): void;
}

interface WorkerListener {
  report(report: Report): void;
  /** The worker is gone. If it never `started`, it has done none of its orders. */
  lost(started: boolean): void;
}

export function threadHost(report: (report: Report) => void): Host {
  const scheduler = new Scheduler(report, defer);
  return { send: (order) => scheduler.take(order), retire: replaceInstance };
}

/** A host in a new worker, or nothing where one is refused outright. */
export function workerHost(module: WebAssembly.Module, listener: WorkerListener): Host | undefined {
  if (typeof Worker === "undefined") return undefined;
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker: Worker;
  try {
    worker = new Worker(url, { name: "fewest" });
    worker.postMessage(module);
  } catch {
    URL.revokeObjectURL(url);
    return undefined;
  }

  let started = false;
  const retire = () => {
    worker.onmessage = null;
    worker.onerror = (event) => event.preventDefault();
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data === "ready") started = true;
    else listener.report(data);
  };
  worker.onerror = (event) => {
    // Left alone, the event would go on to the host page's own error handlers.
    event.preventDefault();
    retire();
    listener.lost(started);
  };
  return { send: (order) => worker.postMessage(order), retire };
}
