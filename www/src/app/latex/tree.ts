/** The search tree of a graph as TikZ. It is never folded: a tree that is too wide for a page grows to the right. */

import { hierarchy, tree } from "d3-hierarchy";
import { propertiesOf } from "../../engine/catalogue";
import type { TreeNode } from "../../engine/types";
import { stackOf, standingOf } from "../../features/search/graph/tree";
import { childrenOf, pathTo } from "../../features/search/picture/folding";
import type { GraphStep } from "../../features/search/picture/step";
import { sumOf } from "../../features/search/picture/step";
import { widthOf } from "../../kinds/graph/picture/shapes";
import { NODE_STYLES, tikzPicture } from "./graph";
import { decimal, tex } from "./text";

/** In centimetres. */
const TYPE = 0.32;
const NODE_HEIGHT = 0.9;
const GAP = { beside: 0.35, between: 0.65 };
const PAGE_WIDTH = 17;
/** TeX has no length over 575 cm. A larger tree is drawn smaller. */
const LONGEST = 400;

const STYLES = [
  "state/.style={draw, rounded corners=5pt, inner sep=3pt, minimum size=16pt, align=center, font=\\small}",
  ...NODE_STYLES,
  "order/.style={inner sep=1pt, anchor=south east, font=\\scriptsize\\bfseries}",
  "route/.style={line width=1.8pt, blue!65!black}",
];

interface Placed {
  readonly one: TreeNode;
  readonly x: number;
  readonly y: number;
}

export interface TikzTree {
  readonly picture: string;
  /** In centimetres. */
  readonly width: number;
  /** The styles that its nodes have. */
  readonly standings: ReadonlySet<string>;
}

/** A node's name, over whatever the search ranks it by. */
function linesOf({ node }: TreeNode, view: GraphStep): string[] {
  const { family, informed } = propertiesOf(view.algorithm);
  return [node.position, ...(family === "best-first" || informed ? [sumOf(node, view)] : [])];
}

function place(
  nodes: readonly TreeNode[],
  root: TreeNode,
  widthAt: (one: TreeNode) => number,
  grows: "down" | "right",
): Placed[] {
  const points = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation(
      (one, other) =>
        GAP.beside + (grows === "down" ? (widthAt(one.data) + widthAt(other.data)) / 2 : NODE_HEIGHT),
    )(hierarchy(root, (parent) => childrenOf(nodes, parent)))
    .descendants();
  const level = GAP.between + (grows === "down" ? NODE_HEIGHT : Math.max(...nodes.map(widthAt)));
  return points.map(({ data: one, x, depth }) =>
    grows === "down" ? { one, x, y: -depth * level } : { one, x: depth * level, y: -x },
  );
}

function spanOf(placed: readonly Placed[], axis: "x" | "y"): number {
  const values = placed.map((node) => node[axis]);
  return Math.max(...values) - Math.min(...values);
}

/** Gives nothing if the search has outgrown its tree. A number beside a node says when it was taken. */
export function treeTikz(view: GraphStep): TikzTree | undefined {
  const { frame } = view;
  const nodes = frame.tree ? [...frame.tree, ...stackOf(view)] : [];
  const [root] = nodes;
  if (!root) return undefined;
  const widthAt = (one: TreeNode): number =>
    Math.max(...linesOf(one, view).map((line) => widthOf(line, TYPE)), TYPE) + TYPE;
  const down = place(nodes, root, widthAt, "down");
  const right = place(nodes, root, widthAt, "right");
  const placed = spanOf(down, "x") <= Math.max(PAGE_WIDTH, spanOf(right, "x")) ? down : right;
  const scale = Math.min(LONGEST / Math.max(spanOf(placed, "x"), spanOf(placed, "y")), 1);
  const names = new Map(placed.map(({ one }, index) => [one.node.id, `t${index}`]));
  const path = pathTo(nodes, frame.current?.id);

  const commandsOf = ({ one, x, y }: Placed): string[] => {
    const name = names.get(one.node.id);
    const parent = one.node.parent === null ? undefined : names.get(one.node.parent);
    const [label = "", ...sums] = linesOf(one, view).map(tex);
    const text = [label, ...sums.map((sum) => `{\\footnotesize ${sum}}`)].join("\\\\");
    const ends =
      placed === down ? `(${parent}.south) -- (${name}.north)` : `(${parent}.east) -- (${name}.west)`;
    return [
      `\\node[state, ${standingOf(one, frame)}] (${name}) at (${decimal(x * scale)},${decimal(y * scale)}) {${text}};`,
      ...(parent ? [`\\draw${path.includes(one) ? "[route]" : ""} ${ends};`] : []),
      ...(one.order === null ? [] : [`\\node[order] at ([xshift=4pt]${name}.north west) {${one.order}};`]),
    ];
  };
  const shrunk = scale < 1 ? [`every node/.style={scale=${decimal(scale)}}`] : [];
  return {
    picture: tikzPicture([...STYLES, ...shrunk], placed.flatMap(commandsOf)),
    width: scale * spanOf(placed, "x") + Math.max(...nodes.map(widthAt)),
    standings: new Set(nodes.map((one) => standingOf(one, frame))),
  };
}
