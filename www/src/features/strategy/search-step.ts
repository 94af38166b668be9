/** How far the search on show has got. All the views of Search share this step. */

import { choose } from "../../core/choosing";
import { viewingOf, withViewing } from "../../core/progress";
import type { Action, Method, StepCounter } from "../../core/state";

declare module "../../core/state" {
  interface Viewing {
    readonly searchStep?: number | undefined;
  }
}

export const searchStep: StepCounter = {
  of: (state) => viewingOf(state).searchStep ?? 0,
  goTo: (step) => (state) => withViewing(state, { searchStep: step }),
};

/** Another search starts from its beginning. */
export function pickSearch(change: Method): Action {
  return (state) => searchStep.goTo(0)(choose("search", change)(state));
}
