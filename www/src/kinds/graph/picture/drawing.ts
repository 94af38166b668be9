/** Where every part of a graph is drawn, and how large. The units are those of the picture. */

import { core } from "../../../engine/core";
import { remembered } from "../../../engine/remembered";
import type { Graph } from "../../../engine/types";
import { arcOf, endsOf, moveAlong, nameOf } from "../graph";
import { type Labels, placeLabels, type Sizes, type Skeleton } from "./labels";
import {
  type Box,
  boxRound,
  type Curve,
  curveBetween,
  gapBetween,
  gapTo,
  loopOn,
  type NodeShape,
  overlap,
  type Point,
  pointsOn,
  widthOf,
} from "./shapes";
import { spacedOut } from "./spacing";

/** The sheet that a graph is drawn on. The centres of its nodes keep off the margins. */
export const SHEET = { width: 900, height: 600, margin: 56 };
/** With more edges than this, each is a plain line, and its cost shows only while it is picked out. */
const MOST_LABELLED = 120;
/** A longer name makes every node a pill, and a still longer one is cut short. */
const LONGEST_ROUND_NAME = 3;
const LONGEST_SHOWN_NAME = 18;
/** Nodes that lie within this span were placed in some other unit than the sheet's. */
const LEAST_SPAN = 60;
/** A crowded graph is drawn smaller, down to this part of its usual size. */
const LEAST_SCALE = 0.6;
/** A smaller node could not be read, so nodes may touch rather than shrink further. */
const LEAST_RADIUS = 7.5;

/** The middle of the sheet. No graph is cropped to less, or a small one would be drawn huge. */
const MIDDLE: Box = {
  at: [SHEET.width / 2, SHEET.height / 2],
  halfWidth: 0.35 * SHEET.width,
  halfHeight: 0.15 * SHEET.height,
};
const WHOLE: Box = { ...MIDDLE, halfWidth: SHEET.width / 2, halfHeight: SHEET.height / 2 };
/** The part of the sheet that the centres of the nodes fill, unless they were placed by hand. */
const FILLED: Box = {
  ...WHOLE,
  halfWidth: WHOLE.halfWidth - 1.5 * SHEET.margin,
  halfHeight: WHOLE.halfHeight - SHEET.margin,
};

export interface Drawing extends Skeleton, Labels {
  readonly frame: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
}

export function shownName(name: string): string {
  const symbols = [...name];
  return symbols.length > LONGEST_SHOWN_NAME ? `${symbols.slice(0, LONGEST_SHOWN_NAME - 1).join("")}…` : name;
}

function boundsOf(points: readonly Point[]): { low: Point; span: Point } {
  const along = (axis: 0 | 1): number[] => points.map((point) => point[axis]);
  const low: Point = [Math.min(...along(0)), Math.min(...along(1))];
  return { low, span: [Math.max(...along(0)) - low[0], Math.max(...along(1)) - low[1]] };
}

/** The places, at the scale that fills the sheet. */
function fitted(places: readonly Point[]): Point[] {
  const { width, height } = SHEET;
  const { low, span } = boundsOf(places);
  const scale = Math.min((2 * FILLED.halfWidth) / span[0], (2 * FILLED.halfHeight) / span[1]);
  const along = (axis: 0 | 1, point: Point, side: number): number =>
    Math.round(side / 2 + (Number.isFinite(scale) ? (point[axis] - low[axis] - span[axis] / 2) * scale : 0));
  return places.map((point) => [along(0, point, width), along(1, point, height)]);
}

/** Whether the nodes were placed on the sheet by hand. They must then stay where they were put. */
function liesOnSheet(graph: Graph, places: readonly Point[]): boolean {
  const isInside = ([x, y]: Point): boolean =>
    Math.min(x, y, SHEET.width - x, SHEET.height - y) >= SHEET.margin / 2;
  const isSpread = places.length === 1 || Math.max(...boundsOf(places).span) >= LEAST_SPAN;
  return graph.nodes.every(({ at }) => at) && isSpread && places.every(isInside);
}

function sizesAt(radius: number, longestName: number): Sizes {
  if (longestName > LONGEST_ROUND_NAME) return { radius, nameType: 1.1 * radius, labelType: radius };
  return {
    radius,
    nameType: (longestName < LONGEST_ROUND_NAME ? 0.85 : 0.7) * radius,
    labelType: 0.66 * radius,
  };
}

/** How far a goal's second ring stands out. Edges end on that ring. */
export function ringWidth({ labelType }: Sizes): number {
  return Math.max(labelType / 5, 2.2);
}

function longestNameOf(graph: Graph): number {
  return Math.max(...graph.nodes.map(({ name }) => [...shownName(name)].length));
}

function largestRadius(graph: Graph): number {
  return (
    Math.min(42, 170 / Math.sqrt(graph.nodes.length)) * (longestNameOf(graph) > LONGEST_ROUND_NAME ? 0.6 : 1)
  );
}

function shapesAt(graph: Graph, places: readonly Point[], sizes: Sizes): NodeShape[] {
  const { radius, nameType } = sizes;
  return places.map((at, node) => {
    const name = nameOf(graph, node);
    const halfWidth = widthOf(shownName(name), nameType) / 2 + 0.35 * nameType;
    const ring = graph.goals.includes(name) ? ringWidth(sizes) : 0;
    return { at, radius: radius + ring, halfWidth: (halfWidth < 1.12 * radius ? radius : halfWidth) + ring };
  });
}

