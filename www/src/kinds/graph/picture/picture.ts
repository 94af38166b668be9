/** A graph as SVG. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Graph } from "../../../engine/types";
import { number } from "../../../i18n/table";
import { arcOf, endsOf, hasEstimates, nameOf } from "../graph";
import { type Drawing, drawingOf, ringWidth, shownName } from "./drawing";
import { estimateText } from "./labels";
import type { GraphScene, Way } from "./scene";
import { arrowhead, type Curve, direction, lineOf, type NodeShape, offset, pathOf, pointOn } from "./shapes";

/** Among the smallest nodes, a route is still as bold as it would be beside type of this size. */
const LEAST_ROUTE_TYPE = 14;

/** The edges are drawn this many to a path. */
const BUNDLE = 20;

/** An edge's line, which stops short so that its end does not blunt its arrowhead, and that arrowhead. */
function arrow(curve: Curve, length: number, isStraight = false): readonly [line: string, head: string] {
  const [first, out, back, tip] = curve;
  const end = offset(tip, direction(back, tip), -0.7 * length);
  return [
    isStraight ? lineOf(first, end) : pathOf([first, out, back, end]),
    length > 0 ? arrowhead(back, tip, length) : "",
  ];
}

function headLength({ labelType, isDense }: Drawing): number {
  return (isDense ? 0.6 : 0.72) * labelType;
}

function strokes(
  arrows: readonly (readonly [string, string])[],
  kind: string,
  width: number,
): SVGTemplateResult {
  return svg`<g class=${kind}><path class="line" stroke-width=${width} d=${arrows.map(([line]) => line).join("")} />
    <path class="head" d=${arrows.map(([, head]) => head).join("")} /></g>`;
}

/** Some edges as one pair of paths, which is written again only if one of those edges has changed. */
function bundle(graph: Graph, drawing: Drawing, first: number): unknown {
  const { isDense, labelType } = drawing;
  const curves = drawing.curves.slice(first, first + BUNDLE);
  const setups = graph.edges.slice(first, first + BUNDLE);
  const looks: (number | boolean | undefined)[] = [isDense, labelType];
  for (const [index, curve] of curves.entries()) {
    looks.push(setups[index]?.bothWays);
    for (const point of curve) looks.push(point[0], point[1]);
  }
  return guard(looks, () => {
    const arrows = curves.map((curve, index) => {
      const { from, to, bothWays } = setups[index] ?? {};
      return arrow(curve, bothWays ? 0 : headLength(drawing), isDense && from !== to);
    });
    return strokes(arrows, isDense ? "edges dense" : "edges", isDense ? 0.6 : Math.max(labelType / 11, 1.6));
  });
}

function edges(graph: Graph, drawing: Drawing): SVGTemplateResult {
  const { curves, labelType, entrance } = drawing;
  const bundles = Array.from({ length: Math.ceil(curves.length / BUNDLE) }, (_, index) =>
    bundle(graph, drawing, index * BUNDLE),
  );
  const entering = entrance && [
    arrow([entrance[0], entrance[0], entrance[0], entrance[1]], headLength(drawing), true),
  ];
  return svg`${bundles}
    ${entering ? strokes(entering, "entrance", labelType / 7) : nothing}`;
}

function curveOf(graph: Graph, drawing: Drawing, move: Way["moves"][number]): Curve | undefined {
  const arc = arcOf(graph, move);
  const curve = arc && drawing.curves[arc.edge];
  if (!curve || endsOf(graph)[arc.edge]?.[0] === arc.from) return curve;
  return [curve[3], curve[2], curve[1], curve[0]];
}

function way(graph: Graph, drawing: Drawing, { moves, kind }: Way): SVGTemplateResult {
  const curves = moves.map((move) => curveOf(graph, drawing, move)).filter((curve) => curve !== undefined);
  const length =
    kind === "chosen" || kind === "faint" ? 0 : Math.max(1.2 * headLength(drawing), 0.85 * LEAST_ROUTE_TYPE);
  const width =
    Math.max(drawing.labelType, LEAST_ROUTE_TYPE) / (kind === "chosen" || kind === "faint" ? 2.2 : 4.6);
  return strokes(
    curves.map((curve) => arrow(curve, length)),
    `route-of-${kind}`,
    width,
  );
}

