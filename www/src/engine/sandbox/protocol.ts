// What the page and a sandbox's worker say to each other.
//
// A student's function shares its worker, and so can forge all that the worker says. A worker is therefore used in one
// of two ways. For code that the reader has written or accepted (host.ts) it has an engine, and the page believes a
// plain copy of its replies. For marking (tabulator.ts) it has no engine, and the page believes nothing but one number
// for each state.

import type { Code } from "../code";
import type { Report } from "../protocol";
import type { Message } from "../types";

/** The steps between the open cells of a level. */
export interface StepTable {
  /** Each cell's number, by row and column. A wall has none. */
  readonly numbers: readonly (readonly (number | undefined)[])[];
  /** A row for each cell's number. -1 stands where there is no way. */
  readonly steps: readonly Int16Array[];
}

/** All that a function may know of a puzzle, for a sandbox that has no engine to ask. */
export interface PuzzleFacts {
  readonly goal: string;
  readonly steps: StepTable | undefined;
  /** The built-ins whose values come with each state. Without them, `estimate` is off. */
  readonly estimates: readonly string[] | undefined;
}

export interface StateFacts {
  readonly cells: string;
  readonly estimates: readonly number[];
}

/** A worker either runs jobs on an engine of its own, or has no engine and only gives values for lists of states. */
export type Purpose = { readonly engine: ArrayBuffer } | { readonly facts: PuzzleFacts };

/** The first message to the sandbox's worker. It comes with the port for all the others. */
export type Opening = Purpose & { readonly code: Code; readonly interpreter: ArrayBuffer | undefined };

/** The answer to a list of states. */
export type Tabulated =
  | { readonly type: "values"; readonly values: readonly number[] }
  | { readonly type: "refused"; readonly message: Message };

/** `"alive"` comes first, and then now and then while the function keeps returning. `"unfit"` comes in its place. */
export type FromSandbox =
  "alive" | "unfit" | { readonly type: "printed"; readonly text: string } | Report | Tabulated;
