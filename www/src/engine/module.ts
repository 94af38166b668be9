// The embedded wasm, compiled once and shared with the worker.

// The build for Node imports its threads, which a browser could not load. This one runs in both.
import { inflateSync } from "fflate/browser";
import packed from "../../generated/packed-wasm.js";
import { engineMessage, Fault } from "./fault";

/** The smallest module with a SIMD type: one function signature, `() -> v128`. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

let compiled: WebAssembly.Module | undefined;

function unpack(text: string): BufferSource {
  // `Uint8Array.from` would make a call for each byte, and this runs before any of it is optimised.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return inflateSync(bytes);
}

export function wasmModule(): WebAssembly.Module {
  try {
    compiled ??= new WebAssembly.Module(unpack(atob(packed)));
    return compiled;
  } catch (cause) {
    // A Content Security Policy blocks compiling but not validating, which tells the two cases apart.
    const lacksSimd = typeof WebAssembly === "object" && !WebAssembly.validate(Uint8Array.from(SIMD_PROBE));
    throw new Fault(engineMessage(lacksSimd ? "no-simd" : "no-wasm"), { cause });
  }
}
