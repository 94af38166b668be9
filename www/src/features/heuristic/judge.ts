/**
 * Judges a student's function for marks. The function can forge whatever its sandbox says, so the sandbox gives only
 * its value at each state. The page's own engine makes the audit and the search from those values.
 *
 * A puzzle's states are listed once, and each function then gets a fresh sandbox. A mark must rest on a proof, so a
 * puzzle that is too large to check whole is refused.
 */

import { run } from "../../engine/client";
import type { Code } from "../../engine/code";
import { core } from "../../engine/core";
import { Fault, unplaced } from "../../engine/fault";
import { OWN } from "../../engine/own-function";
import type { Printed } from "../../engine/sandbox/printout";
import type { PuzzleFacts, StateFacts } from "../../engine/sandbox/protocol";
import { CodeFault, Tabulator } from "../../engine/sandbox/tabulator";
import { SHARED_SEED } from "../../engine/seed";
import type { Control } from "../../engine/task";
import type { Answer, Audit, Description, HeuristicName, Message } from "../../engine/types";
import { number } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import { offeredHeuristics } from "../strategy/heuristics";
import { ValueTable } from "./value-table";

/** The most states that can reach the goal, in a puzzle that is judged. */
export const MOST_JUDGED_STATES = 200_000;

/** All the calls of one function may take this long together. */
const SECONDS = { atLeast: 10, aState: 0.004 };
const STATES_A_BATCH = 1000;

export interface Rules {
  /** Whether the function may ask for the built-in heuristics. */
  readonly allowsEstimate: boolean;
}

export type Judgement = { readonly printed: Printed } & (
  | { readonly status: "failed"; readonly message: Message }
  | {
      readonly status: "judged";
      readonly admissible: boolean;
      readonly consistent: boolean;
      /** The audit covers every state. Its `overestimate` and `inconsistency` are the counterexamples. */
      readonly audit: Audit;
      /** The states that A* expands from the start, in its default order. */
      readonly expanded: number;
    }
);

/** The states that an audit asks about, the nearest to the goal first. */
interface Listing {
  readonly facts: PuzzleFacts;
  readonly states: readonly StateFacts[];
}

function audit(puzzle: string, own: ValueTable, { signal }: Control): Promise<Audit> {
  return run("audit", { puzzle, heuristic: OWN, seed: SHARED_SEED }, { signal, own });
}

function astar(
  puzzle: string,
  heuristic: HeuristicName,
  { signal }: Control,
  own?: ValueTable,
): Promise<Answer> {
  const options = { algorithm: "astar", heuristic };
  return run("solve", { puzzle, options }, { signal, own });
}

function tooLarge(): Fault {
  return new Fault(unplaced("judge-too-large", number(MOST_JUDGED_STATES)));
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Fault && codes.includes(error.detail.code);
}

export class Judge {
  /** The lists of states, by whether they come with the values of the built-in heuristics. */
  readonly #listings = new Map<boolean, Listing>();

  private constructor(
    readonly puzzle: Description,
    /** How many states can reach the goal. Each is checked. */
    readonly states: number,
  ) {}

  /** Rejects with a `Fault` that says why, if the puzzle is a graph, is impossible, or is too large to check whole. */
  static async of(text: string, control: Control): Promise<Judge> {
    const puzzle = core.describe(text);
    if (!hasGrid(puzzle.board)) throw new Fault(unplaced("judge-needs-grid"));
    try {
      const request = { puzzle: puzzle.text, heuristic: "zero", seed: SHARED_SEED };
      const { whole, checked } = await run("audit", request, control);
      if (!whole || checked > MOST_JUDGED_STATES) throw tooLarge();
      // A* reaches no more states with an admissible function than with h = 0. If those of h = 0 fit in a table, a
      // student's will.
      const { status } = await astar(puzzle.text, OWN, control, new ValueTable(false));
      if (status === "limit") throw tooLarge();
      if (status !== "solved") throw new Fault(unplaced("judge-impossible"));
      const judge = new Judge(puzzle, checked);
      await judge.#listing({ allowsEstimate: false }, control);
      return judge;
    } catch (error) {
      if (hasCode(error, "goal-out-of-reach")) throw new Fault(unplaced("judge-impossible"));
      throw hasCode(error, "space-too-large", "table-full") ? tooLarge() : error;
    }
  }

