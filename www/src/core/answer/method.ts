/** The method that finds the answer, which only an author can choose. */

import { variantOf } from "../../engine/catalogue";
import { amended, withViewing } from "../progress";
import type { Action, Method, ModeName, State } from "../state";

export function sameMethod(one: Method, other: Method): boolean {
  return (
    one.algorithm === other.algorithm &&
    one.heuristic === other.heuristic &&
    Object.is(one.weight, other.weight) &&
    one.ties === other.ties &&
    variantOf(one) === variantOf(other)
  );
}

/** The method that the link or the attributes ask for in a mode. */
export function askedMethod({ author, history }: State, mode: ModeName): Method {
  const { link } = history.present;
  return ((link?.methodFor ?? mode) === mode && link?.method) || author.method || {};
}

export function solveMethod(state: State): Method {
  return askedMethod(state, "watch");
}

/** Gives up the method that a link named, and so finds the shortest solution. */
export const dropLinkMethod: Action = (state) => {
  const link = { ...state.history.present.link, method: undefined };
  return withViewing(amended(state, { link }), { watchStep: 0, watched: undefined });
};
