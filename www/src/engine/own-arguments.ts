// What a JavaScript heuristic is given: grids in place of the engine's text.

import type { Evaluate, Steps } from "./own-function";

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

const MOST_ROWS_KEPT = 20_000;

export function withGrids(heuristic: Heuristic): Evaluate {
  /** The same few rows come again and again, and splitting them would take most of an audit's time. */
  const known = new Map<string, string[]>();
  /** The rows are copies, which the function may change. */
  const rowsOf = (grid: string): string[][] =>
    grid.split("/").map((text) => {
      const row = known.get(text) ?? text.split(" ");
      if (known.size < MOST_ROWS_KEPT) known.set(text, row);
      return row.slice();
    });
  return ({ cells, goal, estimate, steps }) => {
    const grids = { cells: rowsOf(cells), goal: rowsOf(goal) };
    const level = cells.includes("@") ? levelFacts(grids.cells, grids.goal, steps) : undefined;
    return heuristic({ ...grids, ...level, estimate });
  };
}
