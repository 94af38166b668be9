/** The node or the edge that the reader has picked, and the edits that are made to it. */

import { faultOf } from "../../../engine/fault";
import type { EdgeSetup, Graph, NodeSetup } from "../../../engine/types";
import type { Canvas } from "../../canvas";
import { arcOf, moveAlong, nameOf, nodeNamed } from "../graph";
import type { Point } from "../picture/shapes";
import { addEdge, addNode, changeEdge, freshName, pinned, removeEdge, removeNode, renameNode } from "./edits";

export class Selection {
  /** A node by its name, or an edge by those of its ends. They outlast any change in the graph's numbers. */
  #picked: readonly [from: string, to?: string] | undefined;

  constructor(readonly canvas: Canvas<Graph>) {}

  /** The picked node, with its number. */
  get node(): (NodeSetup & { readonly index: number }) | undefined {
    const [name, to] = this.#picked ?? [];
    const index = to === undefined ? nodeNamed(this.canvas.board, name) : undefined;
    const node = index === undefined ? undefined : this.canvas.board.nodes[index];
    return node && { ...node, index: index ?? 0 };
  }

  get edge(): (EdgeSetup & { readonly index: number }) | undefined {
    const [from, to] = this.#picked ?? [];
    const { edges } = this.canvas.board;
    const index = edges.findIndex((edge) => edge.from === from && edge.to === to);
    const edge = edges[index];
    return edge && { ...edge, index };
  }

  /** Tells one selection from another. */
  get key(): string {
    return JSON.stringify(this.#picked ?? []);
  }

  pickNode(name: string | undefined): void {
    this.#picked = name === undefined ? undefined : [name];
    this.canvas.changed();
  }

  pickEdge(edge: Pick<EdgeSetup, "from" | "to"> | undefined): void {
    this.#picked = edge && [edge.from, edge.to];
    this.canvas.changed();
  }

  /** Makes an edit, or says why it cannot be made. Edits with the same `gesture` are undone together. */
  edit(change: (graph: Graph) => Graph, gesture?: string): void {
    try {
      this.canvas.paint(change(pinned(this.canvas.board)), gesture);
    } catch (error) {
      this.canvas.refuse(faultOf(error));
    }
  }

  addNodeAt(at: Point): void {
    const name = freshName(this.canvas.board);
    this.edit((graph) => addNode(graph, name, at));
    this.pickNode(name);
  }

  /** Picks the edge from one node to another, and makes it first if there is none. */
  join(from: number, to: number): void {
    const { board } = this.canvas;
    const known = board.edges[arcOf(board, moveAlong({ from, to }))?.edge ?? -1];
    const ends = { from: nameOf(board, from), to: nameOf(board, to) };
    if (!known) this.edit((graph) => addEdge(graph, ends.from, ends.to));
    this.pickEdge(known ?? ends);
  }

  rename(old: string, name: string): void {
    this.edit((graph) => renameNode(graph, old, name));
    if (nodeNamed(this.canvas.board, old) === undefined) this.pickNode(name);
  }

  flip(): void {
    const { edge } = this;
    if (!edge) return;
    const flipped = { from: edge.to, to: edge.from };
    this.edit((graph) => changeEdge(graph, edge.index, flipped));
    if (!this.edge) this.pickEdge(flipped);
  }

  remove(): void {
    const { node, edge } = this;
    if (node) this.edit((graph) => removeNode(graph, node.name));
    if (edge) this.edit((graph) => removeEdge(graph, edge.index));
  }
}
