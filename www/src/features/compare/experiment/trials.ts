/** Searches run over boards that are dealt at one depth after another. */

import type { Strategy } from "../../../engine/catalogue";
import { run } from "../../../engine/client";
import { Fault } from "../../../engine/fault";
import { SHARED_SEED } from "../../../engine/seed";
import type { Control } from "../../../engine/task";
import { keyOf } from "../race";
import type { Entrant } from "../state";
import { effectiveBranching } from "./branching";

/** The refusals of a deal that mean no more than that there is no board to be had at its depth. */
const NO_BOARDS = ["no-such-distance", "no-such-cost", "cost-skipped", "deal-gave-up", "deal-memory"];

/** Means over the boards of one depth. */
export interface Result {
  readonly generated: number;
  readonly branching: number;
}

export interface Row {
  readonly depth: number;
  /** The boards that were dealt. There may be fewer than were asked for. */
  readonly boards: readonly string[];
  /** The result of each entrant, by its key. An entrant that ran out of time or memory, here or on easier boards, has null. */
  readonly results: Map<string, Result | null>;
}

export interface Design {
  readonly puzzle: string;
  readonly depths: readonly number[];
  readonly each: number;
  /** The time allowed for one search of one board. */
  readonly seconds: number;
}

/** An entrant that is stopped on any board has no mean. */
async function resultOf(
  strategy: Strategy,
  boards: readonly string[],
  timeLimit: number,
  control: Control,
): Promise<Result | null> {
  const sums = { generated: 0, branching: 0 };
  for (const puzzle of boards) {
    const answer = await run(
      "solve",
      { puzzle, options: { ...strategy, timeLimit } },
      { signal: control.signal },
    );
    if (answer.status !== "solved") return null;
    sums.generated += answer.stats.generated;
    sums.branching += effectiveBranching(answer.stats.generated, answer.length);
  }
  return { generated: sums.generated / boards.length, branching: sums.branching / boards.length };
}

/** The results of one design. They are kept while entrants come and go. */
export class Trials {
  readonly #rows = new Map<number, Row>();

  constructor(
    readonly design: Design,
    private readonly changed: () => void,
  ) {}

  /** The rows that have boards so far. */
  get rows(): Row[] {
    return [...this.#rows.values()].filter(({ boards }) => boards.length > 0);
  }

  /** Fills in whatever these entrants lack, the easiest boards first. */
  async fill(entrants: readonly Entrant[], control: Control): Promise<void> {
    const stopped = new Set<string>();
    for (const depth of this.design.depths) {
      if (entrants.every((entrant) => stopped.has(keyOf(entrant)))) return;
      const { boards, results } = await this.#rowAt(depth, control);
      for (const entrant of boards.length > 0 ? entrants : []) {
        const key = keyOf(entrant);
        if (!results.has(key))
          results.set(
            key,
            stopped.has(key) ? null : await resultOf(entrant.strategy, boards, this.design.seconds, control),
          );
        if (results.get(key) === null) stopped.add(key);
        this.changed();
      }
    }
  }

  async #rowAt(depth: number, { signal }: Control): Promise<Row> {
    const known = this.#rows.get(depth);
    if (known) return known;
    const { puzzle, each: count } = this.design;
    const boards = await run(
      "deal",
      { puzzle, target: { moves: depth }, count, seed: SHARED_SEED },
      { signal },
    ).then(
      ({ puzzles }) => puzzles,
      (error: unknown) =>
        error instanceof Fault && NO_BOARDS.includes(error.detail.code) ? [] : Promise.reject(error),
    );
    const row = { depth, boards, results: new Map() };
    this.#rows.set(depth, row);
    return row;
  }
}
