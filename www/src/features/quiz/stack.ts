/** The positions that wait in a depth-first search. A quiz needs the order in which they were generated, so it gathers them from its steps. */

import type { Frame, SearchNode, Visit } from "../../engine/types";

/** A waiting position has no id in the engine yet, so this one's id follows the order of generation. */
export interface StackedNode extends SearchNode {
  readonly depth: number;
  readonly above: StackedNode | undefined;
}

export class DepthFirstStack {
  /** The last step that has been followed. */
  step = 0;
  #generated = 0;
  /** The top is last. It may hold a position that has since been taken, or generated again. */
  #stack: StackedNode[] = [];
  /** The latest node of each position that waits. */
  readonly #waiting = new Map<string, StackedNode>();

  /** How many positions wait. */
  get size(): number {
    return this.#waiting.size;
  }

  /** Goes back to before the first step. */
  clear(): void {
    this.step = 0;
    this.#generated = 0;
    this.#stack = [];
    this.#waiting.clear();
  }

  /** Takes in a frame, if it is that of the next step. */
  follow({ step, current, children }: Frame): void {
    if (step !== this.step + 1 || !current) return;
    this.step = step;
    const taken = this.#waiting.get(current.position) ?? this.#generate(current, undefined);
    this.#waiting.delete(current.position);
    const fresh = children
      .filter(({ fate }) => fate !== "seen")
      .map(({ node }) => this.#generate(node, taken));
    for (const node of fresh.reverse()) {
      this.#waiting.set(node.position, node);
      this.#stack.push(node);
    }
  }

  /** The first few that wait, in the order in which they stand to be taken. */
  first(count: number): StackedNode[] {
    const found: StackedNode[] = [];
    while (found.length < count) {
      const node = this.#stack.pop();
      if (!node) break;
      if (this.#waiting.get(node.position) === node) found.push(node);
    }
    this.#stack.push(...[...found].reverse());
    return found;
  }

  #generate(visit: Visit, above: StackedNode | undefined): StackedNode {
    // The lowest bit of an id is its side.
    const id = 2 * this.#generated++;
    return { ...visit, id, parent: above?.id ?? null, depth: above ? above.depth + 1 : 0, above };
  }
}
