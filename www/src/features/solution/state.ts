import { isSecret } from "../../core/answer/secrecy";
import { viewingOf, withViewing } from "../../core/progress";
import type { Action, StepCounter } from "../../core/state";
import type { Move } from "../../kinds/grid/squares";

/** A step past the start shows the solution, so going there asks for it. Only the reader can uncover a challenge. */
export const solutionStep: StepCounter = {
  of: (state) => viewingOf(state).watchStep ?? 0,
  goTo: (watchStep) => (state) => {
    const asks = watchStep > 0 && !isSecret(state);
    return withViewing(state, { watchStep, ...(asks && { asked: true }) });
  },
};

/** Records the solution that the playhead is part of the way along, if it is. */
export function watchSolution(watched: readonly Move[] | undefined): Action {
  return (state) => (watched === viewingOf(state).watched ? state : withViewing(state, { watched }));
}
