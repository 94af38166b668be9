/** The algorithm that each mode uses. A pick counts in its own mode, and on the boards that it fits. */

import { findAlgorithm, propertiesOf, type UncheckedChoice } from "../engine/catalogue";
import { core } from "../engine/core";
import type { Description, HeuristicName, Methods } from "../engine/types";
import type { quizWords } from "../i18n/quiz";
import type { Exercise } from "../model/question";
import { puzzleOf } from "./shown";
import type { Method, State } from "./state";

/** A search whose rule the quiz can state. */
export type QuizAlgorithm = keyof typeof quizWords.en.algorithmRules;

/** The searches that choose among waiting positions. */
export const CHOOSERS: readonly QuizAlgorithm[] = ["astar", "bfs", "best-first"];

const fitting = new WeakMap<Description, Methods>();

/** The algorithms and heuristics that fit a puzzle. */
export function methodsOf(puzzle: Description): Methods {
  const methods = fitting.get(puzzle) ?? core.methods(puzzle.text);
  fitting.set(puzzle, methods);
  return methods;
}

export function sameMethod(one: Method, other: Method): boolean {
  return (
    one.algorithm === other.algorithm &&
    one.heuristic === other.heuristic &&
    Object.is(one.weight, other.weight)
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

/** What an author asked for stands even where it does not fit, so that the error can say why. */
export function pickedMethod(state: State, mode: "search" | "quiz"): Method {
  const asked = askedMethod(state, mode);
  const pick = state.picks[mode];
  const { algorithms, heuristics } = methodsOf(puzzleOf(state));
  return {
    algorithm: algorithms.find((name) => name === pick.algorithm) ?? asked.algorithm,
    heuristic: heuristics.find((name) => name === pick.heuristic) ?? asked.heuristic,
    weight: pick.weight ?? asked.weight,
  };
}

export function exerciseOf({ picks }: State): Exercise {
  return picks.quiz.exercise ?? "next";
}

/** Only the question of what is taken next has a choice of algorithm. */
export function quizAlgorithm(state: State): QuizAlgorithm {
  const exercise = exerciseOf(state);
  const { algorithm } = pickedMethod(state, "quiz");
  const named = exercise === "next" ? CHOOSERS.find((name) => name === algorithm) : undefined;
  return named ?? (exercise === "cut" ? "idastar" : "astar");
}

/** Unless another is named, the heuristic is the one that is usually taught for such a board. */
export function quizChoice(state: State): UncheckedChoice {
  const { algorithm: named, heuristic } = pickedMethod(state, "quiz");
  if (exerciseOf(state) === "next" && named && !findAlgorithm(named)) return { algorithm: named };
  const algorithm = quizAlgorithm(state);
  if (!propertiesOf(algorithm).informed) return { algorithm };
  const usual: HeuristicName = puzzleOf(state).judges.includes("knights") ? "differences-1" : "distance";
  return { algorithm, heuristic: heuristic ?? usual };
}
