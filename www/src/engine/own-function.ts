// A user's function as the engine calls it, with its answer checked.

import { Fault, isMessage } from "./fault";
import type { Message } from "./types";

/** The heuristic's name, in a request that comes with a function. */
export const OWN = "own";

/** The engine's count of the steps between two cells of a level. */
export type Steps = (row: number, column: number, toRow: number, toColumn: number) => number | undefined;

/** A state as the engine gives it. A grid has `/` between its rows, and a space between the cells of a row. */
export interface Situation {
  readonly cells: string;
  readonly goal: string;
  estimate(name: string): number;
  readonly steps: Steps;
}

/** A function in any language, which is not yet known to return a number. */
export type Evaluate = (situation: Situation) => unknown;

/** What the heuristic `own` stands for in a job. */
export interface OwnValues {
  /** The first thing that went wrong. It ends the job, and no result counts. */
  readonly failure: Message | undefined;
  /** An exception must not pass through the engine, so this never throws. */
  value(cells: string, goal: string, builtIn: (name: string) => number, steps: Steps): number;
}

export function isHeuristicValue(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value < Infinity;
}

/** A larger grid is a maze, where the piece's cell says all. */
const MOST_CELLS_NAMED = 64;

/** A state as a message names it. */
export function stateName(grid: string): string {
  const rows = grid.split("/").map((row) => row.split(" "));
  if (rows.flat().length <= MOST_CELLS_NAMED || grid.includes("@")) return grid;
  const isPiece = (square: string): boolean => square !== "." && square !== "#";
  const row = rows.findIndex((squares) => squares.some(isPiece));
  return `cells[${row}][${rows[row]?.findIndex(isPiece)}]`;
}

export class OwnFunction implements OwnValues {
  failure: Message | undefined;

  constructor(
    private readonly evaluate: Evaluate,
    /** Finds where in the function's source something was thrown. */
    private readonly lineOf: (thrown: unknown) => number | null = () => null,
  ) {}

  value(cells: string, goal: string, builtIn: (name: string) => number, steps: Steps): number {
    if (this.failure) return 0;
    const fail = (code: string, detail: unknown, line: number | null = null): Message => ({
      code,
      line,
      column: null,
      values: [stateName(cells), String(detail)],
    });
    const estimate = (name: string): number => {
      try {
        return builtIn(String(name));
      } catch (error) {
        throw isMessage(error) ? new Fault(fail("heuristic-estimate", name)) : error;
      }
    };
    try {
      const value = this.evaluate({ cells, goal, estimate, steps });
      if (isHeuristicValue(value)) return value;
      this.failure = fail("heuristic-value", typeof value === "string" ? `"${value}"` : value);
    } catch (error) {
      const line = this.lineOf(error);
      this.failure =
        error instanceof Fault
          ? { ...error.detail, line: error.detail.line ?? line }
          : fail("heuristic-threw", error, line);
    }
    return 0;
  }
}
