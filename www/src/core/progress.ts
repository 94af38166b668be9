/** The reader's progress with the board on show: steps, the answer, and quiz marks. */

import { THE_END } from "../engine/steps";
import { exerciseOf, quizStrategy } from "../features/strategy/state";
import type { Move } from "../kinds/grid/squares";
import { progressOf } from "./shown";
import {
  type Action,
  type GameRecord,
  NEW_QUIZ,
  type Progress,
  type QuizRecord,
  type State,
  type Version,
} from "./state";

/** Changes the present version in place, which leaves Undo nothing to take back. */
export function amended(state: State, change: Partial<Version>): State {
  const { history } = state;
  return { ...state, history: { ...history, present: { ...history.present, ...change } } };
}

export function withProgress(state: State, change: Partial<Progress>): State {
  const { progress, index } = state.history.present;
  return amended(state, { progress: { ...progress, [index]: { ...progressOf(state), ...change } } });
}

export function jumped(state: State): State {
  return { ...state, jumps: state.jumps + 1 };
}

/** Whether the mode on show is one of playing by hand. */
export function isPlaying(state: State): boolean {
  return state.mode === "play" || (state.mode === "quiz" && exerciseOf(state) === "fewest");
}

const gameNameOf = ({ mode }: State): keyof Progress["games"] => (mode === "quiz" ? "quiz" : "play");

export function gameOf(state: State): GameRecord {
  return progressOf(state).games[gameNameOf(state)];
}

export function withGame(state: State, change: Partial<GameRecord>): State {
  const games = { ...progressOf(state).games, [gameNameOf(state)]: { ...gameOf(state), ...change } };
  return withProgress(state, { games });
}

function quizName(state: State): string {
  const { algorithm, heuristic } = quizStrategy(state);
  return [exerciseOf(state), algorithm, heuristic].join(" ");
}

export function quizOf(state: State): QuizRecord {
  return progressOf(state).quizzes[quizName(state)] ?? NEW_QUIZ;
}

function withQuiz(state: State, record: QuizRecord): State {
  return withProgress(state, { quizzes: { ...progressOf(state).quizzes, [quizName(state)]: record } });
}

/** The step of the mode on show. Each mode counts something else, and keeps its own. */
export function stepOf(state: State): number {
  if (isPlaying(state)) return gameOf(state).step;
  if (state.mode === "quiz") return quizOf(state).step;
  if (state.mode === "search") return progressOf(state).searchStep;
  return state.mode === "watch" ? progressOf(state).watchStep : 0;
}

/** Records the step that a playhead has come to. */
export function reach(step: number): Action {
  return (state) => {
    if (step === stepOf(state) || state.mode === "edit") return state;
    if (isPlaying(state)) return withGame(state, { step: Math.min(step, gameOf(state).moves.length) });
    if (state.mode === "quiz") return withQuiz(state, { ...quizOf(state), step, given: undefined });
    return withProgress(state, state.mode === "search" ? { searchStep: step } : { watchStep: step });
  };
}

/** Sends the playhead to a step. One past the end stands for the end. */
export function goTo(step: number): Action {
  return (state) => jumped(reach(Math.min(Math.max(Math.trunc(step) || 0, 0), THE_END))(state));
}

/** Records the solution that the playhead is part of the way along, if it is. */
export function watchSolution(watched: readonly Move[] | undefined): Action {
  return (state) => (watched === progressOf(state).watched ? state : withProgress(state, { watched }));
}

export const reveal: Action = (state) => {
  const { revealed } = progressOf(state);
  return revealed.includes(state.mode) ? state : withProgress(state, { revealed: [...revealed, state.mode] });
};

export const askForAnswer: Action = (state) =>
  progressOf(state).asked ? state : withProgress(reveal(state), { asked: true });

export const withholdAnswer: Action = (state) =>
  jumped(withProgress(state, { asked: false, watchStep: 0, watched: undefined }));

export function answerQuiz(given: number, right: boolean): Action {
  return (state) => {
    const quiz = quizOf(state);
    if (quiz.given !== undefined) return state;
    return withQuiz(state, {
      ...quiz,
      given,
      right: quiz.right + Number(right),
      answered: quiz.answered + 1,
    });
  };
}

export const restartQuiz: Action = (state) => withQuiz(state, NEW_QUIZ);
