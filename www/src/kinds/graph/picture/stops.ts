/**
 * A graph that can be walked. Each node, and after it each edge that leaves it, is a stop over the picture.
 * ↓ and ↑ go from stop to stop, and Enter on an edge follows it.
 */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Lang } from "../../../i18n/table";
import { consume } from "../../../ui/events";
import { type Arc, arcsOf, hasEstimates, type moveAlong, nameOf, nodeNamed, nodeOf } from "../graph";
import { graphWords } from "../words";
import { type Drawing, drawingOf } from "./drawing";
import { estimateText } from "./labels";
import { layers, proportions } from "./picture";
import type { GraphScene } from "./scene";
import { distance, gapTo, type NodeShape, type Point, pointsOn } from "./shapes";

/** A node or, with `arc`, one of its edges. */
export interface Stop {
  readonly node: number;
  readonly arc?: Arc | undefined;
}

/** Gives the presses and keys on a graph somewhere to go. */
export interface GraphInput {
  /** The node that Tab stops at. */
  readonly cursor?: number | undefined;
  /** Whether a touch draws, where it would otherwise scroll the page. */
  readonly draws?: boolean;
  /** A tap or Enter on a stop. */
  press(stop: Stop): void;
  /** Hears each event first. It takes one for itself by preventing its default. */
  handleEvent?(event: Event): void;
}

export interface Extras {
  readonly input?: GraphInput | undefined;
  readonly drawing?: Drawing;
  /** Shapes to draw over the graph, and controls to lay over that. */
  readonly shapes?: unknown;
  readonly controls?: unknown;
}

/** A press finds a node or an edge this many pixels away, which makes the smallest a target of 44. */
const REACH = 22;

/** A style that puts an element's middle at a point of the picture. */
export function placeAt({ frame }: Drawing, [x, y]: Point): string {
  return `left:${(100 * (x - frame.x)) / frame.width}%;top:${(100 * (y - frame.y)) / frame.height}%`;
}

/** A style that lays an element over a node. It needs no transform, which is slow on hundreds of elements. */
function placeOver(drawing: Drawing, { at, halfWidth, radius }: NodeShape): string {
  const { width, height } = drawing.frame;
  const corner = placeAt(drawing, [at[0] - halfWidth, at[1] - radius]);
  return `${corner};width:${(200 * halfWidth) / width}%;height:${(200 * radius) / height}%`;
}

/** Where an event is in the picture, and a finger's reach in the picture's units. */
export function pointOf(event: MouseEvent, { frame }: Drawing): { point: Point; reach: number } {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = frame.width / (box.width || 1);
  const point: Point = [
    frame.x + (event.clientX - box.left) * scale,
    frame.y + (event.clientY - box.top) * scale,
  ];
  return { point, reach: REACH * scale };
}

/** The index of the least of these gaps, if it is within reach. */
function nearest(gaps: readonly number[], reach: number): number | undefined {
  const least = Math.min(...gaps);
  return least <= reach ? gaps.indexOf(least) : undefined;
}

export function nodeNear({ nodes, radius }: Drawing, point: Point, reach: number): number | undefined {
  return nearest(
    nodes.map((shape) => gapTo(shape, point)),
    Math.max(reach - radius, 0.2 * radius),
  );
}

export function edgeNear({ curves, costs }: Drawing, point: Point, reach: number): number | undefined {
  const gaps = curves.map((curve, edge) =>
    Math.min(...[...pointsOn(curve, 32), costs[edge] ?? point].map((on) => distance(on, point))),
  );
  return nearest(gaps, 0.7 * reach);
}

/** The stop that an event began on. */
export function stopOf({ target }: Event, { graph }: Pick<GraphScene, "graph">): Stop | undefined {
  const { node, to } = (target as HTMLElement).dataset ?? {};
  if (node === undefined) return undefined;
  return { node: Number(node), arc: arcsOf(graph)[Number(node)]?.find((arc) => `${arc.to}` === to) };
}

export function focusNode(picture: Element, node: number): void {
  picture.querySelector<HTMLElement>(`[data-node="${node}"]`)?.focus({ preventScroll: true });
}

