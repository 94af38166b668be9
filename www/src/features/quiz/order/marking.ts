/** Marks an answer to "in which order are the nodes taken?". The right order is read from the search itself. */

import type { Strategy, Switch, Tuning } from "../../../engine/catalogue";
import { propertiesOf } from "../../../engine/catalogue";
import type { Control } from "../../../engine/task";
import type { Answer, Frame, Waiting } from "../../../engine/types";
import { frameAt } from "../../search/tracing";
import type { TraceRow } from "../../trace/rows";
import { tableOf, WHOLE_FRONTIER } from "../../trace/rows";

/** A way in which another book's order differs from the one that was asked for. */
export type Convention = "ties" | Switch | "goal";

/** Why the node that a student named was not the one to take. */
export type Slip =
  { readonly is: "missing" | "taken" | "unreached" } | { readonly is: "waiting"; readonly entry: Waiting };

export type OrderMark =
  | { readonly is: "right" }
  /** The answer is the order of `strategy`. */
  | { readonly is: "convention"; readonly differences: readonly Convention[]; readonly strategy: Strategy }
  /** The search had ended after `count` nodes. */
  | { readonly is: "overlong"; readonly count: number }
  /** The first mistake is at the index `at`, where the search took the node of `frame`. */
  | { readonly is: "wrong"; readonly at: number; readonly slip: Slip; readonly frame: Frame };

interface Order {
  readonly rows: readonly TraceRow[];
  readonly names: readonly string[];
  readonly answer: Answer | null;
}

const LONGEST_ORDER = 200;

async function orderOf(
  puzzle: string,
  strategy: Strategy,
  steps: number,
  control: Control,
  listed = 0,
): Promise<Order> {
  const { rows, answer } = await tableOf(puzzle, strategy, steps, control, listed);
  return { rows, names: rows.map(({ position }) => position), answer };
}

/** The nodes that a search takes, with "…" after the first of a long one's. */
export async function rightOrder(puzzle: string, strategy: Strategy, control: Control): Promise<string[]> {
  const { names, answer } = await orderOf(puzzle, strategy, LONGEST_ORDER, control);
  return answer ? [...names] : [...names, "…"];
}

function isSame(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((name, index) => name === other[index]);
}

/** The order as books that disagree about the goal write it: without the goal or, after an early test, with it. */
function withOtherEnd({ names, answer }: Order): readonly string[] | undefined {
  const goal = answer?.status === "solved" ? answer.path?.at(-1) : undefined;
  if (goal === undefined) return undefined;
  return names.at(-1) === goal ? names.slice(0, -1) : [...names, goal];
}

/** The strategy under each mixture of other conventions, those that differ least first. */
function mixturesOf(strategy: Strategy): { differences: Convention[]; strategy: Strategy }[] {
  const { canForget, canTestEarly, reopens } = propertiesOf(strategy.algorithm);
  const changes: [Convention, Tuning | false][] = [
    ["ties", { ties: strategy.ties === "oldest" ? "alphabetical" : "oldest" }],
    ["treeSearch", canForget && { treeSearch: !strategy.treeSearch }],
    ["earlyGoal", canTestEarly && { earlyGoal: !strategy.earlyGoal }],
    ["noReopen", reopens && { noReopen: !strategy.noReopen }],
  ];
  let mixtures = [{ differences: [] as Convention[], strategy }];
  for (const [convention, change] of changes) {
    if (!change) continue;
    const changed = mixtures.map((one) => ({
      differences: [...one.differences, convention],
      strategy: { ...one.strategy, ...change },
    }));
    mixtures = [...mixtures, ...changed];
  }
  return mixtures.sort((one, other) => one.differences.length - other.differences.length);
}

/** The conventions under which an order would be right, if there are any. */
export async function otherConvention(
  puzzle: string,
  asked: Strategy,
  given: readonly string[],
  control: Control,
): Promise<OrderMark | undefined> {
  for (const { differences, strategy } of mixturesOf(asked)) {
    const order = await orderOf(puzzle, strategy, given.length + 1, control);
    if (!order.answer) continue;
    if (isSame(order.names, given)) return { is: "convention", differences, strategy };
    if (isSame(withOtherEnd(order) ?? order.names, given))
      return { is: "convention", differences: [...differences, "goal"], strategy };
  }
  return undefined;
}

function slipAt({ rows, names }: Order, name: string | undefined, at: number): Slip {
  if (name === undefined) return { is: "missing" };
  const entry = rows[at - 1]?.waiting?.find(({ position }) => position === name);
  if (entry) return { is: "waiting", entry };
  return { is: names.slice(0, at).includes(name) ? "taken" : "unreached" };
}

/** `given` has the names of the nodes, as the graph spells them. */
export async function markOrder(
  puzzle: string,
  strategy: Strategy,
  given: readonly string[],
  control: Control,
): Promise<OrderMark> {
  const order = await orderOf(puzzle, strategy, given.length + 1, control, WHOLE_FRONTIER);
  if (isSame(order.names, given)) return { is: "right" };
  const excused = await otherConvention(puzzle, strategy, given, control);
  if (excused) return excused;
  const at = order.names.findIndex((name, index) => name !== given[index]);
  if (at < 0) return { is: "overlong", count: order.names.length };
  const frame = await frameAt(puzzle, strategy, at + 1, control);
  return { is: "wrong", at, slip: slipAt(order, given[at], at), frame };
}
