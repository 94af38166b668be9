/** One grid of tiles does not say its goal, so the reader may choose among the usual ones. */

import { puzzleOf } from "../../core/shown";
import type { Action, State } from "../../core/state";
import { turnTo } from "../../core/versions";
import { core } from "../../engine/core";
import { unplaced } from "../../engine/fault";
import { remembered } from "../../engine/remembered";
import type { Description, Message, UsualGoal } from "../../engine/types";
import { gridIn, gridOf } from "../../kinds";
import { sameSquares } from "../../kinds/grid/squares";

const usualGoalsOf = remembered((puzzle: Description) => core.usualGoals(puzzle.text).goals);

/** Whether a note says which goal was assumed. */
export function assumesGoal({ code }: Message): boolean {
  return ["goal-blank-last", "goal-blank-first", "goal-snail"].includes(code);
}

/** The goals to choose among. There are none where the input gave its own. */
export function goalsOnOffer(state: State): readonly UsualGoal[] {
  return state.history.present.notes.some(assumesGoal) ? usualGoalsOf(puzzleOf(state)) : [];
}

export function isChosen(state: State, { grid }: UsualGoal): boolean {
  return sameSquares(grid, gridOf(puzzleOf(state).board).goal);
}

/** A file has one convention, so every board of the deck gets the goal. */
export function chooseGoal(name: UsualGoal["name"]): Action {
  const withGoal = (text: string): string => {
    const board = gridIn(text);
    const chosen = core.usualGoals(text).goals.find((goal) => goal.name === name);
    return core.write({ ...board, goal: chosen?.grid ?? board.goal });
  };
  return (state) => {
    const { boards, index, document, notes, link, choices } = state.history.present;
    const told = notes.map((note) => (assumesGoal(note) ? unplaced(`goal-${name}`) : note));
    return turnTo(state, {
      boards: boards.map(withGoal),
      index,
      document,
      isOwn: true,
      notes: told,
      link,
      choices,
      viewings: {},
    });
  };
}
