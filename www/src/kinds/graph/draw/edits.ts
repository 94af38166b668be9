/** Changes to a graph. Nodes are given by name, since their numbers follow the alphabet. */

import type { EdgeSetup, Graph, NodeSetup } from "../../../engine/types";
import { shuffle } from "../../shuffle";
import { SHEET, sheetOf } from "../picture/drawing";
import { distance, type Point } from "../picture/shapes";

/** S and G are left for the ends. */
const LETTERS = "ABCDEFHIJKLMNOPQRTUVWXYZ";
/** A new node gives up this much room to be one unit nearer the middle. More would put it on another node. */
const PULL_TO_MIDDLE = 0.1;

export const FRESH_GRAPH: Graph = {
  title: "",
  nodes: [
    { name: "S", at: [110, 300] },
    { name: "G", at: [790, 300] },
  ],
  edges: [],
  start: "S",
  goals: ["G"],
};

/** The graph with every node where it is drawn, so that no edit shifts the others. */
export function pinned(graph: Graph): Graph {
  const { nodes } = sheetOf(graph);
  return {
    ...graph,
    nodes: graph.nodes.map((node, index) => ({ ...node, at: [...(nodes[index]?.at ?? [0, 0])] })),
  };
}

function onSheet([x, y]: Point): [number, number] {
  const { width, height, margin } = SHEET;
  const within = (value: number, side: number): number =>
    Math.round(Math.min(Math.max(value, margin), side - margin));
  return [within(x, width), within(y, height)];
}

export function freshName({ nodes }: Graph): string {
  for (let count = 0; ; count++) {
    const name = `${LETTERS[count % LETTERS.length]}${Math.floor(count / LETTERS.length) || ""}`;
    if (nodes.every((node) => node.name !== name)) return name;
  }
}

/** The place on the sheet that is furthest from every node, and of those the nearest to its middle. */
export function freePlace({ nodes }: Graph): Point {
  const middle: Point = [SHEET.width / 2, SHEET.height / 2];
  const places = Array.from(
    { length: 15 * 9 },
    (_, index): Point => [100 + (index % 15) * 50, 100 + Math.floor(index / 15) * 50],
  );
  const room = (place: Point): number =>
    Math.min(...nodes.map(({ at }) => distance(place, at ?? middle))) -
    distance(place, middle) * PULL_TO_MIDDLE;
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}

export function addNode(graph: Graph, name: string, at: Point): Graph {
  return { ...graph, nodes: [...graph.nodes, { name, at: onSheet(at) }] };
}

function withNode(graph: Graph, name: string, change: Partial<NodeSetup>): Graph {
  return { ...graph, nodes: graph.nodes.map((node) => (node.name === name ? { ...node, ...change } : node)) };
}

export function moveNode(graph: Graph, name: string, to: Point): Graph {
  return withNode(graph, name, { at: onSheet(to) });
}

export function setEstimate(graph: Graph, name: string, h: number): Graph {
  return withNode(graph, name, { h });
}

export function withoutEstimates(graph: Graph): Graph {
  return { ...graph, nodes: graph.nodes.map(({ h: _, ...node }) => node) };
}

export function withoutPlaces(graph: Graph): Graph {
  return { ...graph, nodes: graph.nodes.map(({ at: _, ...node }) => node) };
}

function withNames(graph: Graph, names: ReadonlyMap<string, string | undefined>): Graph {
  const renamed = (old: string): string => names.get(old) ?? old;
  return {
    ...graph,
    nodes: graph.nodes.map((node) => ({ ...node, name: renamed(node.name) })),
    edges: graph.edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
    ...(graph.start !== undefined && { start: renamed(graph.start) }),
    goals: graph.goals.map(renamed),
  };
}

export function renameNode(graph: Graph, old: string, name: string): Graph {
  return withNames(graph, new Map([[old, name]]));
}

/** The same picture, on which all but the start and the goals have swapped names. */
export function withNamesShuffled(graph: Graph, random: () => number): Graph {
  const names = graph.nodes
    .map(({ name }) => name)
    .filter((name) => name !== graph.start && !graph.goals.includes(name));
  const others = shuffle(names, random);
  if (others.every((name, index) => name === names[index])) return graph;
  return withNames(pinned(graph), new Map(names.map((name, index) => [name, others[index]])));
}

export function removeNode({ start, ...graph }: Graph, name: string): Graph {
  return {
    ...graph,
    nodes: graph.nodes.filter((node) => node.name !== name),
    edges: graph.edges.filter(({ from, to }) => from !== name && to !== name),
    ...(start !== undefined && start !== name && { start }),
    goals: graph.goals.filter((goal) => goal !== name),
  };
}

export function toggleGoal(graph: Graph, name: string): Graph {
  const others = graph.goals.filter((goal) => goal !== name);
  return { ...graph, goals: others.length < graph.goals.length ? others : [...others, name] };
}

/** A new edge has an arrow, unless all the others have none. */
export function addEdge(graph: Graph, from: string, to: string): Graph {
  const bothWays = graph.edges.length > 0 && graph.edges.every((edge) => edge.bothWays);
  return { ...graph, edges: [...graph.edges, { from, to, cost: 1, bothWays }] };
}

export function changeEdge(graph: Graph, index: number, change: Partial<EdgeSetup>): Graph {
  return { ...graph, edges: graph.edges.map((edge, at) => (at === index ? { ...edge, ...change } : edge)) };
}

export function removeEdge(graph: Graph, index: number): Graph {
  return { ...graph, edges: graph.edges.filter((_, at) => at !== index) };
}
