/** The part of a search's tree that leads to some of its waiting nodes. */

import type { SearchNode } from "../../engine/types";

/** More levels than this above a waiting node would be too small to read. */
const MOST_LEVELS = 5;

export interface Branch<Node extends SearchNode = SearchNode> {
  readonly node: Node;
  /** The children, in the order in which they were generated. A waiting node has none. */
  readonly children: readonly Branch<Node>[];
}

/** A node and its nearest ancestors, from the node upwards. */
function lineageOf<Node>(node: Node, parentOf: (node: Node) => Node | undefined): Node[] {
  const lineage = [node];
  for (let above = parentOf(node); above && lineage.length <= MOST_LEVELS; above = parentOf(above))
    lineage.push(above);
  return lineage;
}

/** Gives no tree if the nodes' branches meet too far up, or if one that waits again has another below it. */
export function branchesTo<Node extends SearchNode>(
  leaves: readonly Node[],
  parentOf: (node: Node) => Node | undefined,
): Branch<Node> | undefined {
  const lineages = leaves.map((leaf) => lineageOf(leaf, parentOf));
  const top = lineages[0]?.findLast(({ id }) =>
    lineages.every((lineage) => lineage.some((node) => node.id === id)),
  );
  const nodes = [...new Map(lineages.flat().map((node) => [node.id, node])).values()];
  if (!top || leaves.some(({ id }) => nodes.some(({ parent }) => parent === id))) return undefined;
  const grow = (node: Node): Branch<Node> => ({
    node,
    children: nodes
      .filter(({ parent }) => parent === node.id)
      .sort((one, other) => one.id - other.id)
      .map(grow),
  });
  return grow(top);
}

/** The waiting nodes, from left to right. */
export function leavesOf<Node extends SearchNode>({ node, children }: Branch<Node>): Node[] {
  return children.length > 0 ? children.flatMap(leavesOf) : [node];
}

/** How many levels of taken nodes there are. */
export function levelsOf({ children }: Branch): number {
  return children.length > 0 ? 1 + Math.max(...children.map(levelsOf)) : 0;
}
