// This thread's one wasm instance. After a trap its memory cannot be trusted, so it is replaced.

import init, { __wbg_reset_state, Engine, initSync } from "../../generated/fewest.js";
import { engineMessage, Fault, isMessage } from "./fault";

let source: WebAssembly.Module | undefined;
let engine: Engine | undefined;
let replacements = 0;

/** For the worker, which must be ready for the order that follows the module. */
export function instantiate(module: WebAssembly.Module): void {
  initSync({ module });
  source = module;
}

/** For the page's thread, which has other things to do. */
export async function instantiateLater(module: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: module });
  source = module;
}

/** Drops the instance, with its memory and every job in it. */
export function replaceInstance(): void {
  engine = undefined;
  replacements += 1;
  if (source) __wbg_reset_state();
}

/** Changes whenever the instance is replaced. */
export const generation = (): number => replacements;

/** Once instantiated, `initSync` only hands back the current instance's exports. */
export const memoryBytes = (): number => (source ? initSync({ module: source }).memory.buffer.byteLength : 0);

/** A full stack is no `RuntimeError`: it is a `RangeError`, or in Firefox an `InternalError`. */
function isTrap(error: unknown): boolean {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return true;
  return error instanceof Error && error.name === "InternalError";
}

function crash(cause: unknown): Fault {
  replaceInstance();
  return new Fault(engineMessage("engine-crashed"), { cause });
}

/** Calls into wasm. A refusal or a trap is thrown as a `Fault`; the caller's own mistake, as it is. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (isMessage(cause)) throw new Fault(cause);
    throw isTrap(cause) ? crash(cause) : cause;
  }
}

/**
 * Calls the engine that holds the jobs, and throws nothing but a `Fault`. Any exception that passes
 * through one of its methods leaves it borrowed for good, so here each of them is a crash.
 */
export function withEngine<T>(call: (engine: Engine) => T): T {
  try {
    engine ??= new Engine();
    return call(engine);
  } catch (cause) {
    throw isMessage(cause) ? new Fault(cause) : crash(cause);
  }
}
