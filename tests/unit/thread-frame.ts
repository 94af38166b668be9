// Stands in for the sandbox's frame, which needs a browser. It runs the built worker on a thread of Node's.

import { type MessagePort, Worker } from "node:worker_threads";

const AS_WEB_WORKER = `
globalThis.WorkerGlobalScope = class {};
globalThis.addEventListener = (_, listener) => {
  const { opening, port } = require("node:worker_threads").workerData;
  listener({ data: opening, ports: [port] });
};
`;

/** What each worker was first told, in order. */
export const openings: object[] = [];
export const running = new Set<Worker>();
/** Scripts that run in the next worker before its own does. */
export const preludes: string[] = [];

export function openFrame(workerSource: string, opening: object, port: MessagePort): () => void {
  const worker = new Worker(AS_WEB_WORKER + preludes.splice(0).join("") + workerSource, {
    eval: true,
    workerData: { opening, port },
    transferList: [port],
  });
  openings.push(opening);
  running.add(worker);
  return () => {
    running.delete(worker);
    void worker.terminate();
  };
}
