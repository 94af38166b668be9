/** The search tree of a graph, whose nodes are names. It grows downwards, or to the right if long names fit better so. */

import { hierarchy, tree } from "d3-hierarchy";
import type { SVGTemplateResult, TemplateResult } from "lit";
import { html, nothing, svg } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { Frame, TreeNode, Visit } from "../../../engine/types";
import { shownName } from "../../../kinds/graph/picture/drawing";
import type { Point } from "../../../kinds/graph/picture/shapes";
import { lineOf, widthOf } from "../../../kinds/graph/picture/shapes";
import { searchWords } from "../../strategy/words";
import type { Folded } from "../picture/folding";
import { BREADTHS, childrenOf, fold, pathTo } from "../picture/folding";
import type { GraphStep } from "../picture/step";
import { rounded, sumOf } from "../picture/step";
import { graphSearchWords } from "./words";

/** In the tree's units: the size of type, half the height of a node, and the room round it. */
const TYPE = 15;
const RADIUS = 13;
const GAP = 8;
/** The room that the tree has beside its graph on a projector, in pixels. */
const ROOM = { width: 450, height: 220 };
/** The least scale at which the whole tree is drawn. A smaller one is folded round the current node. */
const LEGIBLE = 0.62;
const LARGEST = 1.25;

/** With `sums`, a node has its whole sum beside it. Otherwise it holds its value. */
const STYLES = [
  { grows: "down", sums: true },
  { grows: "down", sums: false },
  { grows: "right", sums: false },
] as const;
type Style = (typeof STYLES)[number];

interface Plan {
  readonly style: Style;
  /** The middle of each node, by its id. */
  readonly at: ReadonlyMap<number, Point>;
  readonly box: readonly [x: number, y: number, width: number, height: number];
  readonly scale: number;
}

interface Label {
  readonly name: string;
  readonly value: string;
  readonly sum: string;
  readonly halfWidth: number;
}

function labelOf(node: Visit, { sums }: Style, view: GraphStep): Label {
  const { family, informed } = propertiesOf(view.algorithm);
  const isRanked = family === "best-first" || informed;
  const name = shownName(node.position);
  const value = isRanked && !sums ? ` ${rounded(node.f)}` : "";
  const halfWidth = Math.max(widthOf(name + value, TYPE) / 2 + 0.45 * TYPE, RADIUS);
  return { name, value, sum: isRanked && sums ? sumOf(node, view) : "", halfWidth };
}

function planOf(
  nodes: readonly TreeNode[],
  root: TreeNode,
  style: Style,
  view: GraphStep,
  aspect: number,
): Plan {
  const labels = new Map(nodes.map(({ node }) => [node.id, labelOf(node, style, view)]));
  const left = ({ node }: TreeNode): number => (labels.get(node.id)?.halfWidth ?? 0) + GAP / 2;
  const right = (one: TreeNode): number =>
    left(one) + 1.15 * widthOf(labels.get(one.node.id)?.sum ?? "", TYPE);
  const isDown = style.grows === "down";
  const points = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation((one, other) =>
      isDown
        ? Math.max(left(one.data) + right(other.data), right(one.data) + left(other.data))
        : 2 * RADIUS + GAP / 2,
    )(hierarchy(root, (parent) => childrenOf(nodes, parent)))
    .descendants();
  const widest = (level: number): number =>
    Math.max(...points.filter(({ depth }) => depth === level).map(({ data }) => left(data)));
  const columns = [0];
  for (let level = 1; level <= (points[0]?.height ?? 0); level++)
    columns.push((columns[level - 1] ?? 0) + widest(level - 1) + widest(level) + GAP);
  const placed = points.map(({ data, x, depth }) => ({
    data,
    at: isDown ? ([x, depth * (2 * RADIUS + 2 * GAP)] as const) : ([columns[depth] ?? 0, x] as const),
  }));
  const x = Math.min(...placed.map(({ data, at }) => at[0] - left(data)));
  const y = Math.min(...placed.map(({ at }) => at[1])) - RADIUS - 2;
  const width = Math.max(...placed.map(({ data, at }) => at[0] + right(data))) - x;
  const height = Math.max(...placed.map(({ at }) => at[1])) + RADIUS + 2 - y;
  const scale = Math.min(ROOM.width / width, ROOM.width / aspect / height);
  return {
    style,
    at: new Map(placed.map(({ data, at }) => [data.node.id, at])),
    box: [x, y, width, height],
    scale,
  };
}

