/** Where every part of a graph is drawn, and how large. The units are those of the picture. */

import { core } from "../../../engine/core";
import { remembered } from "../../../engine/remembered";
import type { Graph } from "../../../engine/types";
import { arcOf, endsOf, moveAlong } from "../graph";
import { type Labels, placeLabels, type Sizes, type Skeleton } from "./labels";
import {
  type Curve,
  curveBetween,
  gapBetween,
  gapTo,
  loopOn,
  type NodeShape,
  type Point,
  pointsOn,
  widthOf,
} from "./shapes";

/** The sheet that a graph is drawn on. The centres of its nodes keep off the margins. */
export const SHEET = { width: 900, height: 600, margin: 56 };
/** With more edges than this, each is a plain line, and its cost shows only while it is picked out. */
const MOST_LABELLED = 120;
/** A longer name makes every node a pill, and a still longer one is cut short. */
const LONGEST_ROUND_NAME = 3;
const LONGEST_SHOWN_NAME = 18;
/** Nodes that lie within this span were placed in some other unit than the sheet's. */
const LEAST_SPAN = 60;

export interface Drawing extends Skeleton, Labels {
  readonly frame: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
}

export function shownName(name: string): string {
  const symbols = [...name];
  return symbols.length > LONGEST_SHOWN_NAME ? `${symbols.slice(0, LONGEST_SHOWN_NAME - 1).join("")}…` : name;
}

function placesOf(graph: Graph): Point[] {
  if (graph.nodes.every(({ at }) => at)) return graph.nodes.map(({ at }) => at ?? [0, 0]);
  const flat = core.layOut(graph);
  return graph.nodes.map((_, node) => [flat[2 * node] ?? 0, flat[2 * node + 1] ?? 0]);
}

function boundsOf(points: readonly Point[]): { low: Point; span: Point } {
  const along = (axis: 0 | 1): number[] => points.map((point) => point[axis]);
  const low: Point = [Math.min(...along(0)), Math.min(...along(1))];
  return { low, span: [Math.max(...along(0)) - low[0], Math.max(...along(1)) - low[1]] };
}

/** The places, at the scale that fills the sheet. */
function fitted(places: readonly Point[]): Point[] {
  const { width, height, margin } = SHEET;
  const { low, span } = boundsOf(places);
  const scale = Math.min((width - 3 * margin) / span[0], (height - 2 * margin) / span[1]);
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

/** The largest nodes, down to a floor, that leave room between them and along every edge. */
function nodesAt(graph: Graph, places: readonly Point[]): Sizes & Pick<Skeleton, "nodes"> {
  const names = graph.nodes.map(({ name }) => shownName(name));
  const longestName = Math.max(...names.map((name) => [...name].length));
  const largest = Math.min(42, 170 / Math.sqrt(names.length)) * (longestName > LONGEST_ROUND_NAME ? 0.6 : 1);
  const widths = names.map((name) => widthOf(name, 1));
  for (let radius = largest; ; radius *= 0.93) {
    const sizes = sizesAt(radius, longestName);
    const nodes = places.map((at, node) => {
      const halfWidth = Math.max(radius, ((widths[node] ?? 0) * sizes.nameType) / 2 + 0.35 * sizes.nameType);
      return { at, radius, halfWidth: halfWidth < 1.12 * radius ? radius : halfWidth };
    });
    const isClear = (one: NodeShape | undefined, other: NodeShape | undefined, room: number): boolean =>
      !one || !other || one === other || gapBetween(one, other) >= room;
    const edgeRoom = (graph.costs ? 1.6 : 1) * sizes.labelType;
    const fits = (): boolean =>
      endsOf(graph).every(([from, to]) => isClear(nodes[from], nodes[to], edgeRoom)) &&
      nodes.every((one) => nodes.every((other) => isClear(one, other, 0.4 * radius)));
    if (radius < 0.5 * largest || fits()) return { ...sizes, nodes };
  }
}

/** Two opposite edges bow apart, and an edge bows round a node that lies in its way. */
function curvesOf(graph: Graph, nodes: readonly NodeShape[], { radius }: Sizes, isDense: boolean): Curve[] {
  return endsOf(graph).flatMap(([from, to], edge) => {
    const [source, target] = [nodes[from], nodes[to]];
    if (!source || !target) return [];
    if (from === to) return [loopOn(source)];
    if (isDense) return [curveBetween(source, target, 0)];
    const opposite = arcOf(graph, moveAlong({ from: to, to: from }));
    const bends = opposite && opposite.edge !== edge ? [0.7, 1.8, 2.8] : [0, 1.1, -1.1, 1.9, -1.9, 2.8, -2.8];
    const curves = bends.map((bend) => curveBetween(source, target, bend * radius));
    const passed = nodes.filter((node) => node !== source && node !== target);
    const isClear = (curve: Curve): boolean =>
      pointsOn(curve, 24).every((point) => passed.every((node) => gapTo(node, point) > 0.2 * radius));
    return [...curves.filter(isClear), ...curves].slice(0, 1);
  });
}

function drawAt(graph: Graph, places: readonly Point[], least: Drawing["frame"]): Drawing {
  const sized = nodesAt(graph, places);
  const isDense = graph.edges.length > MOST_LABELLED;
  const skeleton = { ...sized, isDense, curves: curvesOf(graph, sized.nodes, sized, isDense) };
  const labels = placeLabels(graph, skeleton);
  const padding = 0.4 * sized.radius;
  const corners = labels.boxes.flatMap(({ at: [x, y], halfWidth, halfHeight }): Point[] => [
    [x - halfWidth - padding, y - halfHeight - padding],
    [x + halfWidth + padding, y + halfHeight + padding],
  ]);
  const bulges = isDense ? [] : skeleton.curves.flatMap((curve) => pointsOn(curve, 2));
  const { low, span } = boundsOf([
    ...corners,
    ...bulges,
    [least.x, least.y],
    [least.x + least.width, least.y + least.height],
  ]);
  return { ...skeleton, ...labels, frame: { x: low[0], y: low[1], width: span[0], height: span[1] } };
}

const placesFor = remembered(placesOf);

/** A graph as it is shown: as large as it can be, and cropped to itself. */
export const drawingOf = remembered((graph: Graph): Drawing => {
  const middle = {
    x: SHEET.width * 0.15,
    y: SHEET.height * 0.35,
    width: SHEET.width * 0.7,
    height: SHEET.height * 0.3,
  };
  return drawAt(graph, fitted(placesFor(graph)), middle);
});

/** A graph as it is edited: on the whole sheet, where a node stays under the pointer that put it down. */
export const sheetOf = remembered((graph: Graph): Drawing => {
  const places = placesFor(graph);
  return drawAt(graph, liesOnSheet(graph, places) ? places : fitted(places), { x: 0, y: 0, ...SHEET });
});
