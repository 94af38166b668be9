import { core } from "../engine/core";
import type { Board } from "../engine/types";
import { Line } from "./line";
import type { Move } from "./squares";

/** A position of a game, as the core describes it. */
export interface Standing {
  /** The puzzle that starts here. */
  readonly text: string;
  readonly legal: readonly Move[];
  readonly home: boolean;
}

/** The moves of one game. Those past the current step are kept for redo. */
export class Game {
  line: Line;
  /** How many of the line's first moves the player made. Any others are the solver's. */
  byHand = 0;
  #standings: Standing[] = [];

  constructor(readonly board: Board) {
    this.line = new Line(board.start, []);
  }

  standing(step: number): Standing {
    const known = this.#standings[step];
    if (known) return known;
    const start = this.line.squaresAfter(step);
    const text = core.write({ ...this.board, start });
    const home = start.join() === this.board.goal.join();
    const standing = { text, home, legal: home ? [] : core.legalMoves(text).moves };
    this.#standings[step] = standing;
    return standing;
  }

  move(step: number, move: Move): void {
    this.continueWith(step, [move]);
    if (this.byHand === step) this.byHand++;
  }

  continueWith(step: number, moves: readonly Move[]): void {
    this.line = new Line(this.board.start, [...this.line.moves.slice(0, step), ...moves]);
    this.#standings = this.#standings.slice(0, step + 1);
    this.byHand = Math.min(this.byHand, step);
  }
}
