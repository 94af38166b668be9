// Gets a function's values from a sandbox that has no engine. Nothing else that the sandbox says is believed.

import type { Code } from "../code";
import { Fault, isMessage, unplaced } from "../fault";
import { isHeuristicValue } from "../own-function";
import type { Message } from "../types";
import type { Printed } from "./printout";
import type { PuzzleFacts, StateFacts } from "./protocol";
import { Sandbox } from "./sandbox";

/** The code is at fault, and not the page or the browser. */
export class CodeFault extends Fault {}

/** The messages that a worker may give. */
const MISTAKES = /^(source-[a-z-]+|heuristic-(threw|value|estimate|memory)|estimate-off)$/;
const LONGEST_VALUE = 400;

function placeIn(value: unknown): number | null {
  return Number.isSafeInteger(value) && Number(value) > 0 ? Number(value) : null;
}

function mistakeIn(message: unknown): Message {
  if (!isMessage(message) || !MISTAKES.test(message.code) || !Array.isArray(message.values))
    return unplaced("heuristic-garbled");
  const values = message.values
    .slice(0, 2)
    .map((value: unknown) => (typeof value === "string" ? value.slice(0, LONGEST_VALUE) : ""));
  return { code: message.code, line: placeIn(message.line), column: placeIn(message.column), values };
}

/** Throws a `CodeFault` unless a reply holds one sound value for each state. */
export function valuesIn(reply: { values?: unknown; message?: unknown }, count: number): number[] {
  const { values } = reply;
  // The copy has no holes, which `every` would pass over.
  const copy: unknown[] = Array.isArray(values) && values.length === count ? Array.from(values) : [];
  if (copy.length === count && copy.every(isHeuristicValue)) return copy;
  throw new CodeFault(mistakeIn(reply.message));
}

/** One function, alone in a fresh sandbox until `close`. */
export class Tabulator {
  readonly #sandbox: Sandbox;
  #waiting: { resolve(reply: object): void; reject(reason: unknown): void } | undefined;
  #end: { readonly reason: unknown } | undefined;

  constructor(code: Code, facts: PuzzleFacts, mostSeconds: number) {
    const listener = {
      hear: (reply: object) => this.#waiting?.resolve(reply),
      stopped: (message: Message, started: boolean) =>
        this.close(started ? new CodeFault(message) : new Fault(message)),
    };
    this.#sandbox = new Sandbox(code, { facts }, listener, mostSeconds);
  }

  get printed(): Printed {
    return this.#sandbox.printed;
  }

  /** Takes one list at a time. Rejects with a `CodeFault`, with another `Fault`, or with the reason given to `close`. */
  async valuesAt(states: readonly StateFacts[]): Promise<number[]> {
    if (this.#end) throw this.#end.reason;
    const reply = await new Promise<object>((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#sandbox.send(states);
    });
    this.#sandbox.rest("waiting");
    return valuesIn(reply, states.length);
  }

  close(reason?: unknown): void {
    this.#end ??= { reason };
    this.#sandbox.close();
    this.#waiting?.reject(reason);
  }
}
