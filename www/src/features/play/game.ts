import type { AnyBoard } from "../../engine/types";
import type { Move } from "../../kinds/grid/squares";
import type { Puzzle } from "../../kinds/line";
import { Line } from "../../kinds/line";

/** A position of a game, as the core describes it. */
export interface GamePosition {
  /** The puzzle that starts here. */
  readonly text: string;
  readonly legal: readonly Move[];
  readonly solved: boolean;
}

/** A position of a large maze takes up to megabytes, so only this many are kept. */
const MOST_KEPT = 8;

/** The positions along a game's moves. */
export class Game {
  readonly line: Line;
  readonly #positions = new Map<number, GamePosition>();

  constructor(puzzle: Puzzle, moves: readonly Move[]) {
    this.line = new Line(puzzle, moves);
  }

  get board(): AnyBoard {
    return this.line.puzzle.board;
  }

  position(step: number): GamePosition {
    const known = this.#positions.get(step);
    if (known) return known;
    const { line } = this;
    const reached = line.after(step);
    let legal: readonly Move[] | undefined;
    // In a large maze each of these is slow, and a run of moves needs only one of them.
    const position = {
      solved: reached.solved,
      get text(): string {
        return reached.text;
      },
      get legal(): readonly Move[] {
        legal ??= reached.solved ? [] : line.legalAfter(step);
        return legal;
      },
    };
    this.#positions.set(step, position);
    for (const old of [...this.#positions.keys()].slice(0, -MOST_KEPT)) this.#positions.delete(old);
    return position;
  }
}
