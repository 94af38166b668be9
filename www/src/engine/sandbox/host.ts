// The page's side of the sandbox: a host for each source, which ends its worker if the function does not return.

import { unplaced } from "../fault";
import type { Host } from "../host";
import type { Order, Report } from "../protocol";
import { openFrame, type SandboxFrame } from "./frame";
import type { FromSandbox } from "./protocol";

/** Silence is counted in ticks, so that a computer's sleep is not taken for an endless loop. */
const TICK_MS = 500;
const MOST_TICKS = { starting: 20, working: 8, idle: 120 };

/**
 * The function can forge what its worker sends. An array with extra properties would pass for one of Lit's
 * templates, and so become markup; this copy has none.
 */
export function plainCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  if (Array.isArray(value)) return Array.from(value, plainCopy) as T;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)])) as T;
}

class SandboxHost implements Host {
  readonly jobs = new Set<number>();
  #frame: SandboxFrame | undefined;
  #phase: keyof typeof MOST_TICKS = "starting";
  #ticks = 0;
  #timer: number | undefined;

  constructor(
    private readonly source: string,
    private readonly report: (report: Report) => void,
  ) {}

  send(order: Order): void {
    if (order.type === "start") {
      this.jobs.add(order.id);
      this.#frame ??= this.#open();
    } else if (order.type === "cancel") this.jobs.delete(order.id);
    if (this.#phase === "idle") this.#enter("working");
    this.#frame?.port.postMessage(order);
  }

  retire(): void {
    clearInterval(this.#timer);
    this.#frame?.close();
    this.#frame = undefined;
  }

  #open(): SandboxFrame {
    const frame = openFrame(this.source);
    frame.port.onmessage = ({ data }: MessageEvent<FromSandbox>) => this.#hear(data);
    this.#enter("starting");
    this.#timer = window.setInterval(() => this.#tick(), TICK_MS);
    return frame;
  }

  #enter(phase: keyof typeof MOST_TICKS): void {
    this.#phase = phase;
    this.#ticks = 0;
  }

  #hear(news: FromSandbox): void {
    const isIdle = news !== "alive" && news.type === "idle" && this.jobs.size === 0;
    this.#enter(isIdle ? "idle" : "working");
    // It has no say in the jobs of other hosts.
    if (news === "alive" || news.type === "idle" || !this.jobs.has(news.id)) return;
    if (news.type !== "progress") this.jobs.delete(news.id);
    this.report(plainCopy(news));
  }

  #tick(): void {
    this.#ticks += 1;
    if (this.#ticks < MOST_TICKS[this.#phase]) return;
    const code = this.#phase === "starting" ? "sandbox-blocked" : "heuristic-endless";
    const message = unplaced(code, `${(this.#ticks * TICK_MS) / 1000}`);
    const lost = [...this.jobs];
    this.jobs.clear();
    this.retire();
    for (const id of lost) this.report({ type: "failed", id, message });
  }
}

const hosts = new Map<string, SandboxHost>();

/**
 * Gives a host in which the function that this source defines can do no harm. Each edit makes a new source,
 * so the hosts that nothing is waiting for are ended here.
 */
export function sandbox(source: string, report: (report: Report) => void): Host {
  for (const [other, host] of hosts) {
    if (other === source || host.jobs.size > 0) continue;
    host.retire();
    hosts.delete(other);
  }
  const host = hosts.get(source) ?? new SandboxHost(source, report);
  hosts.set(source, host);
  return host;
}
