// Long work as promises. Every job on the page shares one host, started at first use, unless it runs a
// function: that of a script runs on this thread, and one that comes as source in a sandbox.

import type { Sourced } from "./catalogue";
import type { Code } from "./code";
import { engineMessage, Fault } from "./fault";
import { type Host, threadHost, workerHost } from "./host";
import { memoryLimits } from "./memory";
import { engineHasStarted, startEngine, wasmModule } from "./module";
import { unpackMoves } from "./moves";
import type { OwnValues } from "./own-function";
import type { Report } from "./protocol";
import { sandbox } from "./sandbox/host";
import { withStepInRange } from "./steps";
import type { Best, Progress, Reply, Request } from "./types";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type ValueOf<Union, K extends PropertyKey> = Union extends Record<K, infer Value> ? Value : never;

export type RequestKind = KeysOf<Request>;
/** The code of a function stands beside the name `own`: in the request, or else in its options. */
export type RequestOf<K extends RequestKind> = ValueOf<Request, K> & Sourced;
export type ReplyOf<K extends RequestKind> = ValueOf<Reply, K>;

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
  /** What the heuristic `own` stands for. */
  own?: OwnValues | undefined;
  /** Gets the job's controls before `run` returns. */
  onStart?: ((job: Pausable) => void) | undefined;
}

interface Job {
  readonly request: Request;
  readonly own: OwnValues | undefined;
  readonly code: Code | undefined;
  /** Where it was sent. */
  host?: Host;
  paused: boolean;
  progress(progress: Progress, best: Best | undefined): void;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

/** Wasm memory never shrinks, so an idle host that holds more than this is retired. */
const RETIRE_BYTES = 200e6;

const jobs = new Map<number, Job>();
let lastId = 0;
const hosts: { worker?: Host | undefined; thread?: Host | undefined } = {};
let workersStart = true;

function hostFor({ own, code }: Job): Host {
  if (code) return sandbox(code, report);
  if (!own && workersStart) {
    hosts.worker ??= workerHost(wasmModule(), { report: (news) => report(news, "worker"), lost });
    if (hosts.worker) return hosts.worker;
    workersStart = false;
  }
  // It throws if this thread has no instance.
  wasmModule();
  hosts.thread ??= threadHost((news) => report(news, "thread"));
  return hosts.thread;
}

function submit(id: number, job: Job): void {
  try {
    job.host = hostFor(job);
    job.host.send({ type: "start", id, request: job.request, own: job.own, megabytes: memoryLimits().job });
    if (job.paused) job.host.send({ type: "pause", id });
  } catch (error) {
    job.reject(error);
  }
}

function jobsOf(host: Host | undefined): [number, Job][] {
  return [...jobs].filter(([, job]) => job.host === host);
}

function report(news: Report, from?: keyof typeof hosts): void {
  if (news.type === "idle") {
    if (!from || jobsOf(hosts[from]).length > 0 || news.memoryBytes <= RETIRE_BYTES) return;
    hosts[from]?.retire();
    hosts[from] = undefined;
    return;
  }
  const job = jobs.get(news.id);
  unpackMoves(news);
  if (news.type === "progress") job?.progress(news.progress, news.best);
  else if (news.type === "done") job?.resolve(news.reply);
  else job?.reject(new Fault(news.message));
}

function lost(started: boolean): void {
  const orphans = jobsOf(hosts.worker);
  hosts.worker = undefined;
  workersStart = started;
  for (const [id, job] of orphans) {
    if (started) job.reject(new Fault(engineMessage("engine-crashed")));
    else submit(id, job);
  }
}

/**
 * Runs one request to its reply, starting the engine if need be. Rejects with a `Fault`, with the signal's
 * reason, or with whatever a listener threw; the last two also free the job.
 */
export function run<K extends RequestKind>(
  kind: K,
  request: RequestOf<K>,
  { signal, onProgress, onImproved, own, onStart }: RunOptions = {},
): Promise<ReplyOf<K>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    lastId += 1;
    const id = lastId;
    const forget = () => {
      jobs.delete(id);
      signal?.removeEventListener("abort", abort);
    };
    const cancel = (reason: unknown) => {
      job.reject(reason);
      job.host?.send({ type: "cancel", id });
    };
    const abort = () => cancel(signal?.reason);
    const order = (type: "pause" | "resume") => {
      job.paused = type === "pause";
      if (jobs.has(id)) job.host?.send({ type, id });
    };
    const job: Job = {
      // A copy, since the job may start after the caller has changed its own.
      request: withStepInRange(structuredClone({ [kind]: request }) as unknown as Request),
      own,
      code: request.code ?? (request as { options?: Sourced }).options?.code,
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
