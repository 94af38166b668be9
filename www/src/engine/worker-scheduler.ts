import type { Report } from "./protocol";
import { Scheduler } from "./scheduler";

/** A scheduler that has a worker to itself. */
export function workerScheduler(report: (report: Report) => void): Scheduler {
  // A message yields without a timer's 4 ms delay.
  const wakeUp = new MessageChannel();
  return new Scheduler(report, (callback) => {
    wakeUp.port1.onmessage = callback;
    wakeUp.port2.postMessage(null);
  });
}
