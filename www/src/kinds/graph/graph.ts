/** A graph's nodes and edges by number. In a move, node n is the cell `[0, n]`. */

import { remembered } from "../../engine/remembered";
import type { Graph } from "../../engine/types";
import type { Cell, Move } from "../grid/squares";

/** One way along an edge. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** The index of its edge. */
  readonly edge: number;
}

export function nodeOf([, node]: Cell): number {
  return node;
}

export function moveAlong({ from, to }: Pick<Arc, "from" | "to">): Move {
  return { from: [0, from], to: [0, to] };
}

/** The moves from each of these nodes to the next. */
export function movesThrough(nodes: readonly number[]): Move[] {
  return nodes.slice(1).map((to, index) => moveAlong({ from: nodes[index] ?? to, to }));
}

export function nameOf(graph: Graph, node: number): string {
  return graph.nodes[node]?.name ?? "";
}

const numbersOf = remembered((graph: Graph) => new Map(graph.nodes.map(({ name }, node) => [name, node])));

export function nodeNamed(graph: Graph, name: string | undefined): number | undefined {
  return name === undefined ? undefined : numbersOf(graph).get(name);
}

/** The nodes at the two ends of each edge. */
export const endsOf = remembered((graph: Graph): (readonly [from: number, to: number])[] =>
  graph.edges.map(({ from, to }) => [nodeNamed(graph, from) ?? 0, nodeNamed(graph, to) ?? 0]),
);

/** The arcs that leave each node. */
export const arcsOf = remembered((graph: Graph): Arc[][] => {
  const arcs = graph.nodes.map((): Arc[] => []);
  graph.edges.forEach(({ cost, bothWays }, edge) => {
    const [from, to] = endsOf(graph)[edge] ?? [0, 0];
    arcs[from]?.push({ from, to, cost, edge });
    if (bothWays && from !== to) arcs[to]?.push({ from: to, to: from, cost, edge });
  });
  return arcs;
});

export function arcOf(graph: Graph, { from, to }: Move): Arc | undefined {
  return arcsOf(graph)[nodeOf(from)]?.find((arc) => arc.to === nodeOf(to));
}

export function hasEstimates(graph: Graph): boolean {
  return graph.nodes[0]?.h !== undefined;
}

/** "S → A → G". */
export function pathName(graph: Graph, moves: readonly Move[]): string {
  const cells = [...moves.slice(0, 1).map(({ from }) => from), ...moves.map(({ to }) => to)];
  return cells.map((cell) => nameOf(graph, nodeOf(cell))).join(" → ");
}
