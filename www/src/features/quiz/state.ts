/** The exercise on show, the search that it asks about, and the reader's marks. */

import { changeSettings, settingsOf } from "../../core/choosing";
import { progressOf, withProgress } from "../../core/progress";
import { puzzleOf } from "../../core/shown";
import type { Action, State, StepCounter } from "../../core/state";
import type { UncheckedStrategy } from "../../engine/catalogue";
import { findAlgorithm, propertiesOf, strategyOf, switchesOf, variantOf } from "../../engine/catalogue";
import type { AnyBoard } from "../../engine/types";
import { hasGrid } from "../../kinds";
import { gameStep } from "../play/state";
import { taughtHeuristic } from "../strategy/heuristics";
import { namedMethod, withSource } from "../strategy/state";
import type { Exercise } from "./question";
import { EXERCISES } from "./question";
import type { quizWords } from "./words";

export interface QuizRecord {
  readonly step: number;
  /** The answer that was given at each step. A question that has one is never counted again. */
  readonly given: Readonly<Record<number, number | undefined>>;
  readonly right: number;
  readonly answered: number;
  /** The answer to the exercise `order`, as it was typed or tapped. */
  readonly order?: string | undefined;
}

declare module "../../core/state" {
  interface Progress {
    /** The marks of each quiz, by its exercise and the search that it asks about. */
    readonly quizzes?: Readonly<Record<string, QuizRecord>> | undefined;
  }

  interface Settings {
    readonly quiz: { readonly exercise?: Exercise | undefined };
  }
}

const NEW_QUIZ: QuizRecord = { step: 0, given: {}, right: 0, answered: 0 };

/** A search whose rule the quiz can state. */
export type QuizAlgorithm = keyof typeof quizWords.en.algorithmRules;

/** The searches that choose among waiting positions. */
export const CHOOSERS: readonly QuizAlgorithm[] = ["astar", "bfs", "dfs", "ucs", "best-first"];

/** Only a graph has names to put in order, and only a board has an h to work out. The usual one comes first. */
export function exercisesOn(board: AnyBoard): [Exercise, ...Exercise[]] {
  return hasGrid(board) ? ["next", "h", "cut", "fewest"] : ["order", "next", "cut", "fewest"];
}

export function exerciseOf(state: State): Exercise {
  const offered = exercisesOn(puzzleOf(state).board);
  return offered.find((name) => name === settingsOf(state, "quiz").exercise) ?? offered[0];
}

/** Whether the exercise is about what a search takes, and so has a choice of searches. */
export function choosesSearch(exercise: Exercise): boolean {
  return exercise === "next" || exercise === "order";
}

/** An unknown name stands for the usual exercise. */
export function pickExercise(name: string | null | undefined): Action {
  return changeSettings("quiz", { exercise: EXERCISES.find((exercise) => exercise === name) });
}

/** Whether the exercise is a game, which is played as in Play. */
export function isGameExercise(state: State): boolean {
  return exerciseOf(state) === "fewest";
}

export function quizAlgorithm(state: State): QuizAlgorithm {
  const exercise = exerciseOf(state);
  const { algorithm } = namedMethod(state, "quiz");
  const named = choosesSearch(exercise)
    ? CHOOSERS.find((name) => name === findAlgorithm(algorithm ?? ""))
    : undefined;
  return named ?? (exercise === "cut" ? "idastar" : "astar");
}

/** Unless another is named, the heuristic is the one that is usually taught for such a board. */
export function quizStrategy(state: State): UncheckedStrategy {
  const method = namedMethod(state, "quiz");
  const { algorithm: named, heuristic, ties } = method;
  if (choosesSearch(exerciseOf(state)) && named && !findAlgorithm(named)) return { algorithm: named };
  const algorithm = quizAlgorithm(state);
  // Only a whole order is asked for under another book's conventions.
  const switches = exerciseOf(state) === "order" ? switchesOf(variantOf(method)) : {};
  const search = strategyOf(algorithm, { ties, ...switches });
  if (!propertiesOf(algorithm).informed) return search;
  return withSource(state, {
    ...search,
    heuristic: heuristic ?? taughtHeuristic(puzzleOf(state)),
  });
}

export function quizName(state: State): string {
  const strategy = quizStrategy(state);
  const conventions = [strategy.ties, variantOf(strategy)].filter(Boolean);
  return [exerciseOf(state), strategy.algorithm, strategy.heuristic, ...conventions].join(" ");
}

export function quizOf(state: State): QuizRecord {
  return progressOf(state).quizzes?.[quizName(state)] ?? NEW_QUIZ;
}

function withQuiz(state: State, record: QuizRecord): State {
  return withProgress(state, { quizzes: { ...progressOf(state).quizzes, [quizName(state)]: record } });
}

/** The step of the search after which the question on show comes or, in a game, the moves made. */
export const quizStep: StepCounter = {
  of: (state) => (isGameExercise(state) ? gameStep.of(state) : quizOf(state).step),
  goTo: (step) => (state) => {
    if (isGameExercise(state)) return gameStep.goTo(step)(state);
    return step === quizOf(state).step ? state : withQuiz(state, { ...quizOf(state), step });
  },
};

/** Answers the question on show. */
export function answerQuiz(answer: number, isRight: boolean): Action {
  return (state) => {
    const quiz = quizOf(state);
    if (quiz.given[quiz.step] !== undefined) return state;
    const given = { ...quiz.given, [quiz.step]: answer };
    return withQuiz(state, {
      ...quiz,
      given,
      right: quiz.right + Number(isRight),
      answered: quiz.answered + 1,
    });
  };
}

/** Changes the answer to the exercise `order`, which is then no longer handed in. */
export function typeOrder(order: string): Action {
  return (state) => withQuiz(state, { ...NEW_QUIZ, order });
}

export const handInOrder: Action = (state) => withQuiz(state, { ...quizOf(state), answered: 1 });

export const restartQuiz: Action = (state) => withQuiz(state, NEW_QUIZ);
