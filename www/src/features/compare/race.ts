import type { Entrant } from "../../core/state";
import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { kindOf } from "../../engine/kinds";
import { Task } from "../../engine/task";
import type { Answer, Board, Methods } from "../../engine/types";
import type { Puzzle } from "../../kinds/grid/line";
import { isFine, mazeMovement } from "../../kinds/grid/maze";
import { strategyName } from "../strategy/name";

/** The engine has one memory, which the entrants share. */
const MEMORY_MB = 1024;

/** Choices that run alike have one name. */
export function keyOf({ strategy }: Entrant): string {
  return strategyName(strategy, "en");
}

export function fits({ algorithm, heuristic }: Strategy, methods: Methods): boolean {
  return methods.algorithms.includes(algorithm) && (!heuristic || methods.heuristics.includes(heuristic));
}

/** The searches of a first lecture. Without costs, uniform cost would repeat BFS. */
function mazeEntrants(board: Board): Entrant[] {
  const choices: Strategy[] = [
    { algorithm: "bfs" },
    { algorithm: "dfs" },
    { algorithm: "bidirectional" },
    board.costs ? { algorithm: "ucs" } : { algorithm: "astar", heuristic: "no-walls", weight: 2 },
    { algorithm: "best-first", heuristic: "no-walls" },
    { algorithm: "astar", heuristic: "no-walls" },
  ];
  // Depth-first search lists every cell's moves, and a glide across a fine maze has a billion.
  const isHopeless = ({ algorithm }: Strategy): boolean =>
    algorithm === "dfs" && isFine(board) && mazeMovement(board) === "glide";
  return choices.map((strategy) => ({ strategy, ticked: !isHopeless(strategy) }));
}

/** Blind against informed, a weak heuristic against a strong one, and proof against haste. */
export function usualEntrants(board: Board): Entrant[] {
  if (kindOf(board) !== "board") return mazeEntrants(board);
  const ticked: Strategy[] = [
    { algorithm: "bfs" },
    { algorithm: board.costs ? "ucs" : "bidirectional" },
    { algorithm: "astar", heuristic: "misplaced" },
    { algorithm: "astar", heuristic: "matching" },
    { algorithm: "astar", heuristic: "linear-conflict" },
    { algorithm: "astar", heuristic: "blocking" },
    { algorithm: "idastar", heuristic: "matching" },
    { algorithm: "astar", heuristic: "matching", weight: 2 },
    { algorithm: "best-first", heuristic: "matching" },
    { algorithm: "greedy-pairing" },
  ];
  return [
    ...ticked.map((strategy) => ({ strategy, ticked: true })),
    { strategy: { algorithm: "dfs" }, ticked: false },
  ];
}

/** The textbook's three: no heuristic, a weak one, and a strong one. */
export function textbookEntrants(board: Board): Entrant[] {
  const [weak, strong] =
    kindOf(board) !== "board" ? (["no-walls", "distance"] as const) : (["misplaced", "matching"] as const);
  const choices: Strategy[] = [
    { algorithm: board.costs ? "ucs" : "bfs" },
    { algorithm: "astar", heuristic: weak },
    { algorithm: "astar", heuristic: strong },
  ];
  return choices.map((strategy) => ({ strategy, ticked: true }));
}

/** Searches of one puzzle that run at once, each with a budget of its own. */
export class Race {
  readonly #tasks = new Map<string, Task<Answer>>();

  constructor(
    readonly puzzle: Puzzle,
    private readonly changed: () => void,
  ) {}

  get tasks(): Task<Answer>[] {
    return [...this.#tasks.values()];
  }

  get running(): boolean {
    return this.tasks.some(({ state }) => state.is === "working");
  }

  taskOf(entrant: Entrant): Task<Answer> | undefined {
    return this.#tasks.get(keyOf(entrant));
  }

  /** Starts the entrants that are not running yet, and withdraws all others. `field` is how many may run together. */
  hold(entrants: readonly Entrant[], timeLimit: number, field: number): void {
    const keys = entrants.map(keyOf);
    for (const [key, task] of this.#tasks) {
      if (keys.includes(key)) continue;
      task.reset();
      this.#tasks.delete(key);
    }
    for (const entrant of entrants.filter((one) => !this.taskOf(one))) {
      const task = new Task<Answer>(this.changed);
      const options = { ...entrant.strategy, timeLimit, memoryLimit: Math.floor(MEMORY_MB / field) };
      this.#tasks.set(keyOf(entrant), task);
      void task.start((control) => run("solve", { puzzle: this.puzzle.text, options }, control));
    }
  }

  /** Forgets every result, so that the next `hold` starts all afresh. */
  clear(): void {
    this.hold([], 0, 1);
  }

  cancel(): void {
    for (const task of this.tasks) task.cancel();
  }
}
