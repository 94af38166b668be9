import { routeOf } from "../../../../core/answer/routes";
import { attempt, Fault } from "../../../../engine/fault";
import { WHOLE_FRONTIER } from "../../../../features/trace/rows";
import type { Move } from "../../../../kinds/grid/squares";
import type { Puzzle } from "../../../../kinds/line";
import type { SearchAsk } from "../../questions/ask";
import type { SearchKey } from "../../questions/key";
import { readNames } from "../answers/names";
import type { TraceField } from "../answers/states";
import { readLine, readState, rowsOf, stateAt, traceFields } from "../answers/states";
import type { Row, SearchAnswer } from "../format/answer";
import type { Mistake, Outcome } from "./outcome";
import { partOf } from "./outcome";

/**
 * Marks the order or the trace of a search. Each step that is right, up to the first mistake, earns an equal part.
 * So does the ending: the path or, if the search runs out of states, stopping there.
 */

/** The engine's h may have more places than anybody would type. */
const TOLERANCE = 0.005;

function isSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A comma may stand for the point. */
function readNumber(typed: string): number {
  return typed.trim() ? Number(typed.normalize("NFKC").replace(/[,。]/, ".")) : Number.NaN;
}

/** The frontier after a step, or nothing if a search that has generated the goal leaves it half made. */
export function frontierAfter({ rows, search, answer }: SearchKey, at: number): string[] | undefined {
  const stopsEarly = search.earlyGoal && answer?.status === "solved" && at === rows.length - 1;
  return stopsEarly ? undefined : (rows[at]?.waiting ?? []).map(({ position }) => position);
}

function isRight(puzzle: Puzzle, key: SearchKey, at: number, field: TraceField, typed = ""): boolean {
  if (field !== "frontier") return Math.abs(readNumber(typed) - (key.rows[at]?.[field] ?? 0)) < TOLERANCE;
  const frontier = frontierAfter(key, at)?.slice(0, WHOLE_FRONTIER);
  return !frontier || isSame(readNames(puzzle, typed).slice(0, WHOLE_FRONTIER), frontier);
}

/** Throws a `Fault` for what cannot be read. */
function mistakeIn(
  puzzle: Puzzle,
  ask: SearchAsk,
  key: SearchKey,
  row: Row | undefined,
  at: number,
): Mistake | undefined {
  const state = row && readState(puzzle, row.state);
  if (!row || !state) return { is: "short", at };
  if (state.key !== stateAt(puzzle.board, key.rows[at]?.position ?? "").key) return { is: "state", at };
  const field = traceFields(puzzle.board, ask).find((one) => !isRight(puzzle, key, at, one, row[one]));
  return field && { is: "value", at, field };
}

/** How many steps are right before the first mistake, and that mistake. */
function followSteps(
  puzzle: Puzzle,
  ask: SearchAsk,
  key: SearchKey,
  answer: SearchAnswer,
): [right: number, mistake?: Mistake] {
  const { rows, fault } = rowsOf(puzzle, ask, answer);
  for (const at of key.rows.keys()) {
    if (fault && at === rows.length) return [at, { is: "unreadable", at, message: fault.detail }];
    const mistake = attempt(() => mistakeIn(puzzle, ask, key, rows[at], at));
    if (mistake instanceof Fault) return [at, { is: "unreadable", at, message: mistake.detail }];
    if (mistake) return [at, mistake];
  }
  const at = key.rows.length;
  if (!key.answer) return [at];
  if (rows.length > at) return [at, { is: "overlong", at }];
  return fault ? [at, { is: "unreadable", at, message: fault.detail }] : [at];
}

export function isRightPath(puzzle: Puzzle, path: readonly Move[], typed: string): boolean {
  const moves = attempt(() => readLine(puzzle, typed));
  const ends = ({ from, to }: Move): number[] => [...from, ...to];
  return !(moves instanceof Fault) && isSame(moves.map(ends), path.map(ends));
}

export function markSearch(
  puzzle: Puzzle,
  ask: SearchAsk,
  key: SearchKey,
  answer: SearchAnswer,
  marks: number,
): Outcome {
  const [steps, mistake] = followSteps(puzzle, ask, key, answer);
  if (!key.answer) return { marks: partOf(marks, steps, key.rows.length), mistake };
  const path = routeOf(key.answer)?.moves;
  const goesOn = steps === key.rows.length && mistake !== undefined;
  const endsRight = !goesOn && (path ? isRightPath(puzzle, path, answer.path) : !mistake);
  return {
    marks: partOf(marks, steps + Number(endsRight), key.rows.length + 1),
    mistake: mistake ?? (endsRight ? undefined : { is: "path" }),
  };
}
