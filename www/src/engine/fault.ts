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

/** A message about the engine itself, which has no place in any input. */
export function engineMessage(code: "engine-crashed" | "no-simd" | "no-wasm"): Message {
  return { code, line: null, column: null, values: [] };
}

export function isMessage(value: unknown): value is Message {
  if (typeof value !== "object" || value === null) return false;
  return "code" in value && typeof value.code === "string" && "values" in value;
}

/** What went wrong, for anything that was caught. */
export function faultOf(error: unknown): Message {
  if (error instanceof Fault) return error.detail;
  return isMessage(error) ? error : engineMessage("engine-crashed");
}
