/** The algorithms and heuristics that a puzzle offers, and the names that the page gives them there. */

import type { UncheckedStrategy } from "../../engine/catalogue";
import { defaultHeuristic, withoutAlias } from "../../engine/catalogue";
import { core } from "../../engine/core";
import { remembered } from "../../engine/remembered";
import type { Description, HeuristicName, Methods } from "../../engine/types";
import { kindOf } from "../../kinds";

export const methodsOf = remembered((puzzle: Description): Methods => core.methods(puzzle.text));

/** Several heuristics may be equal on a puzzle. This gives the one name that the page uses for them all. */
export function heuristicOn<Name extends string>(puzzle: Description, name: Name): Name | HeuristicName {
  const { board } = puzzle;
  return kindOf(board).heuristicNames(board, methodsOf(puzzle).heuristics).get(name) ?? withoutAlias(name);
}

/** Gives a strategy's heuristic the name that it has on a puzzle. */
export function strategyOn<Given extends UncheckedStrategy>(puzzle: Description, strategy: Given): Given {
  return strategy.heuristic ? { ...strategy, heuristic: heuristicOn(puzzle, strategy.heuristic) } : strategy;
}

/** What a menu lists: each heuristic that fits, once. */
export function offeredHeuristics(puzzle: Description): HeuristicName[] {
  return methodsOf(puzzle).heuristics.filter((name) => heuristicOn(puzzle, name) === name);
}

/** The heuristic that was made for this kind of puzzle, where the general ones say too little, or everything. */
export function tailoredHeuristic(puzzle: Description): HeuristicName | undefined {
  return methodsOf(puzzle).heuristics.find((name) =>
    ["blocking", "no-walls", "given", "spanning-tree"].includes(name),
  );
}

/** The heuristic that a menu starts on. */
export function usualHeuristic(puzzle: Description): HeuristicName {
  return tailoredHeuristic(puzzle) ?? defaultHeuristic();
}

/** The heuristic that is usually taught for such a board, which a student can work out by hand. */
export function taughtHeuristic(puzzle: Description): HeuristicName {
  return tailoredHeuristic(puzzle) ?? (puzzle.judges.includes("knights") ? "differences-1" : "distance");
}
