import { core } from "../engine/core";
import type { Board } from "../engine/types";
import { Line, type Puzzle } from "./line";
import type { Move } from "./squares";

/** A position of a game, as the core describes it. */
export interface GamePosition {
  /** The puzzle that starts here. */
  readonly text: string;
  readonly legal: readonly Move[];
  readonly solved: boolean;
}

/** The moves of one game. Those past the current step are kept for redo. */
export class Game {
  line: Line;
  /** How many of the line's first moves the player made. Any others are the solver's. */
  byHand = 0;
  #positions: GamePosition[] = [];

  constructor(puzzle: Puzzle) {
    this.line = new Line(puzzle, []);
  }

  get board(): Board {
    return this.line.puzzle.board;
  }

  position(step: number): GamePosition {
    const known = this.#positions[step];
    if (known) return known;
    const { text, solved } = this.line.after(step);
    const position = { text, solved, legal: solved ? [] : core.legalMoves(text).moves };
    this.#positions[step] = position;
    return position;
  }

  move(step: number, move: Move): void {
    this.continueWith(step, [move]);
    if (this.byHand === step) this.byHand++;
  }

  continueWith(step: number, moves: readonly Move[]): void {
    this.line = new Line(this.line.puzzle, [...this.line.moves.slice(0, step), ...moves]);
    this.#positions = this.#positions.slice(0, step + 1);
    this.byHand = Math.min(this.byHand, step);
  }
}
