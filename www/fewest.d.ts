/** One of the platform's classes, such as `HTMLElement`. A project without the DOM library lacks them. */
type Platform<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : object;

/** A `CustomEvent<Detail>`. */
interface PuzzleEvent<Detail> extends Platform<"CustomEvent"> {
  readonly detail: Detail;
}

/** `[row, column]`, from 0 at the top left. */
export type Cell = [row: number, column: number];

export interface Move {
  from: Cell;
  to: Cell;
}

export interface Progress {
  expanded: number;
  /** No solution costs less than this. Without costs, each move costs 1. */
  lowerBound: number;
  /** The cost of the best solution so far, once there is one. */
  upperBound?: number;
}

/** Grids are arrays of rows of labels, with `.`, `#` and `?` as in puzzle text. */
export interface Position {
  cells: string[][];
  goal: string[][];
  /** A built-in heuristic's value here. */
  estimate(name: string): number;
  /** These are given only on a level, whose `cells` have `@` for the player, `$` for a box and `o` for a dot. */
  player?: Cell;
  boxes?: Cell[];
  targets?: Cell[];
  dots?: Cell[];
  /** The steps between two cells, with only the walls in the way. It is `Infinity` where no steps lead. */
  distance?(from: Cell, to: Cell): number;
}

/** Gives a finite number, at least 0. It runs on the calling thread. */
export type Heuristic = (position: Position) => number;

export interface Options {
  /** `auto` unless given. */
  algorithm?: string | undefined;
  /** A built-in's name, or a function. A search by a function is never `optimal`. */
  heuristic?: string | Heuristic | undefined;
  /** For one grid of tiles, which does not say its goal: `blank-last` unless given, `blank-first` or `snail`. */
  goal?: string | undefined;
  /** Multiplies the heuristic. Above 1, the answer is not proved shortest. */
  weight?: number | undefined;
  /** The order of successors and of equal priorities: `alphabetical`, the default on a graph, or `oldest`. */
  ties?: string | undefined;
  /** Recognises the goal when it is generated, and not when it is taken. */
  earlyGoal?: boolean | undefined;
  maxMoves?: number | undefined;
  /** In seconds. */
  timeLimit?: number | undefined;
  /** In megabytes. The default is 512, and 160 on a device with only a touch screen. */
  memoryLimit?: number | undefined;
  signal?: Platform<"AbortSignal"> | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Later releases may add reasons, note codes and fields. */
export type Answer = (
  | {
      status: "solved";
      length: number;
      cost: number;
      optimal: boolean;
      moves: Move[];
      /** On a graph, the names of the nodes from the start to a goal. `moves` is then empty. */
      path?: string[];
      /** In Sokoban, how many of the moves push a box. */
      pushes?: number;
    }
  | { status: "impossible"; reason: "counts" | "regions" | "parity" | "exhausted" | "deadlock" }
  | {
      status: "limit";
      /** Only an element gives `interrupted`, when its reader presses Stop. */
      reason: "time" | "memory" | "moves" | "interrupted";
      lowerBound: number;
      /** The best solution that `auto` had found. It is not proved shortest. */
      best?: { length: number; cost: number; moves: Move[] };
    }
) & {
  algorithm: string;
  stats: { expanded: number };
  notes: { code: string; message: string }[];
};

export interface FewestError extends Error {
  code: string;
  /** From 1. */
  line: number | null;
  column: number | null;
}

/** Impossible and limit answers resolve. Bad input rejects with a `FewestError`, and an abort with its reason. */
export function solve(text: string, options?: Options): Promise<Answer>;

export interface Audit {
  /** Each holds on the positions that were checked, and is proved only if the audit is `complete`. */
  admissible: boolean;
  consistent: boolean;
  /** Whether every position that can reach the goal was checked. */
  complete: boolean;
  positions: number;
  /** The overestimate that is nearest to the goal, with that position as the start of the puzzle. */
  counterexample: { puzzle: string; h: number; distance: number } | null;
}

/** Tests a function, or a built-in by its name, against true distances. Rejects as `solve` does. */
export function audit(text: string, heuristic: string | Heuristic): Promise<Audit>;

export const presets: readonly { readonly id: string; readonly title: string; readonly puzzle: string }[];

export const Fewest: {
  readonly solve: typeof solve;
  readonly audit: typeof audit;
  readonly presets: typeof presets;
};
export default Fewest;

export interface FewestPuzzleElement extends Platform<"HTMLElement"> {
  /** The step on show, from 0. Setting it goes there. */
  step: number;
  /** Works off-screen too, and never pauses. Rejects with an `AbortError` if the puzzle changes first. */
  solve(): Promise<Answer>;
  play(): void;
  pause(): void;
  goTo(step: number): void;
}

declare global {
  interface Window {
    Fewest: typeof Fewest;
  }

  interface HTMLElementTagNameMap {
    "fewest-puzzle": FewestPuzzleElement;
  }

  interface GlobalEventHandlersEventMap {
    "fewest-change": PuzzleEvent<{ puzzle: string }>;
    "fewest-answer": PuzzleEvent<Answer>;
    "fewest-step": PuzzleEvent<{ step: number }>;
    "fewest-goal": PuzzleEvent<{ moves: number }>;
    "fewest-error": PuzzleEvent<FewestError>;
  }
}
