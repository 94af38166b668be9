/** A graph as TikZ. Its nodes and labels stand where they do on the screen, and its edges name their nodes, so that it can be edited. */

import { number } from "../../i18n/table";
import { arcOf, endsOf, nameOf } from "../../kinds/graph/graph";
import type { Drawing } from "../../kinds/graph/picture/drawing";
import { drawingOf } from "../../kinds/graph/picture/drawing";
import { estimateText } from "../../kinds/graph/picture/labels";
import type { GraphScene } from "../../kinds/graph/picture/scene";
import type { Curve, Point } from "../../kinds/graph/picture/shapes";
import { distance } from "../../kinds/graph/picture/shapes";
import { decimal, tex } from "./text";

export const TIKZ_PREAMBLE = ["\\usepackage{tikz}", "\\usetikzlibrary{arrows.meta}"];

/** The looks of the marks that a search leaves on a node. They differ in grey too. */
export const NODE_STYLES = [
  "explored/.style={fill=black!18}",
  "frontier/.style={fill=green!12, dashed}",
  "current/.style={fill=blue!65!black, text=white}",
  "cut-off/.style={densely dotted, fill=red!6}",
  "replaced/.style={draw=black!35, text=black!55}",
];
const MARKS = ["explored", "frontier", "current", "cut-off"];

const POINTS_A_CM = 28.45;
/** A small graph is not blown up past this size of type, in points. */
const LARGEST_TYPE = 11;

/** The most room that a picture may take, in centimetres. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** Turns the drawing's units into TikZ's. */
class Scale {
  readonly #cm: number;

  constructor(
    private readonly drawing: Drawing,
    { width, height }: Room,
  ) {
    const { frame, labelType } = drawing;
    this.#cm = Math.min(width / frame.width, height / frame.height, LARGEST_TYPE / POINTS_A_CM / labelType);
  }

  length(units: number): string {
    return `${decimal(units * this.#cm)}cm`;
  }

  point([x, y]: Point): string {
    const { frame } = this.drawing;
    return `(${decimal((x - frame.x) * this.#cm)},${decimal((frame.y + frame.height - y) * this.#cm)})`;
  }

  font(units: number): string {
    const size = decimal(units * this.#cm * POINTS_A_CM);
    return `font=\\fontsize{${size}}{${size}}\\selectfont`;
  }
}

function stylesOf({ radius, nameType, labelType }: Drawing, scale: Scale): string[] {
  return [
    `state/.style={draw, thick, fill=white, inner sep=0pt, rounded corners=${scale.length(0.96 * radius)}, minimum height=${scale.length(2 * radius)}, ${scale.font(nameType)}}`,
    "goal/.style={double, double distance=1.2pt}",
    ...NODE_STYLES,
    "route/.style={line width=2.2pt, blue!65!black}",
    `note/.style={fill=white, inner sep=1pt, ${scale.font(labelType)}}`,
    ">={Stealth[length=2.6mm]}",
  ];
}

function nodesOf({ graph, marks }: GraphScene, drawing: Drawing, scale: Scale): string[] {
  return drawing.nodes.map(({ at, halfWidth, radius }, node) => {
    const name = nameOf(graph, node);
    const styles = [
      "state",
      graph.goals.includes(name) && "goal",
      MARKS.find((kind) => kind === marks?.get(node)?.kind),
      `minimum width=${scale.length(2 * (halfWidth - radius + drawing.radius))}`,
    ];
    return `\\node[${styles.filter(Boolean).join(", ")}] (n${node}) at ${scale.point(at)} {${tex(name)}};`;
  });
}

function isStraight([first, out, , last]: Curve): boolean {
  return distance(first, out) + distance(out, last) - distance(first, last) < 0.01;
}

function edgesOf({ graph, ways = [] }: GraphScene, { curves }: Drawing, scale: Scale): string[] {
  const taken = ways.filter(({ kind }) => kind === "made").flatMap(({ moves }) => moves);
  const route = new Set(taken.map((move) => arcOf(graph, move)?.edge));
  return curves.map((curve, edge) => {
    const [from, to] = endsOf(graph)[edge] ?? [];
    const styles = [graph.edges[edge]?.bothWays ? "-" : "->", ...(route.has(edge) ? ["route"] : [])];
    const way = isStraight(curve)
      ? "--"
      : `.. controls ${scale.point(curve[1])} and ${scale.point(curve[2])} ..`;
    return `\\draw[${styles.join(", ")}] (n${from}) ${way} (n${to});`;
  });
}

function notesOf({ graph, marks, showsH }: GraphScene, drawing: Drawing, scale: Scale): string[] {
  const note = (at: Point | undefined, text: string | undefined): string[] =>
    at && text !== undefined ? [`\\node[note] at ${scale.point(at)} {${tex(text)}};`] : [];
  const costs = graph.costs
    ? graph.edges.flatMap(({ cost }, edge) => note(drawing.costs[edge], number(cost)))
    : [];
  const tags = graph.nodes.flatMap(({ h }, node) =>
    note(
      drawing.tags[node],
      marks?.get(node)?.tag ?? (showsH && h !== undefined ? estimateText(h) : undefined),
    ),
  );
  return [...costs, ...tags];
}

export function graphTikz(scene: GraphScene, room: Room): string {
  const drawing = drawingOf(scene.graph);
  const scale = new Scale(drawing, room);
  const { entrance } = drawing;
  const lines = [
    ...nodesOf(scene, drawing, scale),
    ...(entrance ? [`\\draw[->, thick] ${entrance.map((end) => scale.point(end)).join(" -- ")};`] : []),
    ...edgesOf(scene, drawing, scale),
    ...notesOf(scene, drawing, scale),
  ];
  return tikzPicture(stylesOf(drawing, scale), lines);
}

export function tikzPicture(styles: readonly string[], lines: readonly string[]): string {
  const indented = (parts: readonly string[]): string[] => parts.map((part) => `  ${part}`);
  return [
    "\\begin{tikzpicture}[",
    indented(styles).join(",\n"),
    "]",
    ...indented(lines),
    "\\end{tikzpicture}",
  ].join("\n");
}
