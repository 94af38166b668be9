/** The reader's own heuristic, and the code that a link offers in its place. */

import { changeSettings, choicesOf, chooseByLink } from "../../core/choosing";
import type { Action, State } from "../../core/state";
import { defaultHeuristic } from "../../engine/catalogue";
import { OWN } from "../../engine/own-function";
import { ownHeuristicOf } from "../strategy/own";
import { namedMethod } from "../strategy/state";

const MOST_EARLIER = 20;

export function typeSource(source: string): Action {
  return (state) =>
    source === ownHeuristicOf(state).source ? state : changeSettings("own", { source })(state);
}

/** Puts other code in place of the reader's. Theirs is kept, unless it is one of the `examples`. */
export function replaceSource(source: string, examples: readonly string[]): Action {
  return (state) => {
    const { source: replaced = "", earlier = [] } = ownHeuristicOf(state);
    const kept = [replaced, ...earlier].filter(
      (old) => old.trim() && old !== source && !examples.includes(old),
    );
    return changeSettings("own", {
      source,
      earlier: [...new Set(kept)].slice(0, MOST_EARLIER),
      offered: undefined,
    })(state);
  };
}

/** Takes in code that the reader wrote in another tab: as their function if they have none here, and else beside it. */
export function adoptSource(other: string | undefined): Action {
  return (state) => {
    const { source, earlier = [] } = ownHeuristicOf(state);
    if (!other || other === source || earlier.includes(other)) return state;
    return changeSettings(
      "own",
      source === undefined ? { source: other } : { earlier: [other, ...earlier].slice(0, MOST_EARLIER) },
    )(state);
  };
}

/** Code that the reader has already needs no asking. */
export function offerSource(offered: string | undefined): Action {
  return (state) =>
    changeSettings("own", { offered: offered === ownHeuristicOf(state).source ? undefined : offered })(state);
}

/** Refuses a link's code. Whatever the link had pointed at that code goes back to the default. */
export const declineSource: Action = (state) => {
  const unpick = (sofar: State, mode: "search" | "quiz"): State => {
    const method = namedMethod(sofar, mode);
    return method.heuristic === OWN
      ? chooseByLink(mode, { ...method, heuristic: defaultHeuristic() })(sofar)
      : sofar;
  };
  const declined = unpick(unpick(changeSettings("own", { offered: undefined })(state), "search"), "quiz");
  return choicesOf(state, "audit").rival === OWN ? chooseByLink("audit", {})(declined) : declined;
};

/** All the code that the reader has written: their heuristic, and then its earlier versions. */
export function ownSources(state: State): string[] {
  const { source, earlier = [] } = ownHeuristicOf(state);
  return source === undefined ? [...earlier] : [source, ...earlier];
}
