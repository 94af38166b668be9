/** Where the dots of a map lie. */

import type { Packed } from "../../engine/types";
import type { Space } from "./space";

export const MAP_LAYOUTS = ["shape", "rings"] as const;
export type MapLayout = (typeof MAP_LAYOUTS)[number];

/** The places of the dots. They lie round the origin, within `halfWidth` and `halfHeight` of it. */
export interface Places {
  readonly layout: MapLayout;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Up to this many dots, any space has a shape that can be seen, and no ring is crowded. */
const FEW_DOTS = 3000;
/**
 * A space must be this many times as deep as a binary tree of its size to have a shape. In a shallower one, every
 * dot is near every other.
 */
const LONG = 3;
/** The gap between two islands, where the longest side of either is 2. */
const ISLAND_GAP = 0.25;
const USUAL_ASPECT = 1.6;
const ANGLES_TRIED = 24;

/**
 * A small or a long space, such as Huarong Dao's, is drawn by its shape. Any other, such as the eight-puzzle's, gets
 * rings.
 */
export function suitedLayout({ count, deepest }: Space): MapLayout {
  return count <= FEW_DOTS || deepest >= LONG * Math.log2(count) ? "shape" : "rings";
}

/** A number from −1 to 1 that looks random, and is always the same for one `seed`. */
function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) / 2 ** 31;
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

function boxesOf({ roots, trees, count }: Space, x: Float32Array, y: Float32Array): Box[] {
  const boxes = roots.map((root) => ({
    left: x[root] ?? 0,
    right: x[root] ?? 0,
    top: y[root] ?? 0,
    bottom: y[root] ?? 0,
  }));
  for (let dot = 0; dot < count; dot++) {
    const box = boxes[trees[dot] ?? 0] as Box;
    box.left = Math.min(box.left, x[dot] ?? 0);
    box.right = Math.max(box.right, x[dot] ?? 0);
    box.top = Math.min(box.top, y[dot] ?? 0);
    box.bottom = Math.max(box.bottom, y[dot] ?? 0);
  }
  return boxes;
}

/** Moves the islands, which all lie round the origin, side by side. They keep their sizes against each other. */
function arranged(space: Space, layout: MapLayout, x: Float32Array, y: Float32Array): Places {
  const boxes = boxesOf(space, x, y);
  const longest = Math.max(...boxes.flatMap((box) => [box.right - box.left, box.bottom - box.top]));
  const scale = longest > 0 ? 2 / longest : 0;
  const widths = boxes.map((box) => (box.right - box.left) * scale);
  const width = widths.reduce((sum, next) => sum + ISLAND_GAP + next);
  const shifts = boxes.map((box, index) => ({
    x: (index === 0 ? -width / 2 : width / 2 - (widths[index] ?? 0)) - box.left * scale,
    y: (-(box.top + box.bottom) / 2) * scale,
  }));
  for (let dot = 0; dot < space.count; dot++) {
    const shift = shifts[space.trees[dot] ?? 0] as { x: number; y: number };
    x[dot] = (x[dot] ?? 0) * scale + shift.x;
    y[dot] = (y[dot] ?? 0) * scale + shift.y;
  }
  const height = Math.max(...boxes.map((box) => box.bottom - box.top)) * scale;
  return {
    layout,
    x,
    y,
    halfWidth: Math.max(width / 2, ISLAND_GAP),
    halfHeight: Math.max(height / 2, ISLAND_GAP),
  };
}

function leavesUnder({ parents, count }: Space): Uint32Array {
  const leaves = new Uint32Array(count);
  for (let dot = count - 1; dot >= 0; dot--) {
    leaves[dot] ||= 1;
    const parent = parents[dot] ?? 0;
    if (parent !== dot) leaves[parent] = (leaves[parent] ?? 0) + (leaves[dot] ?? 0);
  }
  return leaves;
}

