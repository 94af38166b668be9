/** Playing by hand, in Play or as an exercise. */

import { hidesOptimum, reveal } from "../../core/answer/secrecy";
import { changeSettings, settingsOf, showMode } from "../../core/choosing";
import { progressOf, viewingOf, withProgress, withViewing } from "../../core/progress";
import { boardKeyOf, puzzleOf } from "../../core/shown";
import type { Action, State, StepCounter } from "../../core/state";
import { core } from "../../engine/core";
import { remembered } from "../../engine/remembered";
import type { Move } from "../../kinds/grid/squares";
import { Line } from "../../kinds/line";
import { costOf } from "../../kinds/moves";

/** A board has one game in Play and another in the quiz, each under the name of its mode. */
export const GAME_NAMES = ["play", "quiz"] as const;
type GameName = (typeof GAME_NAMES)[number];

export interface GameRecord {
  /** The moves past `step` are kept for Redo. */
  readonly moves: readonly Move[];
  readonly step: number;
  /** The indices of the moves that the solver made, in order. The player made the others. */
  readonly bySolver: readonly number[];
  /** Whether the solver's moves are proved shortest. */
  readonly finishProved: boolean;
  /** Whether a hint or the coach had a part in the game. After a restart, a new first move begins afresh. */
  readonly help: "none" | "taken" | "before-restart";
}

declare module "../../core/state" {
  interface Progress {
    readonly games?: { readonly [Name in GameName]?: GameRecord } | undefined;
  }

  interface Viewing {
    /** The games that the reader has played in since the board was opened. */
    readonly played?: readonly GameName[] | undefined;
  }

  interface Settings {
    readonly play: {
      readonly coached?: boolean | undefined;
      /** Whether the panel of all positions is open, and whether it shows the map. */
      readonly explores?: boolean | undefined;
      readonly map?: boolean | undefined;
      readonly deadSquares?: boolean | undefined;
    };
  }
}

export const NEW_GAME: GameRecord = { moves: [], step: 0, bySolver: [], finishProved: true, help: "none" };

const gameNameOf = ({ mode }: State): GameName => (mode === "quiz" ? "quiz" : "play");

const endings = new WeakMap<GameRecord, boolean>();

function isAtGoal(board: string, game: GameRecord): boolean {
  const { moves, step } = game;
  const known = endings.get(game) ?? (step > 0 && new Line(core.describe(board), moves).after(step).solved);
  endings.set(game, known);
  return known;
}

const restarted = remembered(
  (game: GameRecord): GameRecord => ({
    ...game,
    step: 0,
    help: game.help === "none" ? "none" : "before-restart",
  }),
);

/** The game on the board on show. A game that was won before the board was opened waits at its start. */
export function gameOf(state: State): GameRecord {
  const name = gameNameOf(state);
  const game = progressOf(state).games?.[name] ?? NEW_GAME;
  const isOver = !viewingOf(state).played?.includes(name) && isAtGoal(boardKeyOf(state), game);
  return isOver ? restarted(game) : game;
}

function withGame(state: State, change: Partial<GameRecord>): State {
  const name = gameNameOf(state);
  const games = { ...progressOf(state).games, [name]: { ...gameOf(state), ...change } };
  const played = new Set([...(viewingOf(state).played ?? []), name]);
  return withViewing(withProgress(state, { games }), { played: [...played] });
}

/** Whether a board, given without its title, has a game in the mode on show that is begun and not yet won. */
export function hasOpenGame(state: State, board: string): boolean {
  const game = state.progress[board]?.games?.[gameNameOf(state)];
  return game !== undefined && game.moves.length > 0 && !isAtGoal(board, game);
}

/** A game's step is the number of moves made, so Undo and Redo are steps along its moves. */
export const gameStep: StepCounter = {
  of: (state) => gameOf(state).step,
  goTo: (wanted) => (state) => {
    const step = Math.min(wanted, gameOf(state).moves.length);
    return step === gameOf(state).step ? state : withGame(state, { step });
  },
};

export function isCoached(state: State): boolean {
  return Boolean(settingsOf(state, "play").coached) && !hidesOptimum(state);
}

/** Makes a move after the first `step`, in place of any that were kept for Redo. */
export function makeMove(step: number, move: Move): Action {
  return (state) => {
    const { moves, bySolver, help } = gameOf(state);
    const afresh = help === "before-restart" && step === 0;
    const helped = isCoached(state) || (help !== "none" && !afresh);
    const moved = withGame(state, {
      moves: [...moves.slice(0, step), move],
      step: step + 1,
      bySolver: bySolver.filter((index) => index < step),
      help: helped ? "taken" : "none",
    });
    return { ...moved, wayBack: undefined };
  };
}

/** Puts the solver's moves after the first `step`. */
export function finishGame(step: number, rest: readonly Move[], finishProved: boolean): Action {
  return (state) => {
    const { moves, bySolver } = gameOf(state);
    const finished = {
      moves: [...moves.slice(0, step), ...rest],
      bySolver: [...bySolver.filter((index) => index < step), ...rest.map((_, index) => step + index)],
    };
    return withGame(state, { ...finished, step, finishProved, help: "taken" });
  };
}

/** Begins a game at the end of `watched`, the part of a solution that the reader has seen played. */
export function takeOver(watched: readonly Move[]): Action {
  const begun: GameRecord = {
    ...NEW_GAME,
    moves: watched,
    step: watched.length,
    bySolver: watched.map((_, index) => index),
    help: watched.length > 0 ? "taken" : "none",
  };
  return (state) => withGame(showMode("play")(state), begun);
}

/** Whether the game's line ends with the solver's moves, which are then played like a solution. */
export function endsWithSolver({ moves, bySolver }: GameRecord): boolean {
  return moves.length > 0 && bySolver.at(-1) === moves.length - 1;
}

/** Records that the player has had help. A game that is already won keeps its score. */
const markHelped: Action = (state) => {
  const game = gameOf(state);
  return game.help === "taken" || isAtGoal(boardKeyOf(state), game)
    ? state
    : withGame(state, { help: "taken" });
};

export const takeHint: Action = (state) => markHelped(reveal(state));

/** The coach's advice counts as help once it is on the screen, whether or not a move is made while it is there. */
export const noteCoaching: Action = (state) => (isCoached(state) ? markHelped(state) : state);

export const toggleCoach: Action = (state) =>
  markHelped(changeSettings("play", { coached: !isCoached(state) })(reveal(state)));

export const restartGame: Action = (state) => withGame(state, restarted(gameOf(state)));

export interface Win {
  readonly moves: number;
  readonly cost: number;
  readonly helped: boolean;
}

/** The game that this change of state has won with a move by hand, if any. */
export function winBetween(before: State, state: State): Win | undefined {
  if (state.mode !== before.mode || boardKeyOf(state) !== boardKeyOf(before)) return undefined;
  const game = gameOf(state);
  const moved = game.moves !== gameOf(before).moves && game.bySolver.length === 0;
  if (!moved || !isAtGoal(boardKeyOf(state), game)) return undefined;
  return { moves: game.step, cost: costOf(puzzleOf(state).board, game.moves), helped: game.help !== "none" };
}
