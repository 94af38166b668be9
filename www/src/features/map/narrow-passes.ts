/**
 * The fewest states, about half way to the goal, that every solution goes through one of.
 *
 * By Menger's theorem they are as many as the paths from one end to the other that share no state. So paths are added one
 * at a time, each free to reroute those before it. The last search, which fails, stops at the passes.
 */

import { distanceOf, type Space, type Whole } from "./space";

/** A pass is further than this share of the solution from both of its ends. */
export const END_SHARE = 0.37;
const NONE = -1;

/** A dot is two gates, a way in and a way out, so that only one path can go through it. */
const wayIn = (dot: number): number => 2 * dot;
const wayOut = (dot: number): number => 2 * dot + 1;
const dotAt = (gate: number): number => gate >> 1;
const isWayIn = (gate: number): boolean => gate % 2 === 0;

function neighboursIn(count: number, { edges }: Whole): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (let at = 0; at < edges.length; at += 2) {
    const [one = 0, other = 0] = edges.subarray(at, at + 2);
    neighbours[one]?.push(other);
    neighbours[other]?.push(one);
  }
  return neighbours;
}

/** There are none if the puzzle is impossible, or so short that its two ends touch. */
export function narrowPasses({ count, depths, whole }: Space): number[] {
  const length = whole && distanceOf(whole, 0);
  if (!whole || length === undefined) return [];
  const margin = Math.round(END_SHARE * length);
  if (length < 2 * margin + 2) return [];
  const dots = Array.from({ length: count }, (_, dot) => dot);
  const isNearGoal = (dot: number): boolean => (distanceOf(whole, dot) ?? Infinity) <= margin;
  const isNearStart = (dot: number): boolean => (depths[dot] ?? 0) <= margin;
  const sources = dots.filter(isNearStart).map(wayOut);
  const neighbours = neighboursIn(count, whole);
  /** For each dot on a path, the dot before it. */
  const before = new Int32Array(count).fill(NONE);

  const gatesAfter = (gate: number): number[] => {
    const dot = dotAt(gate);
    const previous = before[dot] ?? NONE;
    if (isWayIn(gate)) return [wayOut(previous === NONE ? dot : previous)];
    const onward = (neighbours[dot] ?? []).filter((next) => !isNearStart(next));
    return (previous === NONE ? onward : [...onward, dot]).map(wayIn);
  };

  /** Gives the gate that each was reached from, and the gate near the goal that ended the search, if any did. */
  const search = (): { parents: Int32Array; end?: number } => {
    const parents = new Int32Array(2 * count).fill(NONE);
    const queue = [...sources];
    for (const source of sources) parents[source] = source;
    for (const gate of queue) {
      if (isNearGoal(dotAt(gate))) return { parents, end: gate };
      for (const next of gatesAfter(gate)) {
        if (parents[next] !== NONE) continue;
        parents[next] = gate;
        queue.push(next);
      }
    }
    return { parents };
  };

  for (;;) {
    const { parents, end } = search();
    if (end === undefined)
      return dots.filter((dot) => parents[wayIn(dot)] !== NONE && parents[wayOut(dot)] === NONE);
    for (let gate = end; parents[gate] !== gate; gate = parents[gate] ?? gate) {
      const from = dotAt(parents[gate] ?? gate);
      if (isWayIn(gate)) before[dotAt(gate)] = from === dotAt(gate) ? NONE : from;
    }
  }
}
