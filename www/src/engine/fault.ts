import type { Message } from "./types";

/** A refusal by the engine, or its failure. `detail` is data, for the page to put into words. */
export class Fault extends Error {
  readonly detail: Message;

  constructor(detail: Message, options?: ErrorOptions) {
    super(detail.code, options);
    this.name = "Fault";
    this.detail = detail;
  }
}

/** A message that has no place in any input. */
export function unplaced(code: string, ...values: string[]): Message {
  return { code, line: null, column: null, values };
}

/** A message about the engine itself. */
export function engineMessage(code: "engine-crashed" | "no-simd" | "no-wasm"): Message {
  return unplaced(code);
}

/** Whether a text was refused only because it does not say which of its readings is meant. */
export function isQuestion({ code }: Message): boolean {
  return code === "which-reading";
}

export function isMessage(value: unknown): value is Message {
  if (typeof value !== "object" || value === null) return false;
  return "code" in value && typeof value.code === "string" && "values" in value;
}

/** One error may pass through several catches, as when a task and its caller both look at it. */
const reported = new WeakSet<object>();

/** Hands a bug to the page's error handlers and its console, as if nothing had caught it. */
function reportBug(error: unknown): void {
  if (error instanceof Object) {
    if (reported.has(error)) return;
    reported.add(error);
  }
  // Node has no `reportError`.
  (globalThis.reportError ?? console.error)(error);
}

/**
 * What to tell the reader about anything that was caught. Whatever is not the engine's is a bug in the
 * page, and is reported as one, so do not ask about an error that is expected, such as an abort.
 */
export function faultOf(error: unknown): Message {
  if (error instanceof Fault) return error.detail;
  if (isMessage(error)) return error;
  reportBug(error);
  return unplaced("page-error");
}

/** What some work gives, or else the `Fault` that it throws. */
export function attempt<Value>(work: () => Value): Value | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
