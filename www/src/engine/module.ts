// The embedded wasm, compiled once and shared with the worker.

import { defer } from "./defer";
import { engineMessage, Fault } from "./fault";
import { instantiateLater } from "./instance";
import { unpack } from "./unpack";

/** The smallest module with a SIMD type: one function signature, `() -> v128`. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

let starting: Promise<void> | undefined;
let outcome: WebAssembly.Module | Fault | undefined;

function isBrowserTooOld(): boolean {
  if (typeof WebAssembly !== "object") return false;
  // A Content Security Policy blocks compiling but not validating, which tells the two cases apart.
  return typeof DecompressionStream === "undefined" || !WebAssembly.validate(Uint8Array.from(SIMD_PROBE));
}

async function start(): Promise<void> {
  try {
    // Unpacking gets a task of its own, apart from loading the script.
    await new Promise<void>(defer);
    const module = await WebAssembly.compile(await unpack());
    await instantiateLater(module);
    outcome = module;
  } catch (cause) {
    outcome = new Fault(engineMessage(isBrowserTooOld() ? "no-simd" : "no-wasm"), { cause });
  }
}

/** The promise never rejects. Once it has resolved, calls to the engine either work or throw the `Fault` that says why not. */
export function startEngine(): Promise<void> {
  starting ??= start();
  return starting;
}

/** Whether `startEngine` has resolved. */
export function engineHasStarted(): boolean {
  return outcome !== undefined;
}

/** The module, of which this thread has an instance. Throws a `Fault` if it could not be started. */
export function wasmModule(): WebAssembly.Module {
  if (outcome === undefined) throw new Error("The engine was called before startEngine() had resolved");
  if (outcome instanceof Fault) throw outcome;
  return outcome;
}
