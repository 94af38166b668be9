// A seeded graph at Fewest's limit, as text.

import { randomFrom } from "./mazes.mjs";

const NODES = 200;
const EDGES = 2000;

/** It has costs and no places, so the page must lay it out. Only the last edge reaches the goal, and it is dear. */
export function largestGraph() {
  const random = randomFrom(25);
  /** @param {number} count */
  const below = (count) => Math.floor(random() * count);
  const others = NODES - 1;
  const edges = new Set(Array.from({ length: others }, (_, node) => `N${node} -> N${(node + 1) % others}`));
  while (edges.size < EDGES - 1) {
    const from = below(others);
    edges.add(`N${from} -> N${(from + 1 + below(others - 1)) % others}`);
  }
  const lines = [...edges].map((edge) => `${edge} ${1 + below(20)}`);
  return `edges:\n${lines.join("\n")}\nN${others - 1} -> G 500\nstart: N0\ngoal: G\n`;
}
