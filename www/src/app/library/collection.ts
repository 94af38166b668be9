import { core } from "../../engine/core";
import { type Entry, nameOf, untitled } from "./entry";
import type { Store } from "./store";

export type Saved = Extract<Entry, { kind: "puzzle" }>;
export type Score = Extract<Entry, { kind: "best" }>;

/** The user's puzzles and best scores. Text that is no puzzle throws a `Fault` and changes nothing. */
export class Collection {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. */
  get puzzles(): Saved[] {
    return this.#store.entries.filter((entry) => entry.kind === "puzzle").sort((a, b) => b.saved - a.saved);
  }

  /** The lowest score of each puzzle, by its text without the title. */
  get scores(): Map<string, Score> {
    const highestFirst = this.#allScores().sort((a, b) => b.moves - a.moves);
    return new Map(highestFirst.map((score) => [untitled(score.text), score]));
  }

  /** Every puzzle, as one input. */
  get text(): string {
    return this.puzzles.map(({ text }) => `${text.trimEnd()}\n`).join("---\n");
  }

  /** Adds the puzzles of an input, in its order, ahead of the rest. Those already here are counted. */
  add(input: string): { added: Saved[]; known: number } {
    const { puzzles } = core.read(input);
    const newest = Math.max(Date.now(), this.puzzles[0]?.saved ?? 0) + puzzles.length;
    const added: Saved[] = [];
    for (const [index, text] of puzzles.entries()) {
      const puzzle: Saved = { kind: "puzzle", text, saved: newest - index };
      if (this.#store.get(nameOf(puzzle))) continue;
      this.#store.put(puzzle);
      added.push(puzzle);
    }
    return { added, known: puzzles.length - added.length };
  }

  remove(puzzle: Saved): void {
    this.#store.remove(puzzle);
  }

  /** Puts a removed puzzle back in its place. */
  restore(puzzle: Saved): void {
    this.#store.put(puzzle);
  }

  isSafe(puzzle: Saved): boolean {
    return this.#store.isSafe(puzzle);
  }

  best(text: string): number | undefined {
    const { scores } = this;
    return scores.size > 0 ? scores.get(untitled(core.describe(text).text))?.moves : undefined;
  }

  record(text: string, moves: number): void {
    const score: Score = { kind: "best", text: core.describe(text).text, moves };
    const rivals = this.#allScores().filter((other) => untitled(other.text) === untitled(score.text));
    if (rivals.some((other) => other.moves <= moves)) return;
    this.#store.put(score);
    if (this.#store.isSafe(score)) for (const beaten of rivals) this.#store.remove(beaten);
  }

  #allScores(): Score[] {
    return this.#store.entries.filter((entry) => entry.kind === "best");
  }
}
