// This thread's one wasm instance. After a trap its memory cannot be trusted, so it is replaced.

import init, { __wbg_reset_state, Engine, initSync } from "../../generated/fewest.js";
import { Fault, faultOf, isMessage } from "./fault";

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

/** Calls into wasm, and throws nothing but a `Fault`. */
export function guarded<T>(call: () => T): T {
  try {
    return call();
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    if (!isMessage(cause)) replaceInstance();
    throw new Fault(faultOf(cause), { cause });
  }
}

export function withEngine<T>(call: (engine: Engine) => T): T {
  return guarded(() => {
    engine ??= new Engine();
    return call(engine);
  });
}
