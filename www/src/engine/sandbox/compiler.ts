// What the sandbox needs of a language.

import { Fault } from "../fault";
import type { Evaluate } from "../own-function";

export interface Compiled {
  readonly evaluate: Evaluate;
  lineOf(thrown: unknown): number | null;
}

/** Runs a source. Throws a `Fault` unless it defines a function `h`. */
export type Compiler = (source: string) => Compiled;

/** Takes what the code prints, as it comes. */
export type Print = (text: string) => void;

/** What Python's script gives the worker. */
export type StartPython = (wasm: ArrayBuffer, print: Print) => Promise<Compiler>;

/** The memory that a function may hold. */
export const MOST_MEGABYTES = 256;

export function mistake(
  code: string,
  detail: string,
  line: number | null,
  column: number | null = null,
): Fault {
  return new Fault({ code, line, column, values: [detail] });
}
