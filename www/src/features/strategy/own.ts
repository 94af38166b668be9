import { settingsOf } from "../../core/choosing";
import type { State } from "../../core/state";
import type { Code } from "../../engine/code";

/** The reader's own heuristic, which any search can use. features/heuristic/ is where it is written. */
export interface OwnHeuristic {
  readonly code?: Code | undefined;
  /** The code that an example, a link or a change of language has replaced, the latest first. */
  readonly earlier?: readonly Code[] | undefined;
  /** The code of a link. It does not run until the reader takes it as theirs. */
  readonly offered?: Code | undefined;
}

declare module "../../core/state" {
  interface Settings {
    readonly own: OwnHeuristic;
  }
}

export function ownHeuristicOf(state: State): OwnHeuristic {
  return settingsOf(state, "own");
}
