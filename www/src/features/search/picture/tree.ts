import { type HierarchyPointNode, hierarchy, tree } from "d3-hierarchy";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { TreeNode } from "../../../engine/types";
import { boardShapes, extentOf } from "../../../kinds/grid/picture/shapes";
import { legend } from "../../../ui/legend";
import { searchWords } from "../../strategy/words";
import { type SearchStep, sumOf } from "./step";
import { sceneOf } from "./strip";

/** A board's longer side, in the tree's units. */
const BOARD = 100;
const LABEL = 30;
/** The width over the height of the space that a tree gets in Search. */
const ASPECTS = { phone: 0.7, wide: 1.9 };

interface Places {
  readonly at: ReadonlyMap<number, { x: number; y: number }>;
  readonly box: string;
}

/** Lays a tree out downwards or to the right, whichever draws it larger. */
function places(
  first: TreeNode,
  nodes: readonly TreeNode[],
  width: number,
  height: number,
  aspect: number,
): Places {
  const childrenOf = (parent: TreeNode): TreeNode[] =>
    nodes.filter(({ node }) => node.parent === parent.node.id);
  const root = hierarchy(first, childrenOf);
  const points = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation(() => 1)(root)
    .descendants();
  const wide = Math.max(width, 118);
  const high = height + LABEL;
  const laid = (
    place: (point: HierarchyPointNode<TreeNode>) => { x: number; y: number },
  ): Places & { size: number } => {
    const at = new Map(points.map((point) => [point.data.node.id, place(point)]));
    const span = (axis: "x" | "y", extent: number): [number, number] => {
      const values = [...at.values()].map((point) => point[axis]);
      return [Math.min(...values), Math.max(...values) - Math.min(...values) + extent];
    };
    const [left, across] = span("x", wide + 30);
    const [top, down] = span("y", high + 12);
    const size = Math.max(across / aspect, down);
    return { at, size, box: `${left - wide / 2 - 15} ${top - 12} ${across} ${down}` };
  };
  const downwards = laid(({ x, y }) => ({ x: x * (wide + 14), y: y * (high + 22) }));
  const sideways = laid(({ x, y }) => ({ x: y * (wide + 50), y: x * (high + 6) }));
  return downwards.size <= sideways.size ? downwards : sideways;
}

/** The whole tree so far, if the search is small enough to have one. It always fits its place. */
export function searchTree(
  view: SearchStep,
  aspect = ASPECTS[innerWidth < 620 ? "phone" : "wide"],
): TemplateResult | undefined {
  const { frame, furthest, algorithm, lang } = view;
  const nodes = frame.tree;
  const first = frame.tree?.[0];
  if (!nodes || !first) return undefined;
  // The last frame's layout keeps every node still. Each iteration of a depth-first search grows a new tree.
  const whole = furthest.tree?.[0]?.node.id === first.node.id ? furthest.tree : nodes;
  const extent = extentOf(sceneOf(view, first.node));
  const scale = BOARD / Math.max(extent.width, extent.height);
  const width = extent.width * scale;
  const height = extent.height * scale;
  const { at, box } = places(first, whole, width, height, aspect);
  const path = new Set<number | null>([frame.current?.id ?? null]);
  for (const { node } of [...nodes].reverse()) if (path.has(node.id)) path.add(node.parent);

  const edge = ({ node }: TreeNode): SVGTemplateResult | typeof nothing => {
    const from = at.get(node.parent ?? -1);
    const to = at.get(node.id);
    return from && to
      ? svg`<path class="branch ${path.has(node.id) ? "lit" : ""}" d="M${from.x} ${from.y + height / 2}L${to.x} ${to.y + height / 2}" />`
      : nothing;
  };
  const vertex = ({ node, order, cut }: TreeNode): SVGTemplateResult => {
    const { x = 0, y = 0 } = at.get(node.id) ?? {};
    return svg`<g class="vertex ${node.id === frame.current?.id ? "current" : ""} ${cut ? "cut" : ""}" transform="translate(${x - width / 2} ${y})">
      <rect class="halo" x="-3" y="-3" width=${width + 6} height=${height + 6} rx="7" />
      <g transform="scale(${scale})">${boardShapes(sceneOf(view, node))}</g>
      <text class="sum" x=${width / 2} y=${height + 17} font-size="21">${sumOf(node, view)}</text>
      ${order === null ? nothing : svg`<g class="badge" transform="translate(-8 4)"><rect x="-15" y="-15" width="30" height="30" rx="15" /><text font-size="19">${order}</text></g>`}
    </g>`;
  };
  const words = searchWords[lang];
  return html`<div class="chart tree">
    <p class="caption">${words.tree} ${propertiesOf(algorithm).informed ? html`<span class="muted">g + h = f</span>` : nothing}
      ${legend(["order", words.order], ["route", words.onPath])}</p>
    <div><svg class="picture" viewBox=${box} role="img" aria-label=${words.tree}>${nodes.map(edge)}${nodes.map(vertex)}</svg></div>
  </div>`;
}