/** A root is the centre, and the radius is the depth. Each dot takes a share of its parent's angle, by its leaves. */
export function rings(space: Space): Places {
  const { count, parents, depths, roots, trees } = space;
  const leaves = leavesUnder(space);
  /** Where the next child of each dot begins, in leaves. */
  const next = new Uint32Array(count);
  const x = new Float32Array(count);
  const y = new Float32Array(count);
  // A crowded ring is widened to a band, so that its dots do not hide each other.
  const band = count > FEW_DOTS ? 0.3 : 0;
  for (let dot = 0; dot < count; dot++) {
    const parent = parents[dot] ?? 0;
    if (parent === dot) continue;
    const first = next[parent] ?? 0;
    next[dot] = first;
    next[parent] = first + (leaves[dot] ?? 0);
    const root = roots[trees[dot] ?? 0] ?? 0;
    const middle = first + (leaves[dot] ?? 0) / 2;
    const angle = (2 * Math.PI * middle) / (leaves[root] ?? 0);
    const radius = (depths[dot] ?? 0) + band * scatter(dot);
    x[dot] = radius * Math.sin(angle);
    y[dot] = -radius * Math.cos(angle);
  }
  return arranged(space, "rings", x, y);
}

/** The direction to lay across the page, so that a picture of the usual proportions draws the dots largest. */
function fittestAngle(pairs: Float32Array): number {
  const stride = 2 * Math.ceil(pairs.length / 2 / FEW_DOTS);
  const extentAlong = (angle: number): number => {
    const cosine = Math.cos(angle);
    const sine = Math.sin(angle);
    let least = Infinity;
    let most = -Infinity;
    for (let at = 0; at < pairs.length; at += stride) {
      const along = cosine * (pairs[at] ?? 0) + sine * (pairs[at + 1] ?? 0);
      least = Math.min(least, along);
      most = Math.max(most, along);
    }
    return most - least;
  };
  const angles = Array.from({ length: ANGLES_TRIED }, (_, index) => (index * Math.PI) / ANGLES_TRIED);
  const sizes = angles.map((angle) =>
    Math.max(extentAlong(angle) / USUAL_ASPECT, extentAlong(angle + Math.PI / 2)),
  );
  // A line, or a lattice, is left upright unless turning it helps.
  const least = Math.min(...sizes);
  return least < 0.9 * (sizes[0] ?? 0) ? (angles[sizes.indexOf(least)] ?? 0) : 0;
}

/**
 * Lays a space out so that states which are few moves apart lie close together. The engine gives the coordinates, by
 * Brandes and Pich's pivot MDS. States that are equally far from every pivot coincide there, so all the dots are
 * spread a little, in the same way each time.
 */
export function shape(space: Space, { buffer, byteOffset, length }: Packed): Places {
  const { count, parents } = space;
  const raw = new Float32Array(buffer, byteOffset, length / 4);
  const apart = (dot: number, axis: number): number =>
    (raw[2 * dot + axis] ?? 0) - (raw[2 * (parents[dot] ?? 0) + axis] ?? 0);
  let lengths = 0;
  for (let dot = 0; dot < count; dot++) lengths += Math.sqrt(apart(dot, 0) ** 2 + apart(dot, 1) ** 2);
  const spread = (lengths / count) * (count > FEW_DOTS ? 0.6 : 0.15);
  const noise = (seed: number): number => spread * (scatter(2 * seed) + scatter(2 * seed + 1));
  const spreadOut = raw.map((value, index) => value + noise(index));
  const angle = fittestAngle(spreadOut);
  const turned = (by: number): Float32Array => {
    const cosine = Math.cos(by);
    const sine = Math.sin(by);
    return new Float32Array(count).map(
      (_, dot) => cosine * (spreadOut[2 * dot] ?? 0) + sine * (spreadOut[2 * dot + 1] ?? 0),
    );
  };
  // It reads from left to right.
  const isBackwards = Math.cos(angle) * (raw[0] ?? 0) + Math.sin(angle) * (raw[1] ?? 0) > 0;
  return arranged(space, "shape", turned(angle + (isBackwards ? Math.PI : 0)), turned(angle + Math.PI / 2));
}
