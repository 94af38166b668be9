import type { Report } from "../protocol";

/** The first message to the sandbox's worker. It comes with the port for all the others. */
export interface Opening {
  readonly wasm: ArrayBuffer;
  readonly source: string;
}

/** `"alive"` comes first, and then now and then while the function keeps returning. */
export type FromSandbox = "alive" | Report;
