/** Playing by hand, in Play or as an exercise. */

import { gameOf, isPlaying, reveal, withGame } from "../../core/progress";
import { isSecret, progressOf, puzzleOf } from "../../core/shown";
import type { Action, GameRecord, State } from "../../core/state";
import { costOf } from "../../kinds/grid/costs";
import { Line, type Puzzle } from "../../kinds/grid/line";
import type { Move } from "../../kinds/grid/squares";

/** Whether the optimum is kept back. An exercise does so until it is asked there. */
export function hidesOptimum(state: State): boolean {
  return state.mode === "quiz" ? !progressOf(state).revealed.includes("quiz") : isSecret(state);
}

export function isCoached(state: State): boolean {
  return Boolean(state.picks.play.coached) && !hidesOptimum(state);
}

/** Makes a move after the first `step`, in place of any that were kept for redo. */
export function makeMove(step: number, move: Move): Action {
  return (state) => {
    const { moves, byHand, help } = gameOf(state);
    const afresh = help === "before-restart" && step === 0;
    const helped = isCoached(state) || (help !== "none" && !afresh);
    const moved = withGame(state, {
      moves: [...moves.slice(0, step), move],
      step: step + 1,
      byHand: byHand >= step ? step + 1 : byHand,
      help: helped ? "taken" : "none",
    });
    return { ...moved, leftGame: undefined };
  };
}

/** Puts the solver's moves after the first `step`. */
export function finishGame(step: number, rest: readonly Move[], finishProved: boolean): Action {
  return (state) => {
    const { moves, byHand } = gameOf(state);
    const finished = { moves: [...moves.slice(0, step), ...rest], byHand: Math.min(byHand, step) };
    return withGame(state, { ...finished, step, finishProved, help: "taken" });
  };
}

export const takeHint: Action = (state) => withGame(reveal(state), { help: "taken" });

export const toggleCoach: Action = (state) => ({
  ...reveal(state),
  picks: { ...state.picks, play: { ...state.picks.play, coached: !isCoached(state) } },
});

export function restarted(game: GameRecord): GameRecord {
  return { ...game, step: 0, help: game.help === "none" ? "none" : "before-restart" };
}

export function isAtGoal(puzzle: Puzzle, { moves, step }: GameRecord): boolean {
  return step > 0 && new Line(puzzle, moves).after(step).solved;
}

export const restartGame: Action = (state) => withGame(state, restarted(gameOf(state)));

export interface Win {
  readonly moves: number;
  readonly cost: number;
  readonly helped: boolean;
}

/** The game that this change of state has won with a move by hand, if any. */
export function winBetween(before: State, state: State): Win | undefined {
  if (!isPlaying(state) || state.jumps !== before.jumps || state.mode !== before.mode) return undefined;
  const game = gameOf(state);
  const moved = game.moves !== gameOf(before).moves && game.byHand === game.moves.length;
  const won = moved && isAtGoal(puzzleOf(state), game);
  if (!won) return undefined;
  return { moves: game.step, cost: costOf(puzzleOf(state).board, game.moves), helped: game.help !== "none" };
}
