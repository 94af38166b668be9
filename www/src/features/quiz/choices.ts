/** The waiting positions that a question offers, and the picture that suits them. */

import type { Frame, SearchNode } from "../../engine/types";
import { type Branch, branchesTo } from "./branches";
import type { DepthFirstStack } from "./stack";

const MOST_OPTIONS = 4;
/** A phone has room for this many boards in a row. */
const MOST_LEAVES = 5;

/** A position that waits to be taken. It has a depth and its parent's node if the search is depth-first. */
export interface Candidate extends SearchNode {
  readonly depth?: number;
  readonly above?: Candidate | undefined;
}

export interface Choices {
  /** The first few in the frontier, shuffled. */
  readonly options: readonly Candidate[];
  /** How many wait in all. */
  readonly waiting: number;
  /** The tree whose leaves are the options, while it is legible. A maze or a graph is its own picture, and has none. */
  readonly tree?: Branch<Candidate> | undefined;
}

/** A fixed shuffle, so that a shared link asks everyone the same, and the winner's place gives nothing away. */
function mixed(nodes: readonly Candidate[], step: number): Candidate[] {
  const rank = ({ id }: SearchNode): number => Math.imul((id + 1) * (id + 3) + step * 7, 0x9e3779b1) >>> 0;
  return [...nodes].sort((one, other) => rank(one) - rank(other));
}

/** What there is to choose from after a frame. `stack` is given for DFS. */
export function choicesAfter(frame: Frame, stack?: DepthFirstStack): Choices {
  const first: readonly Candidate[] = stack?.first(MOST_LEAVES) ?? frame.frontier;
  const waiting = stack?.size ?? frame.frontierSize;
  const parentOf = ({ above, parent }: Candidate): Candidate | undefined =>
    stack ? above : frame.tree?.find(({ node }) => node.id === parent)?.node;
  const choices = (count: number): Choices => {
    const nodes = first.slice(0, count);
    const tree = frame.flood || frame.graph ? undefined : branchesTo(nodes, parentOf);
    return { options: mixed(nodes, frame.step + 1), waiting, tree };
  };
  const most = choices(MOST_LEAVES);
  return most.tree ? most : choices(MOST_OPTIONS);
}
