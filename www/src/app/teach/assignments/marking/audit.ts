import type { Audit, GraphFlaws } from "../../../../engine/types";
import type { Property } from "../../../../features/audit/findings";
import { arcOf, movesThrough, nodeNamed } from "../../../../kinds/graph/graph";
import { hasGrid } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";
import type { AuditKey } from "../../questions/key";
import { listNames } from "../answers/names";
import type { AuditAnswer, ClaimName } from "../format/answer";
import { CLAIMS } from "../format/answer";
import type { Mistake, Outcome } from "./outcome";
import { partOf } from "./outcome";

/**
 * Marks "is h admissible, and is it consistent?". Each claim earns half of the marks. On a graph, a right "no" without
 * a true counterexample earns a quarter.
 */

/** What an audit calls the flaw that refutes each claim. */
export const FLAWS: Readonly<Record<ClaimName, Property>> = {
  admissible: "overestimate",
  consistent: "inconsistency",
};

export function holds({ graph, ...found }: Audit, claim: ClaimName): boolean {
  if (!graph) return !found[FLAWS[claim]];
  return (claim === "admissible" ? graph.overestimates : graph.inconsistencies).length === 0;
}

/** An edge that goes both ways may be named from either end. */
function refutes(puzzle: Puzzle, flaws: GraphFlaws, claim: ClaimName, typed: string): boolean {
  const graph = puzzle.board;
  const { names, fault } = listNames(puzzle, typed);
  if (fault || hasGrid(graph)) return false;
  const nodes = names.flatMap((name) => nodeNamed(graph, name) ?? []);
  if (claim === "admissible")
    return nodes.length > 0 && nodes.every((node) => flaws.overestimates.includes(node));
  const [move, ...more] = movesThrough(nodes);
  const edge = move && more.length === 0 ? arcOf(graph, move)?.edge : undefined;
  return edge !== undefined && flaws.inconsistencies.some((flaw) => arcOf(graph, flaw)?.edge === edge);
}

export function markAudit(puzzle: Puzzle, { audit }: AuditKey, answer: AuditAnswer, marks: number): Outcome {
  const mistakeIn = (claim: ClaimName): Mistake[] => {
    const said = answer[claim];
    if (said.holds !== holds(audit, claim)) return [{ is: "claim", claim }];
    const isShown = said.holds || !audit.graph || refutes(puzzle, audit.graph, claim, said.counterexample);
    return isShown ? [] : [{ is: "counterexample", claim }];
  };
  const mistakes = CLAIMS.flatMap(mistakeIn);
  const quartersLost = mistakes.reduce((sum, { is }) => sum + (is === "claim" ? 2 : 1), 0);
  return { marks: partOf(marks, 4 - quartersLost, 4), mistake: mistakes[0] };
}
