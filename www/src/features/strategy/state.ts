/** The algorithm that each mode uses. A pick counts in its own mode, and on the boards that it fits. */

import { puzzleOf } from "../../core/shown";
import type { Method, State } from "../../core/state";
import {
  defaultHeuristic,
  findAlgorithm,
  parseAlgorithm,
  propertiesOf,
  type Sourced,
  type Strategy,
  strategyOf,
  type UncheckedStrategy,
  variantOf,
  withoutAlias,
} from "../../engine/catalogue";
import { core } from "../../engine/core";
import { kindOf } from "../../engine/kinds";
import { OWN } from "../../engine/own-function";
import { remembered } from "../../engine/remembered";
import type { Description, HeuristicName, Methods } from "../../engine/types";
import { mazeMovement } from "../../kinds/grid/maze";
import type { Exercise } from "../quiz/question";
import type { quizWords } from "../quiz/words";

/** A search whose rule the quiz can state. */
export type QuizAlgorithm = keyof typeof quizWords.en.algorithmRules;

/** The searches that choose among waiting positions. */
export const CHOOSERS: readonly QuizAlgorithm[] = ["astar", "bfs", "ucs", "best-first"];

/** The algorithms and heuristics that fit a puzzle. */
export const methodsOf = remembered((puzzle: Description): Methods => core.methods(puzzle.text));

/**
 * The one name that the page gives a heuristic on a puzzle. On distinct tiles with no walls, which is
 * what `linear-conflict` fits, `distance` and `matching` equal the Manhattan distance unless cells have costs.
 * For one piece, `matching` is `distance`; and if that steps, `no-walls` is the Manhattan distance.
 */
export function heuristicOn<Name extends string>(puzzle: Description, name: Name): Name | HeuristicName {
  const isTiles = methodsOf(puzzle).heuristics.includes("linear-conflict");
  if (isTiles && !puzzle.board.costs && (name === "distance" || name === "matching")) return "manhattan";
  if (kindOf(puzzle.board) !== "board" && name === "matching") return "distance";
  if (kindOf(puzzle.board) !== "board" && name === "no-walls" && mazeMovement(puzzle.board) === "step")
    return "manhattan";
  return withoutAlias(name);
}

/** The same search, with its heuristic under that name. */
export function strategyOn<Given extends UncheckedStrategy>(puzzle: Description, strategy: Given): Given {
  return strategy.heuristic ? { ...strategy, heuristic: heuristicOn(puzzle, strategy.heuristic) } : strategy;
}

/** What a picker lists: each heuristic that fits, once. */
export function offeredHeuristics(puzzle: Description): HeuristicName[] {
  return methodsOf(puzzle).heuristics.filter((name) => heuristicOn(puzzle, name) === name);
}

/** Those, and the reader's function once there is one. */
export function withOwn(state: State, heuristics: readonly HeuristicName[]): HeuristicName[] {
  return state.picks.own.source === undefined ? [...heuristics] : [...heuristics, OWN];
}

/** A method with the reader's code, if it names their function. */
export function withSource<Given extends Method>({ picks }: State, method: Given): Given & Sourced {
  return method.heuristic === OWN ? { ...method, source: picks.own.source } : method;
}

export function sameMethod(one: Method, other: Method): boolean {
  return (
    one.algorithm === other.algorithm &&
    one.heuristic === other.heuristic &&
    Object.is(one.weight, other.weight) &&
    variantOf(one) === variantOf(other)
  );
}

function askedMethod({ terms, history }: State, mode: "watch" | "search" | "quiz"): Method {
  const link = history.present.terms;
  return ((link?.methodFor ?? mode) === mode && link?.method) || terms.method || {};
}

/** Only an author can have a board solved by anything but `auto`. */
export function solveMethod(state: State): Method {
  return askedMethod(state, "watch");
}

/** The same, as a caption names it. Throws a `Fault` for an unknown name. */
export function solveStrategy(state: State): Strategy {
  const method = solveMethod(state);
  const puzzle = puzzleOf(state);
  const heuristic = method.heuristic ?? methodsOf(puzzle).defaultHeuristic;
  return strategyOn(puzzle, strategyOf(parseAlgorithm(method.algorithm ?? "auto"), { ...method, heuristic }));
}

/**
 * Under the names that were given, which a link or stored work must keep for the other boards.
 * What an author asked for stands even where it does not fit, so that the error can say why.
 */
export function namedMethod(state: State, mode: "search" | "quiz"): Method {
  const asked = askedMethod(state, mode);
  const pick = state.picks[mode];
  const { algorithms, heuristics } = methodsOf(puzzleOf(state));
  return {
    algorithm: algorithms.find((name) => name === pick.algorithm) ?? asked.algorithm,
    heuristic: [...heuristics, OWN].find((name) => name === pick.heuristic) ?? asked.heuristic,
    weight: pick.weight ?? asked.weight,
    treeSearch: pick.treeSearch ?? asked.treeSearch,
    noReopen: pick.noReopen ?? asked.noReopen,
  };
}

/** The same as the page shows it on the board at hand, with the default heuristic if none was named. */
export function pickedMethod(
  state: State,
  mode: "search" | "quiz",
): Method & Sourced & { heuristic: string } {
  const method = namedMethod(state, mode);
  const heuristic = method.heuristic ?? tailoredHeuristic(puzzleOf(state)) ?? defaultHeuristic();
  return withSource(state, { ...method, heuristic: heuristicOn(puzzleOf(state), heuristic) });
}

/** The heuristic that was made for this kind of puzzle, where the general ones say too little, or all. */
export function tailoredHeuristic(puzzle: Description): HeuristicName | undefined {
  return methodsOf(puzzle).heuristics.find((name) => name === "blocking" || name === "no-walls");
}

export function exerciseOf({ picks }: State): Exercise {
  return picks.quiz.exercise ?? "next";
}

/** Only the question of what is taken next has a choice of algorithm. */
export function quizAlgorithm(state: State): QuizAlgorithm {
  const exercise = exerciseOf(state);
  const { algorithm } = namedMethod(state, "quiz");
  const named =
    exercise === "next" ? CHOOSERS.find((name) => name === findAlgorithm(algorithm ?? "")) : undefined;
  return named ?? (exercise === "cut" ? "idastar" : "astar");
}

/** Unless another is named, the heuristic is the one that is usually taught for such a board. */
export function quizStrategy(state: State): UncheckedStrategy {
  const { algorithm: named, heuristic } = namedMethod(state, "quiz");
  if (exerciseOf(state) === "next" && named && !findAlgorithm(named)) return { algorithm: named };
  const algorithm = quizAlgorithm(state);
  if (!propertiesOf(algorithm).informed) return { algorithm };
  const usual: HeuristicName = puzzleOf(state).judges.includes("knights") ? "differences-1" : "distance";
  return withSource(state, {
    algorithm,
    heuristic: heuristic ?? tailoredHeuristic(puzzleOf(state)) ?? usual,
  });
}
