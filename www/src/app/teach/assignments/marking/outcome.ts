import type { Message } from "../../../../engine/types";
import { exactly } from "../../../../i18n/table";
import type { TraceField } from "../answers/states";
import type { ClaimName } from "../format/answer";

/** What marking finds in one answer. */

/** The first thing that is wrong with an answer. `at` counts moves or steps from 0. */
export type Mistake =
  | { readonly is: "blank" }
  /** The student's copy of the assignment did not have this question, as it now is. */
  | { readonly is: "not-set" }
  | { readonly is: "unreadable"; readonly at?: number; readonly message: Message }
  | { readonly is: "illegal"; readonly at: number; readonly message: Message }
  | { readonly is: "unfinished" | "has-solution" | "no-solution" }
  | { readonly is: "longer"; readonly by: number }
  | { readonly is: "state" | "short" | "overlong"; readonly at: number }
  | { readonly is: "value"; readonly at: number; readonly field: TraceField }
  | { readonly is: "path" }
  | { readonly is: "claim" | "counterexample" | "refuted"; readonly claim: ClaimName }
  | { readonly is: "failed"; readonly message: Message }
  | { readonly is: "slow"; readonly expanded: number };

export interface Outcome {
  readonly marks: number;
  /** An answer with no mistake is right. */
  readonly mistake?: Mistake | undefined;
}

/** A part of a question's marks, rounded down to a hundredth so that no wrong answer gets them all. */
export function partOf(marks: number, right: number, all: number): number {
  return right === all ? marks : Math.floor(exactly((100 * marks * right) / all)) / 100;
}

export function noMarks(mistake: Mistake): Outcome {
  return { marks: 0, mistake };
}
