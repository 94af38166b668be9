/** A function's values as a table, which the page's own engine can audit and search with. */

import { catalogue } from "../../engine/catalogue";
import { isMessage, unplaced } from "../../engine/fault";
import type { OwnValues, Steps } from "../../engine/own-function";
import type { PuzzleFacts, StateFacts, StepTable } from "../../engine/sandbox/protocol";
import type { Message } from "../../engine/types";

/** A table holds the states that can reach the goal, and the dead ends that an audit or A* comes to. */
const MOST_STATES = 500_000;
/** A table's memory is limited in characters too, since each state of a large maze is a long text. */
const MOST_CHARACTERS = 64e6;

type BuiltIn = (name: string) => number;

function stepTable(cells: string, steps: Steps): StepTable {
  const open: [number, number][] = [];
  const numbers = cells
    .split("/")
    .map((line, row) =>
      line.split(" ").map((label, column) => (label === "#" ? undefined : open.push([row, column]) - 1)),
    );
  return { numbers, steps: open.map((from) => Int16Array.from(open, (to) => steps(...from, ...to) ?? -1)) };
}

/** The names, and aliases, that the engine answers to on this puzzle. */
function namesFitting(builtIn: BuiltIn): string[] {
  const names = catalogue().heuristics.flatMap(([name, { alias }]) => (alias ? [name, alias] : [name]));
  return names.filter((name) => {
    try {
      return builtIn(name) >= 0;
    } catch (error) {
      if (isMessage(error)) return false;
      throw error;
    }
  });
}

/**
 * For a state that it lacks, the table answers 0 and notes the state. A run in which it noted any must be made again,
 * once they have their values.
 */
export class ValueTable implements OwnValues {
  failure: Message | undefined;
  readonly #values = new Map<string, number>();
  readonly #missing = new Map<string, StateFacts>();
  #characters = 0;

  constructor(
    private readonly allowsEstimate: boolean,
    /** If they are not known yet, they are found at the first state. */
    public facts?: PuzzleFacts,
  ) {
    // The engine is busy while it asks for a value, so what must be asked of it is asked now.
    catalogue();
  }

  get size(): number {
    return this.#values.size;
  }

  set(cells: string, value: number): void {
    this.#values.set(cells, value);
  }

  /** The states that were noted since the last call, in the order that they were asked for. */
  takeMissing(): StateFacts[] {
    const missing = [...this.#missing.values()];
    this.#missing.clear();
    return missing;
  }

  value(cells: string, goal: string, builtIn: BuiltIn, steps: Steps): number {
    const known = this.#values.get(cells);
    if (known !== undefined || this.#missing.has(cells)) return known ?? 0;
    this.facts ??= {
      goal,
      steps: cells.includes("@") ? stepTable(cells, steps) : undefined,
      estimates: this.allowsEstimate ? namesFitting(builtIn) : undefined,
    };
    this.#missing.set(cells, { cells, estimates: this.facts.estimates?.map((name) => builtIn(name)) ?? [] });
    this.#characters += cells.length;
    if (this.#values.size + this.#missing.size > MOST_STATES || this.#characters > MOST_CHARACTERS)
      this.failure = unplaced("table-full");
    return 0;
  }
}