function costs({ graph, ways = [] }: GraphScene, drawing: Drawing): unknown {
  if (!graph.costs) return nothing;
  const label = (edge: number): SVGTemplateResult => {
    const [x, y] = drawing.costs[edge] ?? [];
    return svg`<text class="edge-cost" x=${x} y=${y} font-size=${drawing.labelType} stroke-width=${drawing.labelType / 2.4}>${number(graph.edges[edge]?.cost ?? 1)}</text>`;
  };
  if (!drawing.isDense) return guard([drawing], () => graph.edges.map((_, edge) => label(edge)));
  const picked = ways.flatMap(({ moves }) => moves.flatMap((move) => arcOf(graph, move)?.edge ?? []));
  return [...new Set(picked)].map(label);
}

export function outline(
  { at: [x, y], radius, halfWidth }: NodeShape,
  kind: string,
  grow: number,
  width: number,
): SVGTemplateResult {
  return svg`<rect class=${kind} x=${x - halfWidth - grow} y=${y - radius - grow} width=${2 * (halfWidth + grow)}
    height=${2 * (radius + grow)} rx=${radius + grow} stroke-width=${width} />`;
}

function body(graph: Graph, drawing: Drawing, shape: NodeShape, node: number): SVGTemplateResult {
  const name = nameOf(graph, node);
  const width = Math.max(drawing.labelType / 11, 1);
  const isGoal = graph.goals.includes(name);
  return svg`${isGoal ? outline(shape, "goal-ring", 0, width) : nothing}
    ${outline(shape, "disc", isGoal ? -ringWidth(drawing) : 0, width)}
    <text class="node-name" x=${shape.at[0]} y=${shape.at[1]} font-size=${drawing.nameType}>${shownName(name)}</text>`;
}

function nodes({ graph, marks, showsH }: GraphScene, drawing: Drawing): SVGTemplateResult[] {
  const shown = showsH && hasEstimates(graph) && !drawing.isDense;
  return drawing.nodes.map((shape, node) => {
    const mark = marks?.get(node);
    const tag = mark?.tag ?? (shown ? estimateText(graph.nodes[node]?.h) : undefined);
    const [x, y] = drawing.tags[node] ?? [];
    const name = nameOf(graph, node);
    const looks = [name, graph.goals.includes(name), ...shape.at, shape.radius, drawing.nameType];
    return svg`<g class="node ${mark?.kind ?? ""}">${guard(looks, () => body(graph, drawing, shape, node))}
      ${tag === undefined ? nothing : svg`<text class="node-tag" x=${x} y=${y} font-size=${drawing.labelType * 0.92} stroke-width=${drawing.labelType / 4}>${tag}</text>`}</g>`;
  });
}

function walker({ graph, walker: going }: GraphScene, drawing: Drawing): SVGTemplateResult | typeof nothing {
  const curve = going && curveOf(graph, drawing, going.move);
  if (!curve) return nothing;
  const [x, y] = pointOn(curve, going.part);
  return svg`<circle class="walker" cx=${x} cy=${y} r=${0.45 * drawing.labelType} />`;
}

/** The edges have a picture of their own under the rest, so that a step does not paint them again. */
export function layers(scene: GraphScene, drawing: Drawing, over: unknown = nothing): TemplateResult {
  const { graph, ways = [] } = scene;
  const { x, y, width, height } = drawing.frame;
  const box = `${x} ${y} ${width} ${height}`;
  return html`<svg class="picture ${drawing.isDense ? "kept" : ""}" viewBox=${box} aria-hidden="true">${guard([drawing], () => edges(graph, drawing))}</svg>
    <svg class="picture" viewBox=${box} aria-hidden="true" .style=${`--chosen-width:${Math.max(drawing.labelType / 5, 2.5)}px`}>
      ${ways.map((one) => way(graph, drawing, one))}${costs(scene, drawing)}${nodes(scene, drawing)}${walker(scene, drawing)}${over}
    </svg>`;
}

/** Styles are set as properties: a strict Content Security Policy blocks the `style` attribute. */
export function proportions({ frame }: Drawing): string {
  return `--ratio:${frame.width / frame.height}`;
}

/** A graph that is read out as one image. */
export function graphThumbnail(scene: GraphScene, name: string): TemplateResult {
  const drawing = drawingOf(scene.graph);
  return html`<div class="board graph thumbnail" role="img" aria-label=${name} .style=${proportions(drawing)}>${layers(scene, drawing)}</div>`;
}
