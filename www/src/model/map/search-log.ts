/** A whole search over a map. Any step of it is worked out from arrays, with no call to the engine. */

import type { Answer, Log } from "../../engine/types";
import { read, type Space, spaceOfForest, unpacked } from "./space";

/** What a search has done to a dot. One that it has taken has `MARKS.taken`, plus a shade for how late that was. */
export const MARKS = {
  none: 0,
  earlier: 1,
  cut: 2,
  waiting: 3,
  waitingBack: 4,
  takenBack: 5,
  taken: 6,
} as const;
export const SHADES = 32;

export interface Flood {
  /** By dot. */
  readonly marks: Uint8Array;
  /** How many dots have each mark, with all the shades as one. */
  readonly counts: Readonly<Record<keyof typeof MARKS, number>>;
  readonly current: number | undefined;
  /** The dots from a root to the current one or, at the end, those of the solution. */
  readonly path: readonly number[];
}

function countsOf(marks: Uint8Array): Flood["counts"] {
  const tally = new Uint32Array(MARKS.taken + 1);
  for (let dot = 0; dot < marks.length; dot++) {
    const mark = Math.min(read(marks, dot), MARKS.taken);
    tally[mark] = read(tally, mark) + 1;
  }
  return Object.fromEntries(
    Object.entries(MARKS).map(([name, mark]) => [name, read(tally, mark)]),
  ) as Flood["counts"];
}

export class SearchLog {
  /** The search's own dots, if it has no map to run on. */
  readonly space: Space | undefined;
  /** Absent if the search goes on beyond the log. */
  readonly answer: Answer | undefined;
  readonly #dots: Uint32Array;
  readonly #parents: Uint32Array;
  readonly #born: Uint32Array;
  readonly #backward: Uint32Array;
  readonly #taken: Uint32Array;
  readonly #cut: Uint32Array;
  readonly #route: number[];
  #last: { readonly step: number; readonly flood: Flood } | undefined;

  constructor(log: Log) {
    this.space = log.forest ? spaceOfForest(log.forest) : undefined;
    this.answer = log.answer ?? undefined;
    this.#dots = unpacked(log.dots);
    this.#parents = unpacked(log.parents);
    this.#born = unpacked(log.born);
    this.#backward = unpacked(log.backward);
    this.#taken = unpacked(log.taken);
    this.#cut = unpacked(log.cut);
    this.#route = [...unpacked(log.route)];
  }

  /** How many steps it holds. */
  get length(): number {
    return this.#taken.length;
  }

  /** The dot at which the search found a goal. */
  get goal(): number | undefined {
    return this.#route.at(-1);
  }

  /** The same object for the same step twice running. A step past the end stands for the end. */
  at(wanted: number, dotCount: number): Flood {
    const step = Math.min(wanted, this.length);
    if (this.#last?.step === step) return this.#last.flood;
    const marks = this.#marksAt(step, dotCount);
    const node = this.#taken[step - 1];
    const path = node === undefined ? [] : this.#nodesTo(node).map((above) => read(this.#dots, above));
    const isSolved = step === this.length && this.#route.length > 0;
    const flood = {
      marks,
      counts: countsOf(marks),
      current: path.at(-1),
      path: isSolved ? this.#route : path,
    };
    this.#last = { step, flood };
    return flood;
  }

  reaches(dot: number): boolean {
    return this.length > 0 && this.#dots.includes(dot);
  }

  /** The steps that take the positions on the search's first way to a dot. None, if it never comes there. */
  branchTo(dot: number): number[] {
    const node = this.#dots.indexOf(dot);
    const branch = new Set(node < 0 ? [] : this.#nodesTo(node));
    const steps: number[] = [];
    this.#taken.forEach((taken, index) => {
      if (branch.has(taken)) steps.push(index + 1);
    });
    return steps;
  }

  /** From its root. */
  #nodesTo(last: number): number[] {
    const nodes = [last];
    for (let node = last; this.#parents[node] !== node; node = read(this.#parents, node))
      nodes.push(read(this.#parents, node));
    return nodes.reverse();
  }

  /** The step at which a search that makes passes last began again from the start. */
  #startOfPass(step: number): number {
    const isStart = (node: number): boolean => this.#parents[node] === node && !this.#backward[node];
    let first = step;
    while (first > 1 && !isStart(read(this.#taken, first - 1))) first--;
    return first;
  }

  #marksAt(last: number, dotCount: number): Uint8Array {
    const [dots, born, backward, taken, cut] = [
      this.#dots,
      this.#born,
      this.#backward,
      this.#taken,
      this.#cut,
    ];
    const marks = new Uint8Array(dotCount);
    const first = this.#startOfPass(last);
    const shadesAStep = (SHADES - 1) / Math.max(last - first, 1);
    let made = 0;
    for (let step = 0; step <= last; step++) {
      for (; born[made] === step; made++) {
        // A pass takes a node as it makes it, so nothing of its waits.
        if (taken[step - 1] !== made)
          marks[read(dots, made)] = backward[made] ? MARKS.waitingBack : MARKS.waiting;
      }
      if (step === 0) continue;
      const node = read(taken, step - 1);
      const dot = read(dots, node);
      if (step < first) marks[dot] = MARKS.earlier;
      else if (backward[node]) marks[dot] = MARKS.takenBack;
      else if (!cut[step - 1]) marks[dot] = MARKS.taken + (step - first) * shadesAStep;
      else if (read(marks, dot) < MARKS.taken) marks[dot] = MARKS.cut;
    }
    return marks;
  }
}
