/** The dots of a map: a puzzle's whole space, or the positions that one search has found. The start is dot 0. */

import { core } from "../../engine/core";
import type { Board, DotForest, IslandSize, Packed, SpaceMap } from "../../engine/types";
import { gridIn } from "../../kinds";

const NO_WAY = 2 ** 32 - 1;

export function unpacked({ buffer, byteOffset, length }: Packed): Uint32Array {
  return new Uint32Array(buffer, byteOffset, length / 4);
}

/** What is known only of a whole space. */
export interface Whole {
  readonly islands: readonly IslandSize[];
  readonly distances: Uint32Array;
  readonly farthest: number;
  /** How many dots cannot reach a goal. */
  readonly dead: number;
  readonly goals: readonly number[];
  readonly edgeCount: number;
  /** The two dots of each move. The list is empty if the moves are too many to draw. */
  readonly edges: Uint32Array;
}

export interface Space {
  readonly count: number;
  /** The dot that each was first found from, which has a lower number. A root has its own. */
  readonly parents: Uint32Array;
  /** The moves from each dot's root, by way of its parents. */
  readonly depths: Uint32Array;
  readonly deepest: number;
  /** The start, and then the goal if it heads a tree of its own. */
  readonly roots: readonly number[];
  /** For each dot, the index of its root in `roots`. */
  readonly trees: Uint8Array;
  readonly keys: Packed;
  readonly whole?: Whole;
}

export function spaceOfForest(forest: DotForest): Space {
  const parents = unpacked(forest.parents);
  const count = parents.length;
  const depths = new Uint32Array(count);
  const trees = new Uint8Array(count);
  const roots: number[] = [];
  let deepest = 0;
  for (let dot = 0; dot < count; dot++) {
    const parent = parents[dot] ?? 0;
    if (parent === dot) {
      trees[dot] = roots.length;
      roots.push(dot);
    } else {
      trees[dot] = trees[parent] ?? 0;
      depths[dot] = (depths[parent] ?? 0) + 1;
      deepest = Math.max(deepest, depths[dot] ?? 0);
    }
  }
  return { count, parents, depths, deepest, roots, trees, keys: forest.keys };
}

export function spaceOfMap({ forest, islands, edgeCount, ...packed }: SpaceMap): Space {
  const distances = unpacked(packed.distances);
  const goals: number[] = [];
  let farthest = 0;
  let dead = 0;
  for (let dot = 0; dot < distances.length; dot++) {
    const distance = distances[dot] ?? 0;
    if (distance === 0) goals.push(dot);
    if (distance === NO_WAY) dead++;
    else farthest = Math.max(farthest, distance);
  }
  const whole = { islands, distances, farthest, dead, goals, edgeCount, edges: unpacked(packed.edges) };
  return { ...spaceOfForest(forest), whole };
}

/** The cost from a dot to the nearest goal, if there is a way. */
export function distanceOf({ distances }: Whole, dot: number): number | undefined {
  return distances[dot] === NO_WAY ? undefined : distances[dot];
}

/** The puzzle, starting at a dot. */
export function boardAt(puzzle: string, { keys, count }: Space, dot: number): Board {
  const width = keys.length / count;
  return gridIn(core.startingAtKey(puzzle, keys.subarray(dot * width, (dot + 1) * width)));
}