  /** The states that A* expands with each built-in heuristic, `zero` among them, the most first. */
  async benchmarks(control: Control): Promise<{ heuristic: HeuristicName; expanded: number }[]> {
    const counts = [];
    for (const heuristic of new Set(["zero" as const, ...offeredHeuristics(this.puzzle)])) {
      const { status, stats } = await astar(this.puzzle.text, heuristic, control);
      if (status === "solved") counts.push({ heuristic, expanded: stats.expanded });
    }
    return counts.sort((one, other) => other.expanded - one.expanded);
  }

  /**
   * Whatever the code does wrong is in its judgement. This rejects only when it is cancelled, or with a `Fault` when no
   * code could be run, as when an interpreter did not load. Its progress counts the states that have their values.
   */
  async judge(code: Code, rules: Rules, control: Control): Promise<Judgement> {
    const listing = await this.#listing(rules, control);
    const { signal } = control;
    signal.throwIfAborted();
    const seconds = Math.ceil(SECONDS.atLeast + SECONDS.aState * listing.states.length);
    const tabulator = new Tabulator(code, listing.facts, seconds);
    const cancel = (): void => tabulator.close(signal.reason);
    signal.addEventListener("abort", cancel);
    try {
      const found = await this.#examine(tabulator, listing, rules, control);
      const [admissible, consistent] = [!found.audit.overestimate, !found.audit.inconsistency];
      return { status: "judged", admissible, consistent, ...found, printed: tabulator.printed };
    } catch (error) {
      if (!(error instanceof CodeFault) && !hasCode(error, "table-full")) throw error;
      return { status: "failed", message: (error as Fault).detail, printed: tabulator.printed };
    } finally {
      signal.removeEventListener("abort", cancel);
      tabulator.close();
    }
  }

  async #listing({ allowsEstimate }: Rules, control: Control): Promise<Listing> {
    const known = this.#listings.get(allowsEstimate);
    if (known) return known;
    const table = new ValueTable(allowsEstimate);
    await audit(this.puzzle.text, table, control);
    if (!table.facts) throw new Fault(unplaced("judge-impossible"));
    const listing = { facts: table.facts, states: table.takeMissing() };
    this.#listings.set(allowsEstimate, listing);
    return listing;
  }

  async #examine(
    tabulator: Tabulator,
    listing: Listing,
    { allowsEstimate }: Rules,
    control: Control,
  ): Promise<{ audit: Audit; expanded: number }> {
    const { text } = this.puzzle;
    const table = new ValueTable(allowsEstimate, listing.facts);
    const fill = async (states: readonly StateFacts[]): Promise<void> => {
      for (let first = 0; first < states.length; first += STATES_A_BATCH) {
        const batch = states.slice(first, first + STATES_A_BATCH);
        const values = await tabulator.valuesAt(batch);
        for (const [index, { cells }] of batch.entries()) table.set(cells, values[index] ?? 0);
        control.onProgress({ expanded: table.size, lowerBound: 0 });
      }
    };
    /** A search may come to dead ends that are not listed. It is then made again, with their values. */
    const withAllValues = async <Result>(work: () => Promise<Result>): Promise<Result> => {
      for (;;) {
        const result = await work();
        const missing = table.takeMissing();
        if (missing.length === 0) return result;
        await fill(missing);
      }
    };
    await fill(listing.states);
    const answer = await withAllValues(() => astar(text, OWN, control, table));
    if (answer.status !== "solved") throw new Fault(unplaced("table-full"));
    const found = await withAllValues(() => audit(text, table, control));
    if (!found.whole) throw tooLarge();
    return { audit: found, expanded: answer.stats.expanded };
  }
}
