/** The engine's results in the shape that scripts are promised, with their messages in words. */

import type { Answer, Audit, FewestError } from "../../fewest";
import { Fault } from "../engine/fault";
import type * as Engine from "../engine/types";
import { say } from "../i18n/messages";
import type { Lang } from "../i18n/table";

/** The result shares the answer's parts, so an answer that the page keeps must be copied first. */
export function publicAnswer(answer: Engine.Answer, lang: Lang): Answer {
  const notes = answer.notes.map((note) => ({ code: note.code, message: say(note, lang) }));
  // On a graph, the moves are the page's own spelling of the path.
  return answer.status === "solved" && answer.path ? { ...answer, moves: [], notes } : { ...answer, notes };
}

export function publicAudit({ overestimate: over, inconsistency, whole, checked }: Engine.Audit): Audit {
  return {
    admissible: !over,
    consistent: !inconsistency,
    complete: whole,
    positions: checked,
    counterexample: over && { puzzle: over.puzzle, h: over.h, distance: over.distance },
  };
}

export function publicError(message: Engine.Message, lang: Lang): FewestError {
  const { code, line, column } = message;
  return Object.assign(new Error(say(message, lang)), { code, line: line ?? null, column: column ?? null });
}

/** Anything that is not the engine's, such as an abort's reason, passes through untouched. */
export function rethrow(error: unknown, lang: Lang): never {
  throw error instanceof Fault ? publicError(error.detail, lang) : error;
}
