import type { Graph } from "../../engine/types";
import { drawingOf, SHEET } from "../../kinds/graph/picture/drawing";
import { decimal } from "../latex/text";

/** A graph in Graphviz's DOT. Pasted into Fewest, it is the same puzzle again. */

/** DOT's places are in inches. The sheet that a graph is drawn on has this many units to each. */
const UNITS_AN_INCH = 80;

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

/** In a label, Graphviz reads `&amp;` as an entity. */
function label(text: string): string {
  return quoted(text.replaceAll("&", "&amp;"));
}

function attributes(list: readonly (string | false | undefined)[]): string {
  const given = list.filter(Boolean);
  return given.length > 0 ? ` [${given.join(", ")}]` : "";
}

function nodeLines(graph: Graph): string[] {
  const { nodes } = drawingOf(graph);
  return graph.nodes.map(({ name, h }, node) => {
    const [x = 0, y = 0] = nodes[node]?.at ?? [];
    return `${quoted(name)}${attributes([
      name.includes("&") && `label=${label(name)}`,
      h !== undefined && `h=${h}, xlabel="h = ${h}"`,
      name === graph.start && "style=bold",
      graph.goals.includes(name) && "peripheries=2",
      `pos="${decimal(x / UNITS_AN_INCH)},${decimal((SHEET.height - y) / UNITS_AN_INCH)}!"`,
    ])}`;
  });
}

/** DOT cannot say what the start and the goal are. Fewest reads its own keys even in a comment, which Graphviz skips. */
function keyLines({ title, start, goals, nodes }: Graph): string[] {
  const places = nodes.flatMap(({ name, at }) => (at ? [`${quoted(name)}=${at.join(" ")}`] : []));
  const keys = [
    `start: ${start === undefined ? "" : quoted(start)}`,
    `goal: ${goals.map(quoted).join(", ")}`,
    ...(places.length > 0 ? [`at: ${places.join(", ")}`] : []),
    `title: ${title}`,
  ];
  // A space of no width keeps a name from closing the comment. Fewest drops it from a name again.
  return [
    "/* For Fewest -- Graphviz skips this.",
    ...keys.map((key) => key.replaceAll("*/", "*\u200b/").trimEnd()),
    "*/",
  ];
}

/** `heading` is drawn above the graph, unless it is empty. */
export function graphDot(graph: Graph, heading: string): string {
  const isDirected = graph.edges.some(({ bothWays }) => !bothWays);
  const edges = graph.edges.map(({ from, to, cost, bothWays }) => {
    const shown = attributes([graph.costs && `label=${cost}`, isDirected && bothWays && "dir=none"]);
    return `${quoted(from)} ${isDirected ? "->" : "--"} ${quoted(to)}${shown}`;
  });
  const settings = `graph${attributes(["rankdir=LR", heading !== "" && `label=${label(heading)}, labelloc=t`])}`;
  const statements = [settings, ...nodeLines(graph), ...edges].map((statement) => `  ${statement};`);
  return [`${isDirected ? "digraph" : "graph"} {`, ...statements, "}", ...keyLines(graph), ""].join("\n");
}
