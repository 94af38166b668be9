/** Which nodes of a search tree are drawn, so that they stay large enough to read. */

import type { TreeNode } from "../../../engine/types";

/** The most levels that can be read. */
const MOST_LEVELS = 6;
export const FOLDED_LEVELS = 5;

/** The most children of a fan. */
const MOST_FANNED = 10;

/**
 * How wide a tree may be: the most leaves of a whole one, the most children of a node in a folded one, and the most in one row of a fan.
 * A row that others follow has an even number, so that the branch to those passes through its middle.
 */
export const BREADTHS = {
  narrow: { leaves: 3, children: 2, fanRow: 4 },
  wide: { leaves: 7, children: 4, fanRow: MOST_FANNED },
};
export type Breadth = typeof BREADTHS.wide;

export interface Folded {
  /** The root comes first, and parents before their children. */
  readonly nodes: readonly TreeNode[];
  /** How many nodes are hidden below a node, by its id. */
  readonly hidden: ReadonlyMap<number, number>;
  /** How many levels of the current path lie above the root. */
  readonly above: number;
}

export function childrenOf(nodes: readonly TreeNode[], parent: TreeNode): TreeNode[] {
  return nodes.filter(({ node }) => node.parent === parent.node.id);
}

/** From the root down to a node. */
export function pathTo(nodes: readonly TreeNode[], id: number | null | undefined): TreeNode[] {
  const last = nodes.find(({ node }) => node.id === id);
  return last ? [...pathTo(nodes, last.node.parent), last] : [];
}

export function isLegible(nodes: readonly TreeNode[], breadth: Breadth): boolean {
  const leaves = nodes.filter((one) => childrenOf(nodes, one).length === 0);
  return (
    leaves.length <= breadth.leaves &&
    leaves.every(({ node }) => pathTo(nodes, node.id).length <= MOST_LEVELS)
  );
}

/** Whether a tree is one node over children that all wait. With their labels under them, more of those fit in a row. */
export function isFan([root, ...rest]: readonly TreeNode[], breadth: Breadth): boolean {
  const waitsUnderRoot = ({ node, order }: TreeNode): boolean =>
    node.parent === root?.node.id && order === null;
  return rest.length > breadth.leaves && rest.length <= MOST_FANNED && rest.every(waitsUnderRoot);
}

function sizeOf(nodes: readonly TreeNode[], root: TreeNode): number {
  return childrenOf(nodes, root).reduce((sum, child) => sum + sizeOf(nodes, child), 1);
}

/** Keeps the end of the path to the current node, with some children of each node on it, and counts the rest. */
export function fold(nodes: readonly TreeNode[], current: number | undefined, breadth: Breadth): Folded {
  const whole = pathTo(nodes, current ?? nodes[0]?.node.id);
  const path = whole.slice(1 - FOLDED_LEVELS);
  const shownChildren = (parent: TreeNode): TreeNode[] => {
    const children = childrenOf(nodes, parent);
    const onPath = children.filter((child) => path.includes(child));
    const shown = [...new Set([...onPath, ...children])].slice(0, breadth.children);
    return children.filter((child) => shown.includes(child));
  };
  const kept = [...path.slice(0, 1), ...path.flatMap(shownChildren)];
  const hiddenBelow = (parent: TreeNode): number =>
    childrenOf(nodes, parent)
      .filter((child) => !kept.includes(child))
      .reduce((sum, child) => sum + sizeOf(nodes, child), 0);
  const hidden = new Map(kept.map((one) => [one.node.id, hiddenBelow(one)]));
  return { nodes: kept, hidden, above: whole.length - path.length };
}
