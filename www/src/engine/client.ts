// Long work as promises. Every job on the page shares one host, started at first use.

import { engineMessage, Fault } from "./fault";
import { type Host, threadHost, workerHost } from "./host";
import { engineHasStarted, startEngine, wasmModule } from "./module";
import type { Report } from "./protocol";
import { withStepInRange } from "./steps";
import type { Best, Progress, Reply, Request } from "./types";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, K extends PropertyKey> = Union extends Record<K, infer Value> ? Value : never;

export type Kind = KeysOf<Request>;
export type RequestOf<K extends Kind> = ValueOf<Request, K>;
export type ReplyOf<K extends Kind> = ValueOf<Reply, K>;

/** A paused job takes no time, and keeps its memory until it ends or is aborted. */
export interface Pausable {
  pause(): void;
  resume(): void;
}

export interface RunOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Gets each solution that is shorter than those before it, ahead of the progress that goes with it. */
  onImproved?: ((best: Best) => void) | undefined;
  /** Gets the job's controls before `run` returns. */
  onStart?: ((job: Pausable) => void) | undefined;
}

interface Job {
  readonly request: Request;
  paused: boolean;
  progress(progress: Progress, best: Best | undefined): void;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

/** Wasm memory never shrinks, so an idle host that holds more than this is retired. */
const RETIRE_BYTES = 200e6;

const jobs = new Map<number, Job>();
let lastId = 0;
let host: Host | undefined;
let workersStart = true;

function currentHost(): Host {
  if (!host && workersStart) host = workerHost(wasmModule(), { report, lost });
  host ??= threadHost(report);
  return host;
}

function submit(id: number, job: Job): void {
  try {
    currentHost().send({ type: "start", id, request: job.request });
    if (job.paused) currentHost().send({ type: "pause", id });
  } catch (error) {
    job.reject(error);
  }
}

function report(news: Report): void {
  if (news.type === "idle") {
    if (jobs.size > 0 || news.memoryBytes <= RETIRE_BYTES) return;
    host?.retire();
    host = undefined;
    return;
  }
  const job = jobs.get(news.id);
  if (news.type === "progress") job?.progress(news.progress, news.best);
  else if (news.type === "done") job?.resolve(news.reply);
  else job?.reject(new Fault(news.message));
}

function lost(started: boolean): void {
  host = undefined;
  workersStart = started;
  for (const [id, job] of [...jobs]) {
    if (started) job.reject(new Fault(engineMessage("engine-crashed")));
    else submit(id, job);
  }
}

/**
 * Runs one request to its reply, starting the engine if need be. Rejects with a `Fault`, with the signal's
 * reason, or with whatever a listener threw; the last two also free the job.
 */
export function run<K extends Kind>(
  kind: K,
  request: RequestOf<K>,
  { signal, onProgress, onImproved, onStart }: RunOptions = {},
): Promise<ReplyOf<K>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const forget = () => {
      jobs.delete(id);
      signal?.removeEventListener("abort", abort);
    };
    const cancel = (reason: unknown) => {
      job.reject(reason);
      host?.send({ type: "cancel", id });
    };
    const abort = () => cancel(signal?.reason);
    const order = (type: "pause" | "resume") => {
      job.paused = type === "pause";
      if (jobs.has(id)) host?.send({ type, id });
    };
    const job: Job = {
      // A copy, since the job may start after the caller has changed its own.
      request: withStepInRange(structuredClone({ [kind]: request }) as unknown as Request),
      paused: false,
      progress(progress, best) {
        try {
          if (best) onImproved?.(best);
          onProgress?.(progress);
        } catch (error) {
          cancel(error);
        }
      },
      resolve(reply) {
        forget();
        resolve((reply as unknown as Record<K, ReplyOf<K>>)[kind]);
      },
      reject(reason) {
        forget();
        reject(reason);
      },
    };
    jobs.set(id, job);
    signal?.addEventListener("abort", abort);
    if (engineHasStarted()) submit(id, job);
    else void startEngine().then(() => jobs.has(id) && submit(id, job));
    onStart?.({ pause: () => order("pause"), resume: () => order("resume") });
  });
}
