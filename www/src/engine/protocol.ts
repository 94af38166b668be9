// What the client and the scheduler say to each other, on one thread or across two.

import type { OwnValues } from "./own-function";
import type { Best, Message, Progress, Reply, Request } from "./types";

/** A function cannot cross to another thread. `megabytes` is the limit on memory for a request that sets none. */
export type Order =
  | { type: "start"; id: number; request: Request; own?: OwnValues | undefined; megabytes: number }
  | { type: "cancel" | "pause" | "resume"; id: number };

export type Report =
  | { type: "progress"; id: number; progress: Progress; best?: Best }
  | { type: "done"; id: number; reply: Reply }
  | { type: "failed"; id: number; message: Message }
  | { type: "idle"; memoryBytes: number };

/** A worker's first message in is the compiled module, and its first message out is `"ready"`. */
export type ToWorker = WebAssembly.Module | Order;
export type FromWorker = "ready" | Report;
