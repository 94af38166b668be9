import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { TreeNode, Visit } from "../../../engine/types";
import { boardShapes, extentOf } from "../../../kinds/grid/picture/shapes";
import { cellName } from "../../../kinds/grid/squares";
import { legend } from "../../../ui/legend";
import { searchWords } from "../../strategy/words";
import {
  BREADTHS,
  type Breadth,
  FOLDED_LEVELS,
  type Folded,
  fold,
  isFan,
  isLegible,
  pathTo,
} from "./folding";
import { type SearchStep, sumOf } from "./step";
import { sceneOf } from "./strip";
import { GAP, treePlaces, wrappedFanPlaces } from "./tree-places";

/** In the tree's units: a board's longer side, a name's circle, and the size of a label's type. */
const BOARD = 100;
const CIRCLE = 84;
const TYPE = 25;
/** The room under each level of a fan, for its branches or its labels. */
const FAN_GAP = 110;
/** The extra room between the nodes of a fan that has several rows, for the branch that passes between them. */
const TRUNK_GAP = 36;
/** A small tree is drawn no larger than one of this many levels. */
const FEWEST_LEVELS = 3;
/** A place whose width over its height is less than this is narrow. */
const NARROW = 1;

/** How a node is drawn, from the corner at the origin. */
interface Body {
  readonly width: number;
  readonly height: number;
  draw(node: Visit): SVGTemplateResult;
}

/** A name where a node has one, and otherwise a small board. */
function bodyOf(view: SearchStep, root: Visit): Body {
  if (root.cell) {
    const middle = CIRCLE / 2;
    const draw = ({
      cell,
    }: Visit): SVGTemplateResult => svg`<circle class="halo" cx=${middle} cy=${middle} r=${middle} />
      <text class="node-name" x=${middle} y=${middle} font-size="36">${cellName(view.board.start, cell ?? [0, 0])}</text>`;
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

/** A sum takes two lines, "1 + 4" and "= 5", which keeps the tree narrow. */
function labelOf(node: Visit, view: SearchStep): string[] {
  const sum = sumOf(node, view);
  return sum.includes("+") ? sum.split(/ (?==)/) : [sum];
}

/** The nodes to draw, and those that decide where they go. */
function partOf(
  { frame, furthest }: SearchStep,
  nodes: readonly TreeNode[],
  breadth: Breadth,
): Folded & { laidOut: readonly TreeNode[]; levels: number } {
  // The last frame's layout keeps every node still. Each iteration of a depth-first search grows a new tree.
  const last = furthest.tree?.[0]?.node.id === nodes[0]?.node.id ? furthest.tree : undefined;
  const laidOut = [last, nodes].find(
    (candidate) => candidate && (isLegible(candidate, breadth) || isFan(candidate, breadth)),
  );
  if (laidOut) return { nodes, hidden: new Map(), above: 0, laidOut, levels: FEWEST_LEVELS };
  const folded = fold(nodes, frame.current?.id, breadth);
  return { ...folded, laidOut: folded.nodes, levels: FOLDED_LEVELS };
}

/** The tree so far, if the search is small enough to have one. It always fits its place, whose shape is `aspect`. */
export function searchTree(view: SearchStep, aspect = innerWidth / innerHeight): TemplateResult | undefined {
  const { frame, algorithm, lang } = view;
  const breadth = BREADTHS[aspect < NARROW ? "narrow" : "wide"];
  const { nodes, hidden, above, laidOut, levels } = partOf(view, frame.tree ?? [], breadth);
  const [root] = nodes;
  if (!root) return undefined;
  const body = bodyOf(view, root.node);
  const letters = Math.max(...laidOut.flatMap(({ node }) => labelOf(node, view)).map((line) => line.length));
  const labelWidth = letters * TYPE * 0.52;
  const fans = isFan(laidOut, breadth);
  const pitch = Math.max(body.height, BOARD) + (fans ? FAN_GAP : GAP);
  const width = fans ? Math.max(body.width, labelWidth) + GAP : body.width + labelWidth + 2 * GAP;
  const wraps = fans && laidOut.length - 1 > breadth.fanRow;
  const room = { width: wraps ? width + TRUNK_GAP : width, height: pitch };
  const { at, box, branch } = wraps
    ? wrappedFanPlaces(root, laidOut, room, breadth.fanRow)
    : treePlaces(root, laidOut, room, fans ? 2 : levels);
  const beside = body.width + GAP / 2;
  const path = pathTo(nodes, frame.current?.id);

  const edge = (child: TreeNode): SVGTemplateResult | typeof nothing => {
    const from = at.get(child.node.parent ?? -1);
    const to = at.get(child.node.id);
    if (!from || !to) return nothing;
    const line = branch(
      { x: from.x + body.width / 2, y: from.y + body.height },
      { x: to.x + body.width / 2, y: to.y },
    );
    return svg`<path class="branch ${path.includes(child) ? "lit" : ""}" d=${line} />`;
  };
  const vertex = ({ node, order, cut }: TreeNode): SVGTemplateResult => {
    const { x = 0, y = 0 } = at.get(node.id) ?? {};
    const standing = cut ? "cut" : order === null ? "waits" : "taken";
    const folded = hidden.get(node.id);
    const label =
      fans && order === null
        ? { x: body.width / 2, y: body.height + TYPE }
        : { x: beside + labelWidth / 2, y: 53 };
    return svg`<g class="vertex ${standing} ${node.id === frame.current?.id ? "current" : ""}" transform="translate(${x} ${y})">
      ${body.draw(node)}${labelOf(node, view).map((line, index) => svg`<text class="sum" x=${label.x} y=${label.y + index * TYPE * 1.15} font-size=${TYPE}>${line}</text>`)}
      ${order === null ? nothing : svg`<g class="badge" transform="translate(${beside + 15} 14)"><rect x="-15" y="-15" width="30" height="30" rx="15" /><text font-size="19">${order}</text></g>`}
      ${folded ? svg`<text class="folded" x=${beside + 52} y="14" font-size="21">+${folded}</text>` : nothing}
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
