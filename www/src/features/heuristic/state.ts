/** The reader's own heuristic, and the code that a link offers in its place. */

import { pick } from "../../core/choosing";
import type { Action, State } from "../../core/state";
import { defaultHeuristic } from "../../engine/catalogue";
import { OWN } from "../../engine/own-function";
import { namedMethod } from "../strategy/state";

const MOST_EARLIER = 20;

export function typeSource(source: string): Action {
  return (state) => (source === state.picks.own.source ? state : pick("own", { source })(state));
}

/** Puts other code in place of the reader's. Theirs is kept, unless it is one of the `examples`. */
export function replaceSource(source: string, examples: readonly string[]): Action {
  return (state) => {
    const { source: replaced = "", earlier = [] } = state.picks.own;
    const kept = [replaced, ...earlier].filter(
      (old) => old.trim() && old !== source && !examples.includes(old),
    );
    return pick("own", { source, earlier: [...new Set(kept)].slice(0, MOST_EARLIER), offered: undefined })(
      state,
    );
  };
}

/** Takes in code that the reader wrote in another tab: as their function if they have none here, and else beside it. */
export function adoptSource(other: string | undefined): Action {
  return (state) => {
    const { source, earlier = [] } = state.picks.own;
    if (!other || other === source || earlier.includes(other)) return state;
    return pick(
      "own",
      source === undefined ? { source: other } : { earlier: [other, ...earlier].slice(0, MOST_EARLIER) },
    )(state);
  };
}

/** Code that the reader has already needs no asking. */
export function offerSource(offered: string | undefined): Action {
  return (state) => pick("own", { offered: offered === state.picks.own.source ? undefined : offered })(state);
}

/** A mode that the link had pointed at its code goes back to the default. */
export const declineSource: Action = (state) => {
  const unpick = (sofar: State, mode: "search" | "quiz"): State =>
    namedMethod(sofar, mode).heuristic === OWN ? pick(mode, { heuristic: defaultHeuristic() })(sofar) : sofar;
  const declined = unpick(unpick(pick("own", { offered: undefined })(state), "search"), "quiz");
  return state.picks.audit.rival === OWN ? pick("audit", { rival: undefined })(declined) : declined;
};
