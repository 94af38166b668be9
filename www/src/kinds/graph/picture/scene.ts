import type { Graph } from "../../../engine/types";
import type { Move } from "../../grid/squares";
import type { LineShown } from "../../line";
import { nodeNamed, nodeOf } from "../graph";

/** Something said about a node. */
export interface NodeMark {
  /** The classes that colour it. */
  readonly kind?: string;
  /** A few characters to stand beside it, in place of its h. */
  readonly tag?: string | undefined;
  /** What the mark says, in words for a screen reader. */
  readonly remark?: string | undefined;
}

/** Edges that are picked out. A later way is drawn over an earlier one. */
export interface Way {
  readonly moves: readonly Move[];
  readonly kind: "made" | "faint" | "best" | "hint" | "wrong" | "chosen";
  readonly remark?: string;
}

/** Everything that one picture of a graph shows. */
export interface GraphScene {
  readonly graph: Graph;
  /** By the nodes' numbers. */
  readonly marks?: ReadonlyMap<number, NodeMark>;
  readonly ways?: readonly Way[];
  readonly showsH?: boolean;
  /** A walker who is this part of the way along an edge. */
  readonly walker?: { readonly move: Move; readonly part: number } | undefined;
}

/** A path at any instant. */
export function lineScene(
  graph: Graph,
  { line, time, showsWhole, better = [], illegal }: LineShown,
): GraphScene {
  const made = line.moves.slice(0, Math.floor(time));
  const move = time > made.length ? line.moves[made.length] : undefined;
  const nodes = [nodeNamed(graph, graph.start) ?? 0, ...made.map(({ to }) => nodeOf(to))];
  const marks = new Map<number, NodeMark>(nodes.map((node) => [node, { kind: "explored" }]));
  if (!move) marks.set(nodes.at(-1) ?? 0, { kind: "current" });
  if (illegal?.[1]) marks.set(nodeOf(illegal[1]), { kind: "wrong" });
  return {
    graph,
    marks,
    ways: [
      { moves: showsWhole ? line.moves : [], kind: "faint" },
      { moves: made, kind: "made" },
      { moves: better, kind: "best" },
    ],
    walker: move && { move, part: time - made.length },
  };
}
