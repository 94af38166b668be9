/** The search that Search and Quiz each use. A choice counts in its own mode, and on the boards that it fits. */

import { askedMethod, sameMethod, solveMethod } from "../../core/answer/method";
import { choicesOf, forgetChoices, setAuthorSettings, settingsOf } from "../../core/choosing";
import { withViewing } from "../../core/progress";
import { puzzleOf } from "../../core/shown";
import type { Action, Method, State } from "../../core/state";
import type { Sourced, Strategy } from "../../engine/catalogue";
import { findAlgorithm, parseAlgorithm, strategyOf, withoutAlias } from "../../engine/catalogue";
import { OWN } from "../../engine/own-function";
import type { HeuristicName } from "../../engine/types";
import { hasGrid } from "../../kinds";
import { heuristicOn, methodsOf, strategyOn, usualHeuristic } from "./heuristics";

declare module "../../core/state" {
  interface Choices {
    readonly search: Method;
    readonly quiz: Method;
  }
}

const STRATEGY_MODES = ["search", "quiz"] as const;
type StrategyMode = (typeof STRATEGY_MODES)[number];

/** All that can be chosen of a search. */
export const STRATEGY_PARTS = [
  "algorithm",
  "heuristic",
  "weight",
  "ties",
  "treeSearch",
  "noReopen",
  "earlyGoal",
] as const;

/** Adds the reader's own heuristic to a list, once they have written one. */
export function withOwn(state: State, heuristics: readonly HeuristicName[]): HeuristicName[] {
  const hasOwn = settingsOf(state, "own").code !== undefined && hasGrid(puzzleOf(state).board);
  return hasOwn ? [...heuristics, OWN] : [...heuristics];
}

/** Adds the reader's code to a method that names their heuristic. */
export function withSource<Given extends Method>(state: State, method: Given): Given & Sourced {
  return method.heuristic === OWN ? { ...method, code: settingsOf(state, "own").code } : method;
}

/** The method that finds the answer, as a caption names it. Throws a `Fault` for an unknown name. */
export function solveStrategy(state: State): Strategy {
  const method = solveMethod(state);
  const puzzle = puzzleOf(state);
  const heuristic = method.heuristic ?? methodsOf(puzzle).defaultHeuristic;
  return strategyOn(puzzle, strategyOf(parseAlgorithm(method.algorithm ?? "auto"), { ...method, heuristic }));
}

/**
 * The method of a mode, under the names that were given, since those names must also serve on other boards.
 * What an author asked for stands even where it does not fit, so that the error can say why.
 */
export function namedMethod(state: State, mode: StrategyMode): Method {
  const asked = askedMethod(state, mode);
  const chosen = choicesOf(state, mode);
  const { algorithms, heuristics, ties } = methodsOf(puzzleOf(state));
  const algorithm = findAlgorithm(chosen.algorithm ?? "");
  const heuristic = withoutAlias(chosen.heuristic ?? "");
  return {
    algorithm: algorithms.find((name) => name === algorithm) ?? asked.algorithm,
    heuristic: [...heuristics, OWN].find((name) => name === heuristic) ?? asked.heuristic,
    weight: chosen.weight ?? asked.weight,
    treeSearch: chosen.treeSearch ?? asked.treeSearch,
    noReopen: chosen.noReopen ?? asked.noReopen,
    earlyGoal: chosen.earlyGoal ?? asked.earlyGoal,
    // An empty name stands for the puzzle's usual order.
    ties: chosen.ties === "" ? undefined : (ties.find((name) => name === chosen.ties) ?? asked.ties),
  };
}

/** The method of a mode as the page shows it on the board at hand, with the usual heuristic if none was named. */
export function pickedMethod(state: State, mode: StrategyMode): Method & Sourced & { heuristic: string } {
  const method = namedMethod(state, mode);
  const puzzle = puzzleOf(state);
  const heuristic = heuristicOn(puzzle, method.heuristic ?? usualHeuristic(puzzle));
  return withSource(state, { ...method, heuristic });
}

/** An attribute that is set overrules what the reader had chosen. The solution on show was another method's. */
export function setMethod(method: Method): Action {
  return (state) => {
    const unchosen = forgetChoices(STRATEGY_MODES)(state);
    if (sameMethod(method, state.author.method ?? {})) return unchosen;
    return withViewing(setAuthorSettings({ method })(unchosen), { watched: undefined });
  };
}
