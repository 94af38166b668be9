/** What an audit finds on a graph: every flaw in h, and the path that those lead A* to. */

import type { Route } from "../../core/answer/routes";
import { routeOf } from "../../core/answer/routes";
import type { Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { SHARED_SEED } from "../../engine/seed";
import type { Control } from "../../engine/task";
import type { Graph, GraphFlaws, HeuristicName, Options } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { nameOf, nodeOf } from "../../kinds/graph/graph";
import type { Move } from "../../kinds/grid/squares";
import type { Puzzle } from "../../kinds/line";
import { costOf } from "../../kinds/moves";
import type { Property } from "./findings";
import { graphAuditWords } from "./graph-words";

export interface Misled {
  readonly strategy: Strategy;
  readonly found: Route;
  readonly cheapest: Route;
}

export interface GraphFinding {
  readonly graph: Graph;
  readonly heuristic: HeuristicName;
  readonly flaws: GraphFlaws;
  readonly misled: Misled | undefined;
}

/**
 * Looks for an A* that h leads to a dearer path than the cheapest. It tries the usual A*, which only an overestimate can
 * mislead, and then A* without reopening, which an inconsistent h can mislead too.
 */
async function misledBy(
  puzzle: string,
  heuristic: HeuristicName,
  control: Control,
): Promise<Misled | undefined> {
  const routeBy = async (options: Options): Promise<Route | undefined> =>
    routeOf(await run("solve", { puzzle, options }, control));
  const cheapest = await routeBy({});
  const astar = { algorithm: "astar", heuristic } as const;
  for (const strategy of [astar, { ...astar, noReopen: true }]) {
    const found = await routeBy(strategy);
    if (found && cheapest && found.cost > cheapest.cost) return { strategy, found, cheapest };
  }
  return undefined;
}

export async function examineGraph(
  { text, board }: Puzzle<Graph>,
  heuristic: HeuristicName,
  control: Control,
): Promise<GraphFinding> {
  const { graph: flaws } = await run("audit", { puzzle: text, heuristic, seed: SHARED_SEED }, control);
  if (!flaws) throw new Error("The audit of a graph has no list of flaws.");
  const isFlawed = flaws.overestimates.length + flaws.inconsistencies.length > 0;
  return {
    graph: board,
    heuristic,
    flaws,
    misled: isFlawed ? await misledBy(text, heuristic, control) : undefined,
  };
}

export function estimateAt(
  { graph, heuristic }: Pick<GraphFinding, "graph" | "heuristic">,
  node: number,
): number {
  return heuristic === "given" ? (graph.nodes[node]?.h ?? 0) : 0;
}

/** A sentence for each flaw, by the property that it breaks. */
export function flawsTold(finding: Omit<GraphFinding, "misled">, lang: Lang): Record<Property, string[]> {
  const { graph, flaws } = finding;
  const words = graphAuditWords[lang];
  const falls = (move: Move): string => {
    const [from, to] = [nodeOf(move.from), nodeOf(move.to)];
    return words.falls(
      nameOf(graph, from),
      nameOf(graph, to),
      estimateAt(finding, from),
      estimateAt(finding, to),
      costOf(graph, [move]),
    );
  };
  return {
    overestimate: flaws.overestimates.map((node) =>
      words.tooHigh(nameOf(graph, node), estimateAt(finding, node), flaws.trueCosts[node] ?? 0),
    ),
    inconsistency: flaws.inconsistencies.map(falls),
  };
}
