// The interpreters that are compiled to wasm. Only the app has them, and it loads each when it is first needed.

import { Fault, unplaced } from "../fault";
import { unpack } from "../unpack";

/** Each is the extra of that name. */
export const INTERPRETERS = ["python", "quickjs"] as const;
export type InterpreterName = (typeof INTERPRETERS)[number];

const TITLES: Readonly<Record<InterpreterName, string>> = { python: "Python", quickjs: "QuickJS" };

/** An interpreter as text. It runs nowhere but in a sandbox. */
export interface PackedInterpreter {
  /** The whole script of the sandbox's worker. */
  readonly script: string;
  /** Base64 of gzip. */
  readonly wasm: string;
}

export interface Interpreter {
  readonly script: string;
  readonly wasm: ArrayBuffer;
}

/** Gives nothing if the interpreter could not be loaded. */
type Loader = (name: InterpreterName) => Promise<PackedInterpreter | undefined>;

let load: Loader | undefined;
const unpacked: Partial<Record<InterpreterName, Interpreter>> = {};

/** Says where the interpreters come from. */
export function offerInterpreters(loader: Loader): void {
  load = loader;
}

export function missingInterpreter(name: InterpreterName): Fault {
  return new Fault(unplaced("interpreter-missing", TITLES[name], `${name}.js`));
}

/** Rejects with a `Fault` if there is no such interpreter. The next call tries again. */
export async function loadInterpreter(name: InterpreterName): Promise<Interpreter> {
  const known = unpacked[name];
  if (known) return known;
  // Only the app judges code, so Python is the only one that is asked for elsewhere.
  if (!load) throw new Fault(unplaced("python-not-here"));
  const packed = await load(name);
  if (!packed) throw missingInterpreter(name);
  unpacked[name] = { script: packed.script, wasm: await unpack(packed.wasm) };
  return unpacked[name];
}
