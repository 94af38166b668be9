import { solveBriefly } from "../../../../core/answer/brief-solve";
import { routeOf } from "../../../../core/answer/routes";
import { core } from "../../../../engine/core";
import { attempt, Fault } from "../../../../engine/fault";
import type { Control } from "../../../../engine/task";
import { exactly } from "../../../../i18n/table";
import type { Line, Puzzle } from "../../../../kinds/line";
import { costOf } from "../../../../kinds/moves";
import type { SolveKey } from "../../questions/key";
import { PROOF_SECONDS } from "../../questions/key";
import type { SolveAnswer } from "../format/answer";
import type { Outcome } from "./outcome";
import { noMarks, partOf } from "./outcome";

/** Marks a solution: all the marks for a shortest one, and half for any other that reaches the goal. */

export function markSolve(puzzle: Puzzle, key: SolveKey, answer: SolveAnswer, marks: number): Outcome {
  const best = routeOf(key.answer);
  if (answer.impossible) return best ? noMarks({ is: "has-solution" }) : { marks };
  if (!best) return noMarks({ is: "no-solution" });
  const replay = attempt(() => core.replay(puzzle.text, answer.moves));
  if (replay instanceof Fault) return noMarks({ is: "unreadable", message: replay.detail });
  if (replay.illegal) return noMarks({ is: "illegal", at: replay.moves.length, message: replay.illegal });
  if (!replay.finished) return noMarks({ is: "unfinished" });
  const by = exactly(replay.cost - best.cost);
  return by > 0 ? { marks: partOf(marks, 1, 2), mistake: { is: "longer", by } } : { marks };
}

/**
 * The index of the first move that is on no shortest solution, if there is one. Every later move is on none either,
 * so it is found by bisection. A position that cannot be proved in time gives nothing.
 */
export async function firstDetour(
  line: Line,
  leastCost: number,
  control: Control,
): Promise<number | undefined> {
  const { moves, puzzle } = line;
  let [onCourse, astray] = [0, moves.length + 1];
  while (astray - onCourse > 1) {
    const count = Math.floor((onCourse + astray) / 2);
    const rest = await solveBriefly(line.after(count).text, {}, PROOF_SECONDS, control);
    if (rest.status === "limit") return undefined;
    const spent = costOf(puzzle.board, moves.slice(0, count));
    if (rest.status === "solved" && exactly(spent + rest.cost) <= leastCost) onCourse = count;
    else astray = count;
  }
  return onCourse < moves.length ? onCourse : undefined;
}
