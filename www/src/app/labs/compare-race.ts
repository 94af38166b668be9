import type { Choice } from "../../engine/catalogue";
import { run } from "../../engine/client";
import type { Answer, Methods } from "../../engine/types";
import { searchWords } from "../../i18n/search";
import type { Lang } from "../../i18n/table";
import { Task } from "../../model/task";

/** The engine has one memory, which the entrants share. */
const MEMORY_MB = 1024;

export interface Entrant {
  readonly choice: Choice;
  ticked: boolean;
}

export function nameOf({ algorithm, heuristic, weight = 1 }: Choice, lang: Lang): string {
  const { algorithms, heuristics } = searchWords[lang];
  const name = `${algorithms[algorithm]}${weight === 1 ? "" : ` ×${weight}`}`;
  return heuristic ? `${name} · ${heuristics[heuristic]}` : name;
}

export function fits({ algorithm, heuristic }: Choice, methods: Methods): boolean {
  return methods.algorithms.includes(algorithm) && (!heuristic || methods.heuristics.includes(heuristic));
}

/** Blind against informed, a weak heuristic against a strong one, and proof against haste. */
export function usualEntrants(): Entrant[] {
  const ticked: Choice[] = [
    { algorithm: "bfs" },
    { algorithm: "bidirectional" },
    { algorithm: "astar", heuristic: "misplaced" },
    { algorithm: "astar", heuristic: "matching" },
    { algorithm: "idastar", heuristic: "matching" },
    { algorithm: "astar", heuristic: "matching", weight: 2 },
    { algorithm: "best-first", heuristic: "matching" },
    { algorithm: "greedy-pairing" },
  ];
  return [
    ...ticked.map((choice) => ({ choice, ticked: true })),
    { choice: { algorithm: "dfs" }, ticked: false },
  ];
}

/** Searches of one puzzle that run at once, each with a budget of its own. */
export class Race {
  readonly #tasks = new Map<Entrant, Task<Answer>>();

  constructor(
    private readonly puzzle: string,
    private readonly changed: () => void,
  ) {}

  get tasks(): Task<Answer>[] {
    return [...this.#tasks.values()];
  }

  get running(): boolean {
    return this.tasks.some(({ state }) => state.is === "working");
  }

  taskOf(entrant: Entrant): Task<Answer> | undefined {
    return this.#tasks.get(entrant);
  }

  /** `field` is how many may be running together. */
  enter(entrant: Entrant, timeLimit: number, field: number): void {
    const task = this.#tasks.get(entrant) ?? new Task<Answer>(this.changed);
    const options = { ...entrant.choice, timeLimit, memoryLimit: Math.floor(MEMORY_MB / field) };
    this.#tasks.set(entrant, task);
    void task.start((control) => run("solve", { puzzle: this.puzzle, options }, control));
  }

  withdraw(entrant: Entrant): void {
    this.#tasks.get(entrant)?.reset();
    this.#tasks.delete(entrant);
  }

  cancel(): void {
    for (const task of this.tasks) task.cancel();
  }
}
