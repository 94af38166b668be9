import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { memoryLimits } from "../../engine/memory";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Answer, AnyBoard, Methods } from "../../engine/types";
import { kindOf } from "../../kinds";
import type { Puzzle } from "../../kinds/line";
import { strategyName } from "../strategy/name";
import type { Entrant } from "./state";

/** Choices that run alike have one name. */
export function keyOf({ strategy }: Entrant): string {
  return strategyName(strategy, "en");
}

export function fits({ algorithm, heuristic }: Strategy, methods: Methods): boolean {
  return methods.algorithms.includes(algorithm) && (!heuristic || methods.heuristics.includes(heuristic));
}

/** Each row of a race has a checkbox, and more than this many would crowd the screen. */
const MOST_LISTED = 8;

/** The searches that a board is first compared under. The slow ones are listed unticked, as far as there is room. */
export function usualEntrants(board: AnyBoard): Entrant[] {
  const { usual, slow } = kindOf(board).searchesToCompare(board);
  const listed = [...usual, ...slow.slice(0, Math.max(MOST_LISTED - usual.length, 0))];
  return listed.map((strategy) => ({ strategy, ticked: usual.includes(strategy) }));
}

/** The textbook's three: no heuristic, a weak one, and a strong one. */
export function textbookEntrants(board: AnyBoard): Entrant[] {
  const [weak, strong] = kindOf(board).textbookHeuristics;
  const strategies: Strategy[] = [
    { algorithm: board.costs ? "ucs" : "bfs" },
    { algorithm: "astar", heuristic: weak },
    { algorithm: "astar", heuristic: strong },
  ];
  return strategies.map((strategy) => ({ strategy, ticked: true }));
}

/** Searches of one puzzle that run at once, each with a budget of its own. */
export class Race {
  readonly #runs = new Map<string, { readonly task: Task<Answer>; readonly scope: Scope }>();

  constructor(
    readonly puzzle: Puzzle,
    private readonly scope: Scope,
  ) {}

  get tasks(): Task<Answer>[] {
    return [...this.#runs.values()].map(({ task }) => task);
  }

  get running(): boolean {
    return this.tasks.some(({ state }) => state.is === "working");
  }

  taskOf(entrant: Entrant): Task<Answer> | undefined {
    return this.#runs.get(keyOf(entrant))?.task;
  }

  /** Starts the entrants that are not running yet, and withdraws all others. `field` is how many may run together. */
  hold(entrants: readonly Entrant[], timeLimit: number, field: number): void {
    const keys = entrants.map(keyOf);
    for (const [key, { scope }] of this.#runs) {
      if (keys.includes(key)) continue;
      scope.close();
      this.#runs.delete(key);
    }
    for (const entrant of entrants.filter((one) => !this.taskOf(one))) {
      const scope = this.scope.child();
      const task = new Task<Answer>(scope);
      // The engine has one memory, which the entrants share.
      const options = {
        ...entrant.strategy,
        timeLimit,
        memoryLimit: Math.floor(memoryLimits().race / field),
      };
      this.#runs.set(keyOf(entrant), { task, scope });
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
