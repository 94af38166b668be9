import { settingsOf } from "../../core/choosing";
import type { State } from "../../core/state";

/** The reader's own heuristic, which any search can use. features/heuristic/ is where it is written. */
export interface OwnHeuristic {
  readonly source?: string | undefined;
  /** The code that an example or a link has replaced, the latest first. */
  readonly earlier?: readonly string[] | undefined;
  /** The code of a link. It does not run until the reader takes it as theirs. */
  readonly offered?: string | undefined;
}

declare module "../../core/state" {
  interface Settings {
    readonly own: OwnHeuristic;
  }
}

export function ownHeuristicOf(state: State): OwnHeuristic {
  return settingsOf(state, "own");
}
