// Python's interpreter, which only the app has, and which it loads when it is first needed.

import { Fault, unplaced } from "../fault";
import { unpack } from "../unpack";

/** The interpreter as text. It runs nowhere but in a sandbox. */
export interface PackedPython {
  /** The whole script of the sandbox's worker. */
  readonly script: string;
  /** Base64 of gzip. */
  readonly wasm: string;
}

export interface Interpreter {
  readonly script: string;
  readonly wasm: ArrayBuffer;
}

let load: (() => Promise<PackedPython | undefined>) | undefined;
let unpacked: Interpreter | undefined;

/** Says where the interpreter comes from. `loader` gives nothing if it could not be loaded. */
export function offerPython(loader: () => Promise<PackedPython | undefined>): void {
  load = loader;
}

/** Rejects with a `Fault` if there is no interpreter. The next call tries again. */
export async function loadPython(): Promise<Interpreter> {
  if (unpacked) return unpacked;
  if (!load) throw new Fault(unplaced("python-not-here"));
  const packed = await load();
  if (!packed) throw new Fault(unplaced("python-missing"));
  unpacked = { script: packed.script, wasm: await unpack(packed.wasm) };
  return unpacked;
}
