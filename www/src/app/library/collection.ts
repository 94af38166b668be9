import { untitled } from "../../core/deck";
import type { Code } from "../../engine/code";
import { core } from "../../engine/core";
import { type Entry, nameOf } from "../storage/entry";
import type { Records } from "../storage/records";
import { readBackup, writeBackup } from "./backup";
import { takeHeuristics, writeHeuristics } from "./heuristic-lines";
import { type Item, retitled } from "./item";
import { isPossibleScore } from "./possible-score";
import type { BestScore } from "./score-lines";
import { takeScores, writeScores } from "./score-lines";

export type Score = Extract<Entry, { kind: "best" }>;

/** Why an item keeps its title: it is here already under the new one, storage is full, or it has been deleted. */
export type RenameRefusal = "clash" | "full" | "gone";

export interface Imported {
  readonly added: Item[];
  /** How many items were here already. */
  readonly known: number;
  /** How many scores were better than any here. */
  readonly scores: number;
  /** How many scores no game can reach. */
  readonly impossible: number;
  /** How many lines of scores and heuristics could not be read. */
  readonly damaged: number;
  /** The code of the heuristics in the input, which is for the caller to keep. */
  readonly heuristics: readonly Code[];
}

/** Two tabs can give out the same place, and must still agree on the list. */
function byPlace(one: Item, other: Item): number {
  return other.saved - one.saved || (nameOf(one) < nameOf(other) ? -1 : 1);
}

/** The user's puzzles, decks and best scores. Text that can't be read throws a `Fault` and changes nothing. */
export class Collection {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  /** In the user's order, which starts as newest first. */
  get items(): Item[] {
    return this.#records.entries
      .filter((entry) => entry.kind === "puzzle" || entry.kind === "deck")
      .sort(byPlace);
  }

  /** The lowest score of each puzzle, by its text without the title. */
  get scores(): Map<string, Score> {
    const highestFirst = this.#allScores().sort((a, b) => b.moves - a.moves);
    return new Map(highestFirst.map((score) => [untitled(score.text), score]));
  }

  /** The texts of the single puzzles, in the list's order. */
  get puzzles(): string[] {
    return this.items.flatMap((item) => (item.kind === "puzzle" ? [item.text] : []));
  }

  /** Every item and score, the reader's heuristics and the `unsaved` items of Recent, as one input. */
  backup(heuristics: readonly Code[] = [], unsaved: readonly Item[] = []): string {
    return (
      writeBackup([...this.items, ...unsaved]) +
      writeHeuristics(heuristics) +
      writeScores([...this.scores.values()])
    );
  }

  async import(input: string): Promise<Imported> {
    const { codes, damaged: damagedCodes, rest: withScores } = takeHeuristics(input);
    const { scores, damaged: damagedScores, rest } = takeScores(withScores);
    const damaged = damagedCodes + damagedScores;
    const hasNoPuzzles = codes.length + scores.length + damaged > 0 && rest.trim() === "";
    const items = this.add(hasNoPuzzles ? [] : readBackup(rest));
    return { ...items, ...(await this.#importScores(scores)), damaged, heuristics: codes };
  }

  /** Adds items, in their order, ahead of the rest. Those already here are counted. */
  add(items: readonly Item[]): { added: Item[]; known: number } {
    const newest = Math.max(Date.now(), this.items[0]?.saved ?? 0) + items.length;
    const added: Item[] = [];
    for (const [index, item] of items.entries()) {
      if (this.#records.get(nameOf(item))) continue;
      const placed = { ...item, saved: newest - index };
      this.#records.put(placed);
      added.push(placed);
    }
    return { added, known: items.length - added.length };
  }

  remove(item: Item): void {
    this.#records.remove(item);
  }

  /** Puts a removed item or score back in its place. */
  restore(item: Item | Score): void {
    this.#records.put(item);
  }

  /** The item's place in the list, or -1. */
  indexOf(item: Item): number {
    const name = nameOf(item);
    return this.items.findIndex((other) => nameOf(other) === name);
  }

  /** A title is part of a record's key, so the old record goes only once the new one is as safe. */
  rename(item: Item, title: string): Item | RenameRefusal {
    const old = this.#latest(item);
    if (!old) return "gone";
    const renamed = retitled(old, title);
    if (nameOf(renamed) === nameOf(old)) return old;
    if (this.#records.get(nameOf(renamed))) return "clash";
    this.#records.put(renamed);
    const refused = this.isSafe(old) && !this.isSafe(renamed);
    this.#records.remove(refused ? renamed : old);
    return refused ? "full" : renamed;
  }

  /** Moves an item to a place in the list. The items between trade their numbers, and no record is removed. */
  move(item: Item, to: number): void {
    const moved = this.#latest(item);
    if (!moved) return;
    const before = this.items;
    const after = before.filter((other) => other !== moved);
    after.splice(Math.max(to, 0), 0, moved);
    let saved = -1;
    for (const [index, each] of [...after.entries()].reverse()) {
      saved = Math.max(before[index]?.saved ?? 0, saved + 1);
      if (saved !== each.saved) this.#records.put({ ...each, saved });
    }
  }

  isSafe(item: Item): boolean {
    return this.#records.isSafe(item);
  }

  best(text: string): number | undefined {
    const { scores } = this;
    return scores.size > 0 ? scores.get(untitled(core.describe(text).text))?.moves : undefined;
  }

  /** Whether the score is the puzzle's new best. */
  record(text: string, moves: number): boolean {
    const score: Score = { kind: "best", text: core.describe(text).text, moves };
    const rivals = this.#scoresOn(score.text);
    if (rivals.some((other) => other.moves <= moves)) return false;
    this.#records.put(score);
    if (this.#records.isSafe(score)) for (const beaten of rivals) this.#records.remove(beaten);
    return true;
  }

  /** Removes a puzzle's score, along with any worse score that would take its place. */
  removeScore(score: Score): void {
    for (const rival of this.#scoresOn(score.text)) this.#records.remove(rival);
  }

  async #importScores(claims: readonly BestScore[]): Promise<Pick<Imported, "scores" | "impossible">> {
    const counts = { scores: 0, impossible: 0 };
    for (const claim of claims) {
      if (claim.moves >= (this.best(claim.text) ?? Infinity)) continue;
      if (!(await isPossibleScore(claim))) counts.impossible += 1;
      else if (this.record(claim.text, claim.moves)) counts.scores += 1;
    }
    return counts;
  }

  #scoresOn(text: string): Score[] {
    return this.#allScores().filter((score) => untitled(score.text) === untitled(text));
  }

  /** Reads the storage again, so that nothing that another tab has just deleted is written back. */
  #latest(item: Item): Item | undefined {
    this.#records.refresh(null);
    return this.items[this.indexOf(item)];
  }

  #allScores(): Score[] {
    return this.#records.entries.filter((entry) => entry.kind === "best");
  }
}
