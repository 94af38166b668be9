import type { Move } from "../../kinds/grid/squares";

type Moves = readonly Move[];

const NO_MOVES: Moves = [];

export interface Situation {
  /** The best solution known. It is empty while there is none to show. */
  readonly best: Moves;
  /** A link's solution. If the link opens part of the way along it, it is shown whatever its length. */
  readonly linked: Moves | undefined;
  /** The step that was asked for. */
  readonly step: number;
  /** Whether the solution can be changed without disturbing anyone. */
  readonly free: boolean;
}

/** The solution that is on the board. A better one takes its place only where nobody would be disturbed. */
export class Watched {
  moves = NO_MOVES;
  #linked: Moves | undefined;

  /** Whether it is the one that a link asked for. */
  get isLinked(): boolean {
    return this.moves === this.#linked;
  }

  follow({ best, linked, step, free }: Situation): void {
    if (best.length === 0) {
      this.moves = NO_MOVES;
      this.#linked = undefined;
    } else if (linked && linked !== this.#linked) {
      this.#linked = linked;
      this.moves = step > 0 ? linked : best;
    } else if (free || this.moves.length === 0) this.moves = best;
  }

  take(best: Moves): void {
    this.moves = best;
  }
}
