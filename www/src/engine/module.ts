// The embedded wasm, compiled once and shared with the worker.

import lzma from "js-lzma";
import packed from "../../generated/packed-wasm.js";
import { engineMessage, Fault } from "./fault";

/** The smallest module with a SIMD type: one function signature, `() -> v128`. */
const SIMD_PROBE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];

let compiled: WebAssembly.Module | undefined;

function unpack(bytes: string): BufferSource {
  // The header gives the unpacked size in its bytes 5 to 8.
  const wasm = new Uint8Array([8, 7, 6, 5].reduce((size, at) => size * 256 + bytes.charCodeAt(at), 0));
  let [read, written] = [0, 0];
  lzma.decompressFile(
    { readByte: () => bytes.charCodeAt(read++) },
    { writeByte: (byte) => (wasm[written++] = byte) },
  );
  return wasm;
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
