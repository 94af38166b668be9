// A student who runs a search by hand. They know only the sentences that are printed on the sheet.

import { conventionWords } from "../../www/src/app/teach/questions/convention-words";
import { exact, type Space } from "./plain-spaces";

const { g: meanings, takes, ties, visited, successors, goal } = conventionWords.en;

const alphabetical = new Intl.Collator("en", { numeric: true, sensitivity: "base" }).compare;

export interface Worked {
  readonly rows: {
    state: unknown;
    g: number;
    h: number;
    bound?: number;
    cut?: boolean;
    frontier?: string[];
  }[];
  /** The moves to the goal, if it was reached. */
  path?: { words: string[] };
  hasEnded: boolean;
}

/** The one rule of a group that the sheet states. */
function ruleIn(sheet: string, group: Record<string, string>): string {
  const stated = Object.keys(group).filter((name) => sheet.includes(group[name]));
  if (stated.length !== 1)
    throw new Error(`The sheet states ${stated.length} of ${Object.keys(group)}: ${sheet}`);
  return stated[0];
}

function childrenIn(sheet: string, space: Space) {
  const byName = ruleIn(sheet, successors) === "alphabetical";
  return (parent) =>
    space
      .successors(parent.state)
      .sort((one, other) => (byName ? alphabetical(space.name(one.state), space.name(other.state)) : 0))
      .map(({ state, cost, word }) => ({
        state,
        parent,
        key: space.key(state),
        g: exact(parent.g + (sheet.includes(meanings.depth) ? 1 : cost)),
        h: space.h(state),
        words: [...parent.words, word],
      }));
}

function withFrontier(sheet: string, space: Space, root, steps: number): Worked {
  const algorithm = ruleIn(sheet, takes);
  const rule = ruleIn(sheet, visited);
  const isEarly = ruleIn(sheet, goal) === "early";
  const rank = { ucs: ({ g }) => g, "best-first": ({ h }) => h, astar: ({ g, h }) => exact(g + h) }[
    algorithm
  ];
  const tie = {
    alphabetical: (one, other) => alphabetical(space.name(one.state), space.name(other.state)),
    lowestH: (one, other) => one.h - other.h,
    oldest: () => 0,
  }[rank ? ruleIn(sheet, ties) : "oldest"];
  const childrenOf = childrenIn(sheet, space);
  const [taken, cheapest] = [new Set(), new Map([[root.key, 0]])];
  const enters = {
    none: () => true,
    taken: ({ key }) => !taken.has(key),
    generated: ({ key }) => !cheapest.has(key),
    reopens: ({ key, g }) => !(cheapest.get(key) <= g),
    cheaper: ({ key, g }) => !(cheapest.get(key) <= g) && !taken.has(key),
  }[rule];
  const rows = [];
  const solved = ({ words }) => ({ rows, path: { words }, hasEnded: true });
  let frontier = [root];
  while (frontier.length > 0 && rows.length < steps) {
    const node = frontier.shift();
    taken.add(node.key);
    const children = space.isGoal(node.state) ? [] : childrenOf(node).filter(enters);
    for (const { key, g } of children) cheapest.set(key, g);
    const kept = frontier.filter(
      ({ key }) => rule === "none" || children.every((child) => child.key !== key),
    );
    frontier = algorithm === "dfs" ? [...children, ...kept] : [...kept, ...children];
    // The sort is stable, so the oldest entry wins a tie that is left.
    if (rank) frontier.sort((one, other) => rank(one) - rank(other) || tie(one, other));
    const entry = (one) => `${space.name(one.state)}${rank ? ` (${rank(one)})` : ""}`;
    const reached = [node, ...(isEarly ? children : [])].find(({ state }) => space.isGoal(state));
    const isCutShort = reached && reached !== node;
    rows.push({ ...node, frontier: isCutShort ? ["The goal is generated."] : frontier.map(entry) });
    if (reached) return solved(reached);
  }
  return { rows, hasEnded: frontier.length === 0 };
}

function deepening(sheet: string, space: Space, root, steps: number): Worked {
  const isIda = ruleIn(sheet, takes) === "idastar";
  const childrenOf = childrenIn(sheet, space);
  const rows = [];
  for (let bound = isIda ? root.h : 0; bound < Number.POSITIVE_INFINITY; ) {
    let next = Number.POSITIVE_INFINITY;
    const stack = [root];
    while (stack.length > 0) {
      if (rows.length === steps) return { rows, hasEnded: false };
      const node = stack.shift();
      const [f, isGoal] = [exact(node.g + node.h), space.isGoal(node.state)];
      const cut = isIda ? f > bound : !isGoal && node.words.length === bound;
      rows.push({ ...node, bound, cut });
      if (cut) next = Math.min(next, isIda ? f : bound + 1);
      else if (isGoal) return { rows, path: { words: node.words }, hasEnded: true };
      else stack.unshift(...childrenOf(node).filter(({ key }) => key !== node.parent?.key));
    }
    bound = next;
  }
  return { rows, hasEnded: true };
}

/** `sheet` is the text of a sheet that asks about one search. */
export function workedByHand(sheet: string, space: Space, steps: number): Worked {
  const root = { state: space.start, key: space.key(space.start), g: 0, h: space.h(space.start), words: [] };
  return (ruleIn(sheet, visited) === "parent" ? deepening : withFrontier)(sheet, space, root, steps);
}