/** The first style in which the tree fits at its full size, or else the one that shrinks it least. */
function bestPlan(nodes: readonly TreeNode[], view: GraphStep, aspect: number): Plan | undefined {
  const [root] = nodes;
  const plans = root ? STYLES.map((style) => planOf(nodes, root, style, view, aspect)) : [];
  return plans.find(({ scale }) => scale >= 0.9) ?? plans.sort((one, other) => other.scale - one.scale)[0];
}

/** A tree of more nodes is never legible, which saves laying it out. */
const MOST_NODES = 70;

/** The nodes to draw, and where. The last frame's plan keeps every node still. */
function partOf(
  view: GraphStep,
  nodes: readonly TreeNode[],
  aspect: number,
): Folded & { plan: Plan | undefined } {
  const isGrowing = view.algorithm !== "dfs" && view.furthest.tree?.[0]?.node.id === nodes[0]?.node.id;
  const last = isGrowing ? view.furthest.tree : undefined;
  for (const laidOut of [last, nodes]) {
    const plan = laidOut && laidOut.length <= MOST_NODES ? bestPlan(laidOut, view, aspect) : undefined;
    if (plan && plan.scale >= LEGIBLE) return { nodes, hidden: new Map(), above: 0, plan };
  }
  const folded = fold(nodes, view.frame.current?.id, BREADTHS.narrow);
  return { ...folded, plan: bestPlan(folded.nodes, view, aspect) };
}

/** A depth-first search makes a node only when it takes one, so its waiting entries are added to its tree here. */
export function stackOf({ algorithm, frame }: GraphStep): TreeNode[] {
  const entries = algorithm === "dfs" ? (frame.graph?.frontier ?? []) : [];
  return entries.map(({ node }, index) => ({
    node: { ...node, id: -1 - index },
    order: null,
    cut: false,
    replaced: false,
  }));
}

export function standingOf({ node, order, cut, replaced }: TreeNode, { current }: Frame): string {
  if (cut) return "cut-off";
  if (node.id === current?.id) return "current";
  return replaced ? "replaced" : order === null ? "frontier" : "explored";
}

/** `aspect` is the width over the height of the tree's room. */
export function graphTree(view: GraphStep, aspect = ROOM.width / ROOM.height): TemplateResult {
  const { frame, lang } = view;
  const words = searchWords[lang];
  if (!frame.tree) return html`<p class="muted">${graphSearchWords[lang].tooLarge}</p>`;
  const { nodes, hidden, above, plan } = partOf(view, [...frame.tree, ...stackOf(view)], aspect);
  const path = pathTo(nodes, frame.current?.id);
  const branch = (child: TreeNode): SVGTemplateResult | typeof nothing => {
    const [from, to] = [
      child.node.parent === null ? undefined : plan?.at.get(child.node.parent),
      plan?.at.get(child.node.id),
    ];
    return from && to
      ? svg`<path class="twig ${path.includes(child) ? "lit" : ""}" d=${lineOf(from, to)} />`
      : nothing;
  };
  const vertex = (one: TreeNode): SVGTemplateResult | typeof nothing => {
    const at = plan?.at.get(one.node.id);
    if (!plan || !at) return nothing;
    const { name, value, sum, halfWidth } = labelOf(one.node, plan.style, view);
    const folded = hidden.get(one.node.id);
    return svg`<g class="node ${standingOf(one, frame)}" transform="translate(${at[0]} ${at[1]})" font-size=${TYPE}>
      <rect class="disc" x=${-halfWidth} y=${-RADIUS} width=${2 * halfWidth} height=${2 * RADIUS} rx=${RADIUS} stroke-width="1.5" />
      <text class="node-name">${name}<tspan class="value">${value}</tspan></text>
      ${sum ? svg`<text class="beside" x=${halfWidth + GAP / 2}>${sum}</text>` : nothing}
      ${one.replaced ? svg`<path class="struck" d=${lineOf([-halfWidth, RADIUS], [halfWidth, -RADIUS])} />` : nothing}
      ${folded ? svg`<text class="folded" x=${halfWidth} y=${RADIUS + 3} font-size=${0.75 * TYPE}>+${folded}</text>` : nothing}
    </g>`;
  };
  const [, , width = 0, height = 0] = plan?.box ?? [];
  return html`<div class="chart named-tree">
    <p class="caption">${words.tree} <span class="muted">${above > 0 ? words.folded(above) : nothing}</span></p>
    <div><svg class="picture" viewBox=${plan?.box.join(" ") ?? nothing} role="img" aria-label=${words.tree}
      .style=${`--widest:${(LARGEST * width) / TYPE}em;--tallest:${(LARGEST * height) / TYPE}em`}>${nodes.map(branch)}${nodes.map(vertex)}</svg></div>
  </div>`;
}
