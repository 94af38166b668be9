/** A whole search over a map. Any step of it is worked out from arrays, with no call to the engine. */

import type { Answer, Log } from "../../engine/types";
import { type Space, spaceOfForest, unpacked } from "./space";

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
  /** The mark of each dot. */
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
    const mark = Math.min(marks[dot] ?? 0, MARKS.taken);
    tally[mark] = (tally[mark] ?? 0) + 1;
  }
  return Object.fromEntries(
    Object.entries(MARKS).map(([name, mark]) => [name, tally[mark] ?? 0]),
  ) as Flood["counts"];
}

export class SearchLog {
  /** The search's own dots, if it has no map to run on. */
  readonly space: Space | undefined;
  /** The search's answer, unless the search goes on beyond the log. */
  readonly answer: Answer | undefined;
  readonly #dots: Uint32Array;
  readonly #parents: Uint32Array;
  readonly #born: Uint32Array;
  readonly #backward: Uint32Array;
  readonly #taken: Uint32Array;
  readonly #cut: Uint32Array;
  readonly #route: number[];
  /** The steps that take the start: one for each pass. */
  readonly #passes: number[] = [];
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
    this.#taken.forEach((node, index) => {
      if (this.#parents[node] === node && !this.#backward[node]) this.#passes.push(index + 1);
    });
  }

  /** How many steps it holds. */
  get length(): number {
    return this.#taken.length;
  }

  /** The dot at which the search found a goal. */
  get goal(): number | undefined {
    return this.#route.at(-1);
  }

  /** Gives the same object if it is asked for the same step twice running. A step past the end stands for the end. */
  at(wanted: number, dotCount: number): Flood {
    const step = Math.min(wanted, this.length);
    if (this.#last?.step === step) return this.#last.flood;
    const marks = this.#marksAt(step, dotCount);
    const node = this.#taken[step - 1];
    const path = node === undefined ? [] : this.#nodesTo(node).map((above) => this.#dots[above] ?? 0);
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

  /** The nodes from the root down to a node. */
  #nodesTo(last: number): number[] {
    const nodes = [last];
    for (let node = last; this.#parents[node] !== node; node = this.#parents[node] ?? 0)
      nodes.push(this.#parents[node] ?? 0);
    return nodes.reverse();
  }

  #marksAt(last: number, dotCount: number): Uint8Array {
    const dots = this.#dots;
    const born = this.#born;
    const backward = this.#backward;
    const taken = this.#taken;
    const cut = this.#cut;
    const marks = new Uint8Array(dotCount);
    const first = this.#passes.findLast((step) => step <= last) ?? 0;
    const shadesAStep = (SHADES - 1) / Math.max(last - first, 1);
    marks[0] = MARKS.waiting;
    let made = 1;
    for (let step = 1; step <= last; step++) {
      const node = taken[step - 1] ?? 0;
      for (; made < born.length && born[made] === step; made++) {
        // A depth-first search takes a node as it makes it, so that never waits.
        if (made !== node) marks[dots[made] ?? 0] = backward[made] === 1 ? MARKS.waitingBack : MARKS.waiting;
      }
      const dot = dots[node] ?? 0;
      if (step < first) marks[dot] = MARKS.earlier;
      else if (backward[node] === 1) marks[dot] = MARKS.takenBack;
      else if (cut[step - 1] === 0) marks[dot] = MARKS.taken + (((step - first) * shadesAStep) | 0);
      else if ((marks[dot] ?? 0) < MARKS.taken) marks[dot] = MARKS.cut;
    }
    return marks;
  }
}
