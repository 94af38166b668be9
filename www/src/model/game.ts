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

/** The positions along a game's moves. */
export class Game {
  readonly line: Line;
  readonly #positions: GamePosition[] = [];

  constructor(puzzle: Puzzle, moves: readonly Move[]) {
    this.line = new Line(puzzle, moves);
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
}
