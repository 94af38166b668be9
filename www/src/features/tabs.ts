/** The features that have a tab. All of them are in fewest.js. */

import { wholeStep } from "../core/playhead/track";
import type { Action, ModeName, State } from "../core/state";
import type { CreateView, Tab } from "../core/view";
import { compareFigure } from "./compare/sides";
import { drawTab } from "./draw/tab";
import { createOneBoard, playTab } from "./play/tab";
import { isGameExercise } from "./quiz/state";
import { quizTab } from "./quiz/tab";
import { searchTab } from "./search/tab";
import { solutionTab } from "./solution/tab";
import { tableFigure } from "./trace/figure";

export const TABS: Readonly<Record<ModeName, Tab>> = {
  edit: drawTab,
  watch: solutionTab,
  play: playTab,
  search: searchTab({ compare: compareFigure, table: tableFigure }),
  quiz: quizTab,
};

/** The mode whose tab shows a mode. Where there is one board, Play's tab shows the solution too. */
export function tabOf(mode: ModeName, hasOneBoard: boolean): ModeName {
  return hasOneBoard && mode === "watch" ? "play" : mode;
}

export function viewMakerOf(mode: ModeName, hasOneBoard: boolean): CreateView {
  return hasOneBoard && tabOf(mode, hasOneBoard) === "play" ? createOneBoard : TABS[mode].create;
}

/** The step of the mode on show. */
export function stepOf(state: State): number {
  return TABS[state.mode].step.of(state);
}

/** Goes to a step of the mode on show. A step past the end stands for the end. */
export function goTo(step: number): Action {
  return (state) => TABS[state.mode].step.goTo(wholeStep(step))(state);
}

/** Whether the mode on show is one of playing by hand, whose steps are the reader's own moves. */
export function isPlaying(state: State): boolean {
  return state.mode === "play" || (state.mode === "quiz" && isGameExercise(state));
}