/** The places that the graph gives, or else those of the engine's layout, with room made for the names. */
function placesOf(graph: Graph): Point[] {
  if (graph.nodes.every(({ at }) => at)) return graph.nodes.map(({ at }) => at ?? [0, 0]);
  const flat = core.layOut(graph);
  const places = fitted(graph.nodes.map((_, node) => [flat[2 * node] ?? 0, flat[2 * node + 1] ?? 0]));
  const sizes = sizesAt(
    Math.max(0.7 * largestRadius(graph), Math.min(largestRadius(graph), LEAST_RADIUS)),
    longestNameOf(graph),
  );
  const room = 0.25 * sizes.radius;
  const boxes = shapesAt(graph, places, sizes).map(({ at, halfWidth, radius }) => ({
    at,
    halfWidth: halfWidth + room,
    halfHeight: radius + room,
  }));
  return spacedOut(boxes, FILLED);
}

/** The largest nodes, down to a floor, that leave room between them and along every edge. */
function nodesAt(graph: Graph, places: readonly Point[], scale: number): Sizes & Pick<Skeleton, "nodes"> {
  const longestName = longestNameOf(graph);
  const largest = scale * largestRadius(graph);
  for (let radius = largest; ; radius *= 0.93) {
    const sizes = sizesAt(radius, longestName);
    const nodes = shapesAt(graph, places, sizes);
    const isClear = (one: NodeShape | undefined, other: NodeShape | undefined, room: number): boolean =>
      !one || !other || one === other || gapBetween(one, other) >= room;
    const edgeRoom = (graph.costs ? 1.6 : 1) * sizes.labelType;
    const fits = (): boolean =>
      endsOf(graph).every(([from, to]) => isClear(nodes[from], nodes[to], edgeRoom)) &&
      nodes.every((one) => nodes.every((other) => isClear(one, other, 0.4 * radius)));
    if (radius < Math.max(0.5 * largest, LEAST_RADIUS) || fits()) return { ...sizes, nodes };
  }
}

/** Two opposite edges bow apart, and an edge bows round a node that lies in its way. */
function curvesOf(graph: Graph, nodes: readonly NodeShape[], { radius }: Sizes, isDense: boolean): Curve[] {
  const room = 0.2 * radius;
  return endsOf(graph).flatMap(([from, to], edge) => {
    const [source, target] = [nodes[from], nodes[to]];
    if (!source || !target) return [];
    if (from === to) return [loopOn(source)];
    if (isDense) return [curveBetween(source, target, 0)];
    const opposite = arcOf(graph, moveAlong({ from: to, to: from }));
    const bends = opposite && opposite.edge !== edge ? [0.7, 1.8, 2.8] : [0, 1.1, -1.1, 1.9, -1.9, 2.8, -2.8];
    const isClear = (bend: number): boolean => {
      const curve = curveBetween(source, target, bend * radius);
      const box = boxRound(curve);
      const points = pointsOn(curve, 24);
      const isPassed = (node: NodeShape): boolean =>
        node === source ||
        node === target ||
        !overlap(box, { at: node.at, halfWidth: node.halfWidth + room, halfHeight: node.radius + room }) ||
        points.every((point) => gapTo(node, point) > room);
      return nodes.every(isPassed);
    };
    return [curveBetween(source, target, (bends.find(isClear) ?? bends[0] ?? 0) * radius)];
  });
}

/** Nodes, edges and labels, at the largest scale where no label covers another or a node. */
function partsAt(
  graph: Graph,
  places: readonly Point[],
  bounds: Box | undefined,
  scale = 1,
): Skeleton & Labels {
  const sized = nodesAt(graph, places, scale);
  const isDense = graph.edges.length > MOST_LABELLED;
  const skeleton = { ...sized, isDense, curves: curvesOf(graph, sized.nodes, sized, isDense) };
  const labels = placeLabels(graph, skeleton, bounds);
  const smaller = 0.85 * scale;
  if (labels.isCrowded && smaller >= LEAST_SCALE) return partsAt(graph, places, bounds, smaller);
  return { ...skeleton, ...labels };
}

function cornersOf({ at: [x, y], halfWidth, halfHeight }: Box, padding = 0): Point[] {
  return [
    [x - halfWidth - padding, y - halfHeight - padding],
    [x + halfWidth + padding, y + halfHeight + padding],
  ];
}

/** On the whole sheet the labels keep inside it, since a frame that grew would shift every node. */
function drawAt(graph: Graph, places: readonly Point[], view: "cropped" | "whole"): Drawing {
  const parts = partsAt(graph, places, view === "whole" ? WHOLE : undefined);
  const padding = view === "whole" ? 0 : 0.5 * parts.radius;
  const corners = parts.boxes.flatMap((box) => cornersOf(box, padding));
  const bulges = parts.isDense ? [] : parts.curves.flatMap((curve) => pointsOn(curve, 2));
  const { low, span } = boundsOf([...corners, ...bulges, ...cornersOf(view === "whole" ? WHOLE : MIDDLE)]);
  return { ...parts, frame: { x: low[0], y: low[1], width: span[0], height: span[1] } };
}

const placesFor = remembered(placesOf);

/** A graph as it is shown: as large as it can be, and cropped to itself. */
export const drawingOf = remembered(
  (graph: Graph): Drawing => drawAt(graph, fitted(placesFor(graph)), "cropped"),
);

/** A graph as it is edited: on the whole sheet, where a node stays under the pointer that put it down. */
export const sheetOf = remembered((graph: Graph): Drawing => {
  const places = placesFor(graph);
  return drawAt(graph, liesOnSheet(graph, places) ? places : fitted(places), "whole");
});
