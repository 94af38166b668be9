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
export interface Printer {
  print(text: string): void;
  /** Whether anything more would be left out. */
  isFull(): boolean;
}

/** Makes a worker ready for a language. It gets the wasm of the language's interpreter, if that has one. */
export type StartLanguage = (
  printer: Printer,
  interpreter: ArrayBuffer | undefined,
) => Compiler | Promise<Compiler>;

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

export function outOfMemory(line: number | null): Fault {
  return mistake("heuristic-memory", `${MOST_MEGABYTES}`, line);
}
