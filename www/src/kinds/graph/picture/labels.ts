/** Where a graph's costs, estimates and start arrow stand: each in turn takes the place where it hides least. */

import type { Graph } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { hasEstimates, nodeNamed } from "../graph";
import {
  type Box,
  boxRound,
  type Curve,
  direction,
  holds,
  liesInside,
  type NodeShape,
  offset,
  overlap,
  type Point,
  pointOn,
  pointsOn,
  widthOf,
} from "./shapes";

export interface Sizes {
  readonly radius: number;
  /** The size of type of the names, and of the costs and estimates. */
  readonly nameType: number;
  readonly labelType: number;
}

export interface Skeleton extends Sizes {
  readonly nodes: readonly NodeShape[];
  /** Each edge, from its `from` to its `to`. */
  readonly curves: readonly Curve[];
  readonly isDense: boolean;
}

export interface Labels {
  /** The middle of each edge's cost, and of the text beside each node. */
  readonly costs: readonly Point[];
  readonly tags: readonly Point[];
  /** Where the arrow into the start begins and ends. */
  readonly entrance: readonly [from: Point, to: Point] | undefined;
  /** All that takes up room. */
  readonly boxes: readonly Box[];
  /** Whether some label had to cover a node or another label. */
  readonly isCrowded: boolean;
}

/** The places along an edge, and round a node, the best first. */
const ALONG = [0.5, 0.43, 0.57, 0.36, 0.64, 0.29, 0.71, 0.22, 0.78, 0.15];
const ROUND: readonly Point[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
const ENTRANCES: readonly Point[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
  [-0.7, -0.7],
  [-0.7, 0.7],
];
/** Covering a node or a label, or sticking out of the sheet, counts as much as covering this many points of edges. */
const COVERING = 100;
const STICKING_OUT = 30;
/** Labels that are nearer than this part of their type's size are easily read as one. */
const ELBOW_ROOM = 0.4;
const POINTS_AN_EDGE = 30;

export function estimateText(h: number | undefined): string {
  return `h = ${number(h ?? 0)}`;
}

class Sheet {
  readonly boxes: Box[];
  isCrowded = false;
  readonly #lines: readonly { readonly box: Box; readonly points: readonly Point[] }[];

  constructor(
    private readonly skeleton: Skeleton,
    private readonly bounds: Box | undefined,
  ) {
    this.boxes = skeleton.nodes.map(({ at, halfWidth, radius }) => ({ at, halfWidth, halfHeight: radius }));
    this.#lines = skeleton.isDense
      ? []
      : skeleton.curves.map((curve) => ({ box: boxRound(curve), points: pointsOn(curve, POINTS_AN_EDGE) }));
  }

  /** The index of the best of these places. The label may lie on the edge `own`. */
  choose(places: readonly Box[], own?: number): number {
    let best = { index: 0, harm: Number.POSITIVE_INFINITY };
    for (const [index, box] of places.entries()) {
      const harm = this.#harm(box, own);
      if (harm < best.harm) best = { index, harm };
      if (harm === 0) break;
    }
    this.isCrowded ||= best.harm >= COVERING;
    return best.index;
  }

  #harm(box: Box, own: number | undefined): number {
    const outside = this.bounds && !liesInside(box, this.bounds) ? STICKING_OUT : 0;
    if (this.skeleton.isDense) return outside;
    const room = ELBOW_ROOM * this.skeleton.labelType;
    const wider = { at: box.at, halfWidth: box.halfWidth + room, halfHeight: box.halfHeight + room };
    const near = this.boxes.filter((other) => overlap(wider, other));
    const covered = near.filter((other) => overlap(box, other));
    // A cost may stand close to a node, but an h would seem to belong to that node.
    const isLabel = (other: Box): boolean => this.boxes.indexOf(other) >= this.skeleton.nodes.length;
    const neighbours = own === undefined ? near : near.filter(isLabel);
    const crossed = this.#lines.filter((line, edge) => edge !== own && overlap(box, line.box));
    const points = crossed.flatMap((line) => line.points.filter((point) => holds(box, point)));
    return COVERING * covered.length + outside + neighbours.length + points.length;
  }

  put(places: readonly Box[], own?: number): Point {
    const chosen = places[this.choose(places, own)];
    if (chosen) this.boxes.push(chosen);
    return chosen?.at ?? [0, 0];
  }

  sizeOf(text: string): Omit<Box, "at"> {
    const { labelType } = this.skeleton;
    return { halfWidth: widthOf(text, labelType) / 2 + 0.1 * labelType, halfHeight: 0.55 * labelType };
  }
}

/** On its edge, or else beside the middle of it. */
function costPlaces(curve: Curve, size: Omit<Box, "at">): Box[] {
  const [across, down] = direction(curve[0], curve[3]);
  const clearance = Math.abs(down) * size.halfWidth + Math.abs(across) * size.halfHeight + 2;
  const beside = [1, -1].map((side) => offset(pointOn(curve, 0.5), [-down, across], side * clearance));
  const length = Math.hypot(curve[3][0] - curve[0][0], curve[3][1] - curve[0][1]);
  const hidden = 2 * Math.min(size.halfWidth / Math.abs(across), size.halfHeight / Math.abs(down));
  const on = ALONG.map((t) => pointOn(curve, t));
  // A label on a short edge would leave nothing of the edge to see.
  return (hidden > 0.55 * length ? [...beside, ...on] : [...on, ...beside]).map((at) => ({ at, ...size }));
}

function tagPlaces({ at: [x, y], halfWidth, radius }: NodeShape, size: Omit<Box, "at">): Box[] {
  return ROUND.map(([across, down]) => {
    const reach = across && down ? 0.75 : 1.08;
    const at: Point = [
      x + across * (reach * halfWidth + size.halfWidth),
      y + down * (1.08 * radius + size.halfHeight),
    ];
    return { at, ...size };
  });
}

function entranceOf(start: NodeShape, sheet: Sheet, length: number): Labels["entrance"] {
  const tips = ENTRANCES.map(
    (way): Point => offset(start.at, [way[0] * (start.halfWidth + 2), way[1] * (start.radius + 2)]),
  );
  const places = ENTRANCES.map((way, index) => ({
    at: offset(tips[index] ?? start.at, way, length / 2 + 1),
    halfWidth: length / 2,
    halfHeight: length / 2,
  }));
  const index = sheet.choose(places);
  const [tip, way] = [tips[index], ENTRANCES[index]];
  sheet.put(places.slice(index, index + 1));
  return tip && way && [offset(tip, way, length), tip];
}

/** The labels keep within `bounds` if they can. */
export function placeLabels(graph: Graph, skeleton: Skeleton, bounds?: Box): Labels {
  const sheet = new Sheet(skeleton, bounds);
  const costs = skeleton.curves.map((curve, edge) =>
    graph.costs && !skeleton.isDense
      ? sheet.put(costPlaces(curve, sheet.sizeOf(number(graph.edges[edge]?.cost ?? 1))), edge)
      : pointOn(curve, 0.5),
  );
  const start = skeleton.nodes[nodeNamed(graph, graph.start) ?? -1];
  const entrance = start && entranceOf(start, sheet, 1.2 * skeleton.labelType);
  const tagOf = (node: number): string => (hasEstimates(graph) ? estimateText(graph.nodes[node]?.h) : "+00");
  const tags = skeleton.nodes.map((shape, node) => sheet.put(tagPlaces(shape, sheet.sizeOf(tagOf(node)))));
  return { costs, tags, entrance, boxes: sheet.boxes, isCrowded: sheet.isCrowded };
}
