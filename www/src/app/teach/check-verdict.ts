/** What Check moves says of a line of moves. */

import { isProved, type Route } from "../../core/answer/routes";
import type { Solving } from "../../core/answer/solving";
import { amountOf, type Verdict } from "../../core/answer/verdict";
import type { AnyBoard, Replay } from "../../engine/types";
import { say } from "../../i18n/messages";
import type { Lang } from "../../i18n/table";
import { exactly } from "../../i18n/table";
import { checkWordsOn } from "./check-words";

/** The verdict on moves that reach the goal. Meeting the lower bound proves them shortest, whatever the search found. */
function finishedVerdict(
  spent: number,
  route: Route | undefined,
  board: AnyBoard,
  lang: Lang,
): Omit<Verdict, "aside"> {
  const words = checkWordsOn(board, lang);
  if (!route) return { kind: "unproved", headline: words.reached, detail: words.undecided };
  const best = route.cost;
  if (spent <= route.lowerBound)
    return { kind: "proved", headline: words.optimal, detail: words.optimalDetail };
  if (spent <= best)
    return { kind: "unproved", headline: words.reached, detail: words.unbeaten(best, route.lowerBound) };
  return isProved(route)
    ? { kind: "already", headline: words.longer(exactly(spent - best)), detail: words.longerDetail(best) }
    : { kind: "already", headline: words.longerAtLeast(spent - best), detail: words.longerThanKnown(best) };
}

/** The search that is given must be from the start if the moves reach the goal, and otherwise from where they end. */
export function verdictOnMoves(
  { moves, cost, finished, illegal }: Replay,
  { route, value }: Solving,
  board: AnyBoard,
  lang: Lang,
): Verdict {
  const words = checkWordsOn(board, lang);
  if (illegal) {
    const headline = words.illegal(moves.length + 1);
    return {
      kind: "impossible",
      headline,
      aside: illegal.values.join("–"),
      detail: say({ ...illegal, line: null }, lang),
    };
  }
  const aside = amountOf(board, moves, lang);
  if (finished) return { ...finishedVerdict(cost, route, board, lang), aside };
  const unsolved = value?.status === "impossible" ? words.impossible : words.legal;
  const detail = route ? words[isProved(route) ? "remaining" : "remainingAtMost"](route.cost) : unsolved;
  return { kind: "stopped", headline: words.unfinished, aside, detail };
}

/** All that can be said of legal moves without giving a distance away. */
export function guardedVerdict({ moves, finished }: Replay, board: AnyBoard, lang: Lang): Verdict {
  const words = checkWordsOn(board, lang);
  const aside = amountOf(board, moves, lang);
  return finished
    ? { kind: "unproved", headline: words.reached, aside, detail: words.allLegal }
    : { kind: "stopped", headline: words.unfinished, aside, detail: words.legal };
}