function walk(event: KeyboardEvent, scene: GraphScene, input: GraphInput | undefined): void {
  const picture = event.currentTarget as Element;
  const stop = stopOf(event, scene);
  if (!stop) return;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const stops = [...picture.querySelectorAll<HTMLElement>("[data-node]")];
    const next = stops.indexOf(event.target as HTMLElement) + (event.key === "ArrowDown" ? 1 : -1);
    stops.at(next % stops.length)?.focus({ preventScroll: true });
  } else if (event.key === "Enter") activate(picture, stop, input);
  else return;
  consume(event);
}

function activate(picture: Element, stop: Stop, input: GraphInput | undefined): void {
  if (stop.arc && !input?.draws) focusNode(picture, stop.arc.to);
  input?.press(stop);
}

function nodeLabel({ graph, marks, showsH }: GraphScene, node: number, lang: Lang): string {
  const words = graphWords[lang];
  const { name = "", h } = graph.nodes[node] ?? {};
  const ends = [name === graph.start && words.start, graph.goals.includes(name) && words.goal];
  const estimate = showsH && hasEstimates(graph) && estimateText(h);
  return [name, ...ends, estimate, marks?.get(node)?.remark].filter(Boolean).join(", ");
}

function arcLabel({ graph, ways = [] }: GraphScene, arc: Arc, lang: Lang): string {
  const isAlong = ({ from, to }: ReturnType<typeof moveAlong>): boolean =>
    nodeOf(from) === arc.from && nodeOf(to) === arc.to;
  const remarks = ways
    .filter(({ remark, moves }) => remark && moves.some(isAlong))
    .map(({ remark }) => remark);
  const edge = graphWords[lang].arc(
    nameOf(graph, arc.from),
    nameOf(graph, arc.to),
    graph.costs ? arc.cost : undefined,
  );
  return [edge, ...remarks].join(", ");
}

/** A dense graph has too many edges for stops of their own, so each node tells where it leads. */
function stops(scene: GraphScene, drawing: Drawing, cursor: number, lang: Lang): unknown[] {
  const { graph } = scene;
  const arcStop = (arc: Arc): TemplateResult =>
    html`<div role="button" class="edge-stop" tabindex="-1" data-node=${arc.from} data-to=${arc.to}
      aria-label=${arcLabel(scene, arc, lang)} .style=${placeAt(drawing, drawing.costs[arc.edge] ?? [0, 0])}></div>`;
  return drawing.nodes.map((shape, node) => {
    const arcs = arcsOf(graph)[node] ?? [];
    const isListed = !drawing.isDense || node === cursor;
    const leads = (): string => graphWords[lang].leadsTo(arcs.map(({ to }) => nameOf(graph, to)));
    return html`<div role="button" tabindex=${node === cursor ? 0 : -1} data-node=${node} aria-label=${nodeLabel(scene, node, lang)}
      aria-description=${guard([graph, lang], leads)} .style=${guard([shape], () => placeOver(drawing, shape))}></div>${isListed ? arcs.map(arcStop) : nothing}`;
  });
}

export function graphPicture(
  scene: GraphScene,
  name: string,
  lang: Lang,
  extras: Extras = {},
): TemplateResult {
  const { input, drawing = drawingOf(scene.graph), shapes, controls = nothing } = extras;
  const cursor = input?.cursor ?? nodeNamed(scene.graph, scene.graph.start) ?? 0;
  const tap = (event: MouseEvent): void => {
    const { point, reach } = pointOf(event, drawing);
    // A screen reader activates a stop with a click that no pointer made.
    const node = event.detail > 0 ? nodeNear(drawing, point, reach) : undefined;
    const stop = stopOf(event, scene) ?? (node === undefined ? undefined : { node });
    if (stop && (!input?.draws || event.detail === 0)) activate(event.currentTarget as Element, stop, input);
  };
  const handle = (event: Event): void => {
    input?.handleEvent?.(event);
    if (event.defaultPrevented) return;
    if (event.type === "keydown") walk(event as KeyboardEvent, scene, input);
    else if (event.type === "click") tap(event as MouseEvent);
  };
  return html`<div class="board graph ${input ? "live" : ""} ${input?.draws ? "drawn-on" : ""}" role="group" aria-label=${name}
    aria-description=${graphWords[lang].walking} tabindex="-1" .style=${proportions(drawing)}
    @click=${handle} @keydown=${handle} @pointerdown=${handle} @pointermove=${handle} @pointerup=${handle} @pointercancel=${handle}>
    ${layers(scene, drawing, shapes)}<div class="stops">${stops(scene, drawing, cursor, lang)}</div>${controls}
  </div>`;
}
