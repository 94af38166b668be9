/** Marks a student's heuristic. Without the property that was asked for it earns nothing, and with it the best tier that it meets. */

import type { Judgement } from "../../../../features/heuristic/judge";
import { CLAIMS } from "../format/answer";
import type { HeuristicAsk, Tier } from "../format/assignment";
import { holds } from "./audit";
import type { Outcome } from "./outcome";
import { noMarks } from "./outcome";

export function topMarks(tiers: readonly Tier[]): number {
  return Math.max(0, ...tiers.map(({ marks }) => marks));
}

export function markHeuristic({ property, tiers }: HeuristicAsk, judgement: Judgement): Outcome {
  if (judgement.status === "failed") return noMarks({ is: "failed", message: judgement.message });
  // A function that is not 0 at the goal may pass the test of every move, and is still not consistent.
  const claim = CLAIMS.find(
    (one) => (one === "admissible" || one === property) && !holds(judgement.audit, one),
  );
  if (claim) return noMarks({ is: "refuted", claim });
  const { expanded } = judgement;
  const marks = topMarks(tiers.filter(({ nodes }) => expanded <= nodes));
  return marks < topMarks(tiers) ? { marks, mistake: { is: "slow", expanded } } : { marks };
}
