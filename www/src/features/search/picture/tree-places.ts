/** Where the nodes of a search tree go, and the branches between them. All lengths are in the tree's own units. */

import { hierarchy, tree } from "d3-hierarchy";
import type { TreeNode } from "../../../engine/types";
import { childrenOf } from "./folding";

/** The room between two levels, and between a label and the next node. */
export const GAP = 13;
/** How far above a row of a fan its branches part. */
const BAR_ABOVE = 22;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The room that each node gets, with its label. */
interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Places {
  /** The top left corner of each node's body, by its id. */
  readonly at: ReadonlyMap<number, Point>;
  /** The picture's `viewBox`. */
  readonly box: string;
  /** The path of a branch, from the bottom of a parent to the top of its child. */
  branch(from: Point, to: Point): string;
}

function boxRound(at: Places["at"], { width, height }: Room, levels: number): string {
  const points = [...at.values()];
  const columns = points.map(({ x }) => x);
  const left = Math.min(...columns);
  const right = Math.max(...columns);
  const down = Math.max(levels * height, ...points.map(({ y }) => y + height));
  return `${left - GAP / 2} ${-GAP / 2} ${right - left + width} ${down}`;
}

/** A tree that grows downwards. The picture is at least `levels` high, so that a small tree is not blown up. */
export function treePlaces(root: TreeNode, nodes: readonly TreeNode[], room: Room, levels: number): Places {
  const points = tree<TreeNode>()
    .nodeSize([room.width, room.height])
    .separation(() => 1)(hierarchy(root, (parent) => childrenOf(nodes, parent)))
    .descendants();
  const at = new Map(points.map(({ data, x, y }) => [data.node.id, { x, y }]));
  return {
    at,
    box: boxRound(at, room, levels),
    branch: (from, to) => `M${from.x} ${from.y}L${to.x} ${to.y}`,
  };
}

/** A root over rows of its children. One trunk runs down the middle, and each row hangs from a bar across it. */
export function wrappedFanPlaces(
  root: TreeNode,
  nodes: readonly TreeNode[],
  room: Room,
  perRow: number,
): Places {
  const children = childrenOf(nodes, root);
  const at = new Map<number, Point>([[root.node.id, { x: 0, y: 0 }]]);
  for (const [index, { node }] of children.entries()) {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, children.length - row * perRow);
    at.set(node.id, { x: ((index % perRow) - (inRow - 1) / 2) * room.width, y: (row + 1) * room.height });
  }
  return {
    at,
    box: boxRound(at, room, 0),
    branch: (from, to) => `M${from.x} ${from.y}V${to.y - BAR_ABOVE}H${to.x}V${to.y}`,
  };
}
