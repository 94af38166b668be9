// A user's function as the engine calls it: with grids for arguments, and with its answer checked.

import { Fault, isMessage } from "./fault";
import type { Message } from "./types";

/** The heuristic's name, in a request that comes with a function. */
export const OWN = "own";

/** As www/fewest.d.ts has it, but not yet known to return a number. */
export type Heuristic = (
  position: {
    cells: string[][];
    goal: string[][];
    estimate(name: string): number;
  } & Partial<OnLevel>,
) => unknown;

type Cell = [row: number, column: number];

interface OnLevel {
  player: Cell;
  boxes: Cell[];
  targets: Cell[];
  dots: Cell[];
  distance(from: Cell, to: Cell): number;
}

/** The engine's count of the steps between two cells of a level. */
type Steps = (row: number, column: number, toRow: number, toColumn: number) => number | undefined;

function cellsHolding(rows: readonly string[][], label: string): Cell[] {
  return rows.flatMap((line, row) =>
    line.flatMap((square, column): Cell[] => (square === label ? [[row, column]] : [])),
  );
}

/** What a function is told of a level. No other puzzle has a player. */
function levelFacts(
  cells: readonly string[][],
  goal: readonly string[][],
  steps: Steps,
): OnLevel | undefined {
  const [player] = cellsHolding(cells, "@");
  return (
    player && {
      player,
      boxes: cellsHolding(cells, "$"),
      targets: cellsHolding(goal, "$"),
      dots: cellsHolding(cells, "o"),
      distance: (from, to) => steps(from[0], from[1], to[0], to[1]) ?? Infinity,
    }
  );
}

/** A larger grid is a maze, where the piece's cell says all. */
const MOST_CELLS_NAMED = 64;
const MOST_ROWS_KEPT = 20_000;

function nameOf(grid: string, rows: readonly string[][]): string {
  if (rows.flat().length <= MOST_CELLS_NAMED || grid.includes("@")) return grid;
  const isPiece = (square: string): boolean => square !== "." && square !== "#";
  const row = rows.findIndex((squares) => squares.some(isPiece));
  return `cells[${row}][${rows[row]?.findIndex(isPiece)}]`;
}

export class OwnFunction {
  /** The first thing that went wrong. From then on the function is not called, and no result counts. */
  failure: Message | undefined;
  /** The same few rows come again and again, and splitting them would take most of an audit's time. */
  readonly #rows = new Map<string, string[]>();

  constructor(
    private readonly heuristic: Heuristic,
    /** Finds where in the function's source something was thrown. */
    private readonly lineOf: (thrown: unknown) => number | null = () => null,
  ) {}

  /** An exception must not pass through the engine, so this never throws. */
  value(cells: string, goal: string, builtIn: (name: string) => number, steps: Steps): number {
    if (this.failure) return 0;
    const fail = (code: string, detail: unknown, line: number | null = null): Message => ({
      code,
      line,
      column: null,
      values: [nameOf(cells, this.#rowsOf(cells)), String(detail)],
    });
    const estimate = (name: string): number => {
      try {
        return builtIn(String(name));
      } catch (error) {
        throw isMessage(error) ? new Fault(fail("heuristic-estimate", name)) : error;
      }
    };
    try {
      const grids = { cells: this.#rowsOf(cells), goal: this.#rowsOf(goal) };
      const level = cells.includes("@") ? levelFacts(grids.cells, grids.goal, steps) : undefined;
      const value = this.heuristic({ ...grids, ...level, estimate });
      if (typeof value === "number" && value >= 0 && value < Infinity) return value;
      this.failure = fail("heuristic-value", typeof value === "string" ? `"${value}"` : value);
    } catch (error) {
      const line = this.lineOf(error);
      this.failure =
        error instanceof Fault ? { ...error.detail, line } : fail("heuristic-threw", error, line);
    }
    return 0;
  }

  /** The rows are copies, which the function may change. */
  #rowsOf(grid: string): string[][] {
    return grid.split("/").map((text) => {
      const row = this.#rows.get(text) ?? text.split(" ");
      if (this.#rows.size < MOST_ROWS_KEPT) this.#rows.set(text, row);
      return row.slice();
    });
  }
}
