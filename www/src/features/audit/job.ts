/** What Audit asks of the engine, and the answer that it had last. */

import type { Context } from "../../core/view";
import type { Sourced } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { sameCode } from "../../engine/code";
import { OWN } from "../../engine/own-function";
import { SHARED_SEED } from "../../engine/seed";
import type { Control } from "../../engine/task";
import type { Audit, Board, Dominance, HeuristicName } from "../../engine/types";
import { gridOf } from "../../kinds";
import { sameSpace } from "../../kinds/grid/blocks";
import type { Puzzle } from "../../kinds/line";

export interface Question extends Sourced {
  readonly heuristic: HeuristicName;
  /** The second heuristic, if one is laid over the first. */
  readonly rival: HeuristicName | undefined;
}

/** What was found about a second heuristic: its own audit, and where each of the two is higher. */
export interface Overlay {
  readonly names: readonly [HeuristicName, HeuristicName];
  readonly audit: Audit;
  readonly dominance: Dominance;
}

export interface Finding extends Question {
  readonly board: Board;
  readonly audit: Audit;
  readonly overlay: Overlay | undefined;
  /** The counterexample that was last put on the board, as puzzle text. */
  loaded?: string;
}

export function sameQuestion(one: Question, other: Question | undefined): boolean {
  return one.heuristic === other?.heuristic && one.rival === other.rival && sameCode(one.code, other.code);
}

/**
 * Loading a counterexample changes the start, and so replaces the view. An audit does not depend on the start, so its
 * finding is kept here for the next view.
 */
const latest = new WeakMap<Context, Finding>();

/** The last finding about the space on show, whatever was asked. */
export function lastFinding(context: Context): Finding | undefined {
  const known = latest.get(context);
  return known && sameSpace(known.board, gridOf(context.puzzle.board)) ? known : undefined;
}

export function keepFinding(context: Context, finding: Finding): void {
  latest.set(context, finding);
}

/** Audits the heuristic, and its rival if it has one. An audit that `known` already holds is not made again. */
export async function examine(
  { text: puzzle, board }: Puzzle<Board>,
  question: Question,
  known: Finding | undefined,
  control: Control,
): Promise<Finding> {
  const { heuristic, rival, code } = question;
  const auditOf = (name: HeuristicName): Audit | Promise<Audit> => {
    const isKnown = name === known?.heuristic && (name !== OWN || sameCode(code, known.code));
    const request = { puzzle, heuristic: name, seed: SHARED_SEED, code: name === OWN ? code : undefined };
    return isKnown ? known.audit : run("audit", request, control);
  };
  const audit = await auditOf(heuristic);
  if (!rival) return { ...question, board, audit, overlay: undefined };
  const names: [HeuristicName, HeuristicName] = [heuristic, rival];
  const other = await auditOf(rival);
  const dominance = await run("dominance", { puzzle, heuristics: names, seed: SHARED_SEED, code }, control);
  return { ...question, board, audit, overlay: { names, audit: other, dominance } };
}
