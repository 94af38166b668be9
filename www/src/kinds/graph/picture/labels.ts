/** Where a graph's costs, estimates and start arrow stand: each in turn takes the place where it hides least. */

import type { Graph } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { hasEstimates, nodeNamed } from "../graph";
import {
  type Box,
  type Curve,
  direction,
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
}

/** The places along an edge, and round a node, the best first. */
const ALONG = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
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
/** Covering a node or a label counts as much as covering this many points of edges. */
const COVERING = 30;
const POINTS_AN_EDGE = 30;

export function estimateText(h: number | undefined): string {
  return `h = ${number(h ?? 0)}`;
}

class Sheet {
  readonly boxes: Box[];
  readonly #lines: Point[][];

  constructor(private readonly skeleton: Skeleton) {
    this.boxes = skeleton.nodes.map(({ at, halfWidth, radius }) => ({ at, halfWidth, halfHeight: radius }));
    this.#lines = skeleton.isDense ? [] : skeleton.curves.map((curve) => pointsOn(curve, POINTS_AN_EDGE));
  }

  /** The index of the best of these places. The label may lie on the edge `own`. */
  choose(places: readonly Box[], own?: number): number {
    const harm = (box: Box, rank: number): number => {
      const isUnder = (at: Point): boolean => overlap(box, { at, halfWidth: 0, halfHeight: 0 });
      const points = this.#lines.flatMap((line, edge) => (edge === own ? [] : line.filter(isUnder)));
      return (
        COVERING * this.boxes.filter((other) => overlap(box, other)).length +
        points.length +
        rank / places.length
      );
    };
    const harms = this.skeleton.isDense ? [0] : places.map(harm);
    return harms.indexOf(Math.min(...harms));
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
  return (hidden > 0.45 * length ? [...beside, ...on] : [...on, ...beside]).map((at) => ({ at, ...size }));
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

export function placeLabels(graph: Graph, skeleton: Skeleton): Labels {
  const sheet = new Sheet(skeleton);
  const costs = skeleton.curves.map((curve, edge) =>
    graph.costs && !skeleton.isDense
      ? sheet.put(costPlaces(curve, sheet.sizeOf(number(graph.edges[edge]?.cost ?? 1))), edge)
      : pointOn(curve, 0.5),
  );
  const start = skeleton.nodes[nodeNamed(graph, graph.start) ?? -1];
  const entrance = start && entranceOf(start, sheet, 1.2 * skeleton.labelType);
  const tagOf = (node: number): string => (hasEstimates(graph) ? estimateText(graph.nodes[node]?.h) : "+00");
  const tags = skeleton.nodes.map((shape, node) => sheet.put(tagPlaces(shape, sheet.sizeOf(tagOf(node)))));
  return { costs, tags, entrance, boxes: sheet.boxes };
}
