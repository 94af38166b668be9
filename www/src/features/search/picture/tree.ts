import { hierarchy, tree } from "d3-hierarchy";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { TreeNode, Visit } from "../../../engine/types";
import { boardShapes, extentOf } from "../../../kinds/grid/picture/shapes";
import { cellName } from "../../../kinds/grid/squares";
import { legend } from "../../../ui/legend";
import { searchWords } from "../../strategy/words";
import { childrenOf, FOLDED_LEVELS, type Folded, fold, isLegible, pathTo } from "./folding";
import { type SearchStep, sumOf } from "./step";
import { sceneOf } from "./strip";

/** In the tree's units: a board's longer side, a name's circle, the size of a label's type, and the room for the badge. */
const BOARD = 100;
const CIRCLE = 68;
const TYPE = 27;
const BADGE = 36;
const LEVEL_GAP = 28;
/** A small tree is drawn no larger than one of this many levels. */
const FEWEST_LEVELS = 3;
/** The width over the height of the space that a tree gets in Search. */
const ASPECTS = { phone: 1, wide: 1.5 };

/** How a node is drawn, from the corner at the origin. */
interface Body {
  readonly width: number;
  readonly height: number;
  draw(node: Visit): SVGTemplateResult;
}

interface Places {
  /** The top left corner of each node's body, by its id. */
  readonly at: ReadonlyMap<number, { x: number; y: number }>;
  /** Where a label is centred, from that corner. */
  readonly label: { x: number; y: number };
  readonly box: string;
  /** The height that the tree would need in its place. The less, the larger it is drawn. */
  readonly need: number;
}

/** A name where a node has one, and otherwise a small board. */
function bodyOf(view: SearchStep, root: Visit): Body {
  if (root.cell) {
    const middle = CIRCLE / 2;
    const draw = ({
      cell,
    }: Visit): SVGTemplateResult => svg`<circle class="halo" cx=${middle} cy=${middle} r=${middle} />
      <text class="node-name" x=${middle} y=${middle} font-size="30">${cellName(view.board.start, cell ?? [0, 0])}</text>`;
    return { width: CIRCLE, height: CIRCLE, draw };
  }
  const extent = extentOf(sceneOf(view, root));
  const scale = BOARD / Math.max(extent.width, extent.height);
  const [width, height] = [extent.width * scale, extent.height * scale];
  const draw = (
    node: Visit,
  ): SVGTemplateResult => svg`<rect class="halo" x="-3" y="-3" width=${width + 6} height=${height + 6} rx="7" />
    <g transform="scale(${scale})">${boardShapes(sceneOf(view, node))}</g>`;
  return { width, height, draw };
}

/** Lays a tree out downwards. The labels stand beside the nodes or under them, whichever draws it larger. */
function places(
  root: TreeNode,
  nodes: readonly TreeNode[],
  body: Body,
  labelWidth: number,
  levels: number,
  aspect: number,
): Places {
  const points = tree<TreeNode>()
    .nodeSize([1, 1])
    .separation(() => 1)(hierarchy(root, (parent) => childrenOf(nodes, parent)))
    .descendants();
  const columns = points.map(({ x }) => x);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const rows = Math.max(levels, ...points.map(({ y }) => y + 1));
  const laid = (width: number, height: number, inset: number, label: Places["label"]): Places => {
    const corners = points.map(
      ({ data, x, y }) => [data.node.id, { x: (x - left) * width + inset, y: y * height + 10 }] as const,
    );
    const [across, down] = [(right - left + 1) * width, rows * height];
    return {
      at: new Map(corners),
      label,
      box: `0 0 ${across} ${down}`,
      need: Math.max(across / aspect, down),
    };
  };
  const { width, height } = body;
  const beside = laid(BADGE + width + labelWidth + 14, height + LEVEL_GAP, BADGE, {
    x: width + 8 + labelWidth / 2,
    y: height / 2,
  });
  const column = Math.max(width + 2 * BADGE, labelWidth + 14);
  const under = laid(column, height + TYPE + LEVEL_GAP, (column - width) / 2, {
    x: width / 2,
    y: height + TYPE * 0.75,
  });
  return beside.need <= under.need ? beside : under;
}

/** The nodes to draw, and those that decide where they go. */
function partOf(
  { frame, furthest }: SearchStep,
  nodes: readonly TreeNode[],
): Folded & { laidOut: readonly TreeNode[]; levels: number } {
  // The last frame's layout keeps every node still. Each iteration of a depth-first search grows a new tree.
  const last = furthest.tree?.[0]?.node.id === nodes[0]?.node.id ? furthest.tree : undefined;
  const laidOut = [last, nodes].find((candidate) => candidate && isLegible(candidate));
  if (laidOut) return { nodes, hidden: new Map(), above: 0, laidOut, levels: FEWEST_LEVELS };
  const folded = fold(nodes, frame.current?.id);
  return { ...folded, laidOut: folded.nodes, levels: FOLDED_LEVELS };
}

/** The tree so far, if the search is small enough to have one. It always fits its place. */
export function searchTree(
  view: SearchStep,
  aspect = ASPECTS[innerWidth < 620 ? "phone" : "wide"],
): TemplateResult | undefined {
  const { frame, algorithm, lang } = view;
  const { nodes, hidden, above, laidOut, levels } = partOf(view, frame.tree ?? []);
  const [root] = nodes;
  if (!root) return undefined;
  const body = bodyOf(view, root.node);
  const labelWidth = Math.max(...laidOut.map(({ node }) => sumOf(node, view).length)) * TYPE * 0.5;
  const { at, label, box } = places(root, laidOut, body, labelWidth, levels, aspect);
  const path = pathTo(nodes, frame.current?.id);

  const edge = (child: TreeNode): SVGTemplateResult | typeof nothing => {
    const from = at.get(child.node.parent ?? -1);
    const to = at.get(child.node.id);
    if (!from || !to) return nothing;
    const [across, down] = [body.width / 2, Math.max(body.height, label.y + TYPE * 0.55)];
    return svg`<path class="branch ${path.includes(child) ? "lit" : ""}" d="M${from.x + across} ${from.y + down}L${to.x + across} ${to.y}" />`;
  };
  const vertex = ({ node, order, cut }: TreeNode): SVGTemplateResult => {
    const { x = 0, y = 0 } = at.get(node.id) ?? {};
    const standing = cut ? "cut" : order === null ? "waits" : "taken";
    const folded = hidden.get(node.id);
    return svg`<g class="vertex ${standing} ${node.id === frame.current?.id ? "current" : ""}" transform="translate(${x} ${y})">
      ${body.draw(node)}<text class="sum" x=${label.x} y=${label.y} font-size=${TYPE}>${sumOf(node, view)}</text>
      ${order === null ? nothing : svg`<g class="badge" transform="translate(-20 10)"><rect x="-15" y="-15" width="30" height="30" rx="15" /><text font-size="19">${order}</text></g>`}
      ${folded ? svg`<text class="folded" x="-21" y=${body.height - 10} font-size="21">+${folded}</text>` : nothing}
    </g>`;
  };
  const words = searchWords[lang];
  const notes = [propertiesOf(algorithm).weighted && "g + h = f", above > 0 && words.folded(above)].filter(
    Boolean,
  );
  return html`<div class="chart tree">
    <p class="caption">${words.tree} <span class="muted">${notes.join(" · ")}</span>
      ${legend(["order", words.order], ["route", words.onPath])}</p>
    <div><svg class="picture" viewBox=${box} role="img" aria-label=${words.tree}>${nodes.map(edge)}${nodes.map(vertex)}</svg></div>
  </div>`;
}
