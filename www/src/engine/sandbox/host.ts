// Jobs that use the reader's function. Each piece of code has a sandbox, with an engine of its own.

import { type Code, sameCode } from "../code";
import type { Host } from "../host";
import type { Order, Report } from "../protocol";
import type { Message } from "../types";
import { unpack } from "../unpack";
import { NOTHING_PRINTED, type Printed } from "./printout";
import { Sandbox } from "./sandbox";

/**
 * The function can forge what its worker sends. An array with extra properties would pass for one of Lit's
 * templates, and so become markup; this copy has none.
 */
export function plainCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
  if (Array.isArray(value)) return Array.from(value, plainCopy) as T;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)])) as T;
}

/** A compiled module cannot cross to another origin. Each edit opens a sandbox, so the bytes are unpacked once. */
let wasm: Promise<ArrayBuffer> | undefined;

class SandboxHost implements Host {
  readonly jobs = new Set<number>();
  #running: Sandbox | undefined;
  /** The sandbox that was opened last. It is kept after it has closed, for what it printed. */
  #latest: Sandbox | undefined;

  constructor(
    readonly code: Code,
    private readonly report: (report: Report) => void,
  ) {}

  get printed(): Printed {
    return this.#latest?.printed ?? NOTHING_PRINTED;
  }

  send(order: Order): void {
    if (order.type === "start") {
      this.jobs.add(order.id);
      this.#running ??= this.#open();
    } else if (order.type === "cancel") this.jobs.delete(order.id);
    this.#running?.send(order);
  }

  retire(): void {
    this.#running?.close();
    this.#running = undefined;
  }

  #open(): Sandbox {
    wasm ??= unpack();
    this.#latest = new Sandbox(
      this.code,
      wasm.then((engine) => ({ engine })),
      { hear: (news) => this.#hear(news as Report), stopped: (message) => this.#lose(message) },
    );
    return this.#latest;
  }

  #hear(news: Report): void {
    if (news.type === "idle" && this.jobs.size === 0) this.#running?.rest("idle");
    // It has no say in the jobs of other hosts.
    if (news.type === "idle" || !this.jobs.has(news.id)) return;
    if (news.type !== "progress") this.jobs.delete(news.id);
    this.report(plainCopy(news));
  }

  #lose(message: Message): void {
    const lost = [...this.jobs];
    this.jobs.clear();
    this.retire();
    for (const id of lost) this.report({ type: "failed", id, message });
  }
}

const hosts = new Set<SandboxHost>();

function hostOf(code: Code): SandboxHost | undefined {
  return [...hosts].find((host) => sameCode(host.code, code));
}

/**
 * Gives a host in which the function that this code defines can do no harm. Each edit makes new code,
 * so the hosts that nothing is waiting for are ended here.
 */
export function sandbox(code: Code, report: (report: Report) => void): Host {
  const host = hostOf(code) ?? new SandboxHost(code, report);
  for (const other of hosts) {
    if (other === host || other.jobs.size > 0) continue;
    other.retire();
    hosts.delete(other);
  }
  hosts.add(host);
  return host;
}

/** What this code has printed so far, in all its jobs. */
export function printedBy(code: Code): Printed {
  return hostOf(code)?.printed ?? NOTHING_PRINTED;
}
