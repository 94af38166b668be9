/** Which solution an export shows. */

import { solveBriefly } from "../../core/answer/brief-solve";
import { solveMethod } from "../../core/answer/method";
import { routeOf, withKnown } from "../../core/answer/routes";
import { isAuto } from "../../core/answer/solving";
import { standingOf } from "../../core/answer/standing";
import { summaryOf, type Verdict, verdictOf } from "../../core/answer/verdict";
import type { Session } from "../../element/session";
import type { Control } from "../../engine/task";
import { strategyName } from "../../features/strategy/name";
import { solveStrategy } from "../../features/strategy/state";
import { type Lang, punctuation } from "../../i18n/table";
import type { Move } from "../../kinds/grid/squares";
import { costOf } from "../../kinds/moves";
import { exportWords } from "../../ui/picture/words";
import type { Solution } from "./pictures";

/** How long an export waits for a proof, on a board that has not been solved yet. */
const SECONDS = 3;

interface Source {
  readonly session: Session;
  readonly lang: Lang;
  readonly control: Control;
}

interface Finding {
  readonly standing: Verdict;
  readonly moves: readonly Move[] | undefined;
  readonly provisional: boolean;
}

/** What the session has to say of its board, or else what a brief search has. */
async function findingOf({ session, lang, control }: Source): Promise<Finding> {
  const { puzzle, state, view } = session;
  const { solution, moves, routes } = session.answer;
  const options = solveMethod(state);
  const watched = view.moves ?? moves;
  const standing = standingOf(solution, puzzle.board, lang);
  if (standing) {
    const best = costOf(puzzle.board, watched) === costOf(puzzle.board, moves) ? watched : moves;
    return { standing, moves: solution.route && best, provisional: solution.value?.status !== "solved" };
  }
  const found = await solveBriefly(puzzle.text, options, SECONDS, control);
  // Play may have worked on this board for longer.
  const answer = isAuto(options) ? withKnown(found, puzzle.text, routes) : found;
  const provisional = answer.status !== "solved";
  return { standing: verdictOf(answer, puzzle.board, lang), moves: routeOf(answer)?.moves, provisional };
}

/** The best solution known, found first if need be, or why there is none. */
export async function solutionOf(source: Source): Promise<Solution | string> {
  const { text, board } = source.session.puzzle;
  const { standing, moves, provisional } = await findingOf(source);
  const verdict = summaryOf(standing);
  const words = exportWords[source.lang];
  if (!moves) return words.none(`${verdict}${punctuation[source.lang].stop}${standing.detail}`);
  return moves.length === 0 ? words.already : { text, board, moves, verdict, provisional };
}

/** An algorithm that a link asked for may give a long solution, so a file of that solution names the algorithm. */
export function finderOf({ session: { state }, lang }: Source): string | undefined {
  return isAuto(solveMethod(state)) ? undefined : strategyName(solveStrategy(state), lang);
}

export function withMethod(solution: Solution, source: Source): Solution {
  return { ...solution, verdict: [solution.verdict, finderOf(source)].filter(Boolean).join(" · ") };
}
