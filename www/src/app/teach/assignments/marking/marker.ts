/**
 * Marks answers afresh, from a question's own board and ask. This is the only way to a mark, so a student's Check and
 * the teacher's table always agree.
 */

import { core } from "../../../../engine/core";
import { Fault, unplaced } from "../../../../engine/fault";
import type { Control } from "../../../../engine/task";
import type { Judgement } from "../../../../features/heuristic/judge";
import { Judge } from "../../../../features/heuristic/judge";
import type { Puzzle } from "../../../../kinds/line";
import type { Key } from "../../questions/key";
import { keyOf } from "../../questions/key";
import type { CodeAnswer, StudentAnswer } from "../format/answer";
import { asAudit, asSearch, asSolve, CLAIMS, isAnswered } from "../format/answer";
import type { HeuristicAsk } from "../format/assignment";
import type { Posed } from "../format/hand-in";
import { holds, markAudit } from "./audit";
import { markHeuristic } from "./heuristic";
import type { Outcome } from "./outcome";
import { noMarks } from "./outcome";
import { markSearch } from "./search";
import { markSolve } from "./solve";

export interface Marked extends Outcome {
  readonly posed: Posed;
  readonly puzzle: Puzzle;
  readonly answer: StudentAnswer | undefined;
  /** The right answer. A heuristic has none. */
  readonly key?: Key;
  /** What was found when a heuristic was run. */
  readonly judgement?: Judgement;
}

/** A board was proved within seconds when its question was set. This leaves room for a far slower device. */
const PATIENT_SECONDS = 600;

async function cached<Value>(
  known: Map<string, Value>,
  name: string,
  work: () => Promise<Value>,
): Promise<Value> {
  const value = known.get(name) ?? (await work());
  known.set(name, value);
  return value;
}

/** Throws a `Fault` unless the key is a proof. */
export function requireProof(key: Key): Key {
  if (key.kind === "solve" && key.answer.status === "limit") throw new Fault(unplaced("question-unproved"));
  const isOpen = key.kind === "audit" && !key.audit.whole && CLAIMS.some((claim) => holds(key.audit, claim));
  if (isOpen) throw new Fault(unplaced("question-sampled"));
  return key;
}

function outcomeOf({ ask, marks }: Posed, puzzle: Puzzle, key: Key, answer: StudentAnswer): Outcome {
  if (key.kind === "solve") return markSolve(puzzle, key, asSolve(answer), marks);
  if (key.kind === "audit") return markAudit(puzzle, key, asAudit(answer), marks);
  if (ask.kind !== "order" && ask.kind !== "table") throw new Error("A key is of another kind than its ask.");
  return markSearch(puzzle, ask, key, asSearch(answer), marks);
}

/** A marker remembers each key and each function's result, so marking again after a change of marks takes no time. */
export class Marker {
  readonly #puzzles = new Map<string, Puzzle>();
  readonly #keys = new Map<string, Key>();
  readonly #judges = new Map<string, Judge>();
  readonly #judgements = new Map<string, Judgement>();

  /** Throws a `Fault` if the text is no puzzle. */
  puzzleOf(board: string): Puzzle {
    const puzzle = this.#puzzles.get(board) ?? core.describe(board);
    this.#puzzles.set(board, puzzle);
    return puzzle;
  }

  async mark(posed: Posed, answer: StudentAnswer | undefined, control: Control): Promise<Marked> {
    const { ask, board } = posed;
    const puzzle = this.puzzleOf(board);
    const blank: Marked = { posed, puzzle, answer, ...noMarks({ is: "blank" }) };
    if (ask.kind === "heuristic") {
      if (answer?.kind !== "heuristic" || !isAnswered(answer)) return blank;
      const judgement = await this.#judge(board, ask, answer, control);
      return { posed, puzzle, answer, judgement, ...markHeuristic(ask, judgement) };
    }
    const key = await cached(this.#keys, JSON.stringify([ask, board]), async () =>
      requireProof(await keyOf(puzzle, ask, control, PATIENT_SECONDS)),
    );
    return isAnswered(answer)
      ? { posed, puzzle, answer, key, ...outcomeOf(posed, puzzle, key, answer) }
      : { ...blank, key };
  }

  async #judge(
    board: string,
    { allowsEstimate }: HeuristicAsk,
    { language, source }: CodeAnswer,
    control: Control,
  ): Promise<Judgement> {
    const judge = await cached(this.#judges, board, () => Judge.of(board, control));
    return cached(this.#judgements, JSON.stringify([board, allowsEstimate, language, source]), () =>
      judge.judge({ language, source }, { allowsEstimate }, control),
    );
  }
}
