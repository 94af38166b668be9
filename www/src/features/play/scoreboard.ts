import { html, nothing, type TemplateResult } from "lit";
import { isProved, type Route } from "../../core/answer/routes";
import { amountOf, captionOf, verdictOf } from "../../core/answer/verdict";
import type { FigureParts } from "../../core/view";
import type { Answer, AnyBoard } from "../../engine/types";
import { exactly, type Lang, paragraph } from "../../i18n/table";
import type { Move } from "../../kinds/grid/squares";
import { ruleOf } from "../../kinds/heading";
import { costOf } from "../../kinds/moves";
import { button } from "../../ui/controls";
import { result } from "./celebration";
import { playWords, playWordsOn } from "./words";

/** Where a game stands. Whatever is absent is not known yet. */
export interface GameScore {
  readonly board: AnyBoard;
  readonly moves: readonly Move[];
  /** The cost of those moves. */
  readonly spent: number;
  /** Those of the moves that the solver made. */
  readonly solvers: readonly Move[];
  /** Whether the solver made the last move. */
  readonly isSolversLast: boolean;
  /** Whether a hint or the coach had a part in them. */
  readonly helped: boolean;
  /** The best solution known from the start. */
  readonly target: Route | undefined;
  /** Whether the target is kept back, in a challenge. */
  readonly hidden: boolean;
  readonly coached: boolean;
  readonly remaining: Route | undefined;
  /** The cost that remained before the last move, if that is proved. */
  readonly before: number | undefined;
  /** Whether any moves that were made for the player are proved shortest. */
  readonly finishProved: boolean;
}

/** A game that meets the lower bound is its own proof, even if the search has found nothing as short. */
export function isPerfect({ spent, target, solvers, helped }: GameScore): boolean {
  return solvers.length === 0 && !helped && target !== undefined && spent <= target.lowerBound;
}

const isOpen = (route: Route | undefined): boolean => route !== undefined && !isProved(route);

export function tally(
  { board, spent, solvers, target, hidden, coached, remaining }: GameScore,
  lang: Lang,
  reveal: () => void,
): TemplateResult {
  const words = playWordsOn(board, lang);
  const entry = (name: string, value: unknown): TemplateResult =>
    html`<div><dd>${value ?? html`<span role="img" aria-label=${words.unknown}>…</span>`}</dd><dt>${name}</dt></div>`;
  const bySolver = costOf(board, solvers);
  return html`<dl class="tally">
    ${entry(words.yours, exactly(spent - bySolver))}${solvers.length > 0 ? entry(words.solvers, bySolver) : nothing}
    ${coached ? entry(isOpen(remaining) ? words.remainKnown : words.remain, remaining?.cost) : nothing}
    ${entry(isOpen(target) && !hidden ? words.bestKnown : words.optimum, hidden ? button({ label: words.reveal, action: reveal }) : target?.cost)}
  </dl>`;
}

/** What the coach says of the last move and of the way ahead. */
export function coachSays(
  { board, moves, spent, target, remaining: route, before }: GameScore,
  lang: Lang,
): string {
  const words = playWordsOn(board, lang);
  if (!route) return words.thinking;
  const remaining = route.cost;
  if (!isProved(route)) return words.ungraded(remaining);
  const optimum = target && isProved(target) ? target.cost : undefined;
  const last =
    before === undefined
      ? words.key
      : words.last(exactly(costOf(board, moves.slice(-1)) + remaining - before));
  const over = optimum === undefined ? 0 : exactly(spent + remaining - optimum);
  return paragraph([last, words.left(remaining), over > 0 && words.behind(over)], lang);
}

/** How a win that is not known to be perfect compares with the target. */
function comparison({ board, spent, target, hidden }: GameScore, lang: Lang): string {
  const words = playWordsOn(board, lang);
  if (!target) return words.undecided;
  if (spent <= target.lowerBound) return words.aloneNext;
  const over = exactly(spent - target.cost);
  if (over < 0) return words.beatsKnown(-over);
  if (over === 0) return words.matchesKnown;
  if (hidden) return words.beatable;
  return isProved(target) ? words.over(over) : words.overKnown(over);
}

/** The end of a game: its card, and the same in one line for a screen reader. */
export function ending(score: GameScore, lang: Lang): { card: TemplateResult; text: string } {
  const words = playWordsOn(score.board, lang);
  const perfect = isPerfect(score);
  const rest = score.finishProved ? words.finishedDetail : words.finishedUnproved;
  const solved = score.helped ? words.helped : words.solved;
  const won = perfect ? [words.perfect, words.perfectDetail] : [solved, comparison(score, lang)];
  const own = score.moves.length - score.solvers.length;
  const share = words.shared(own, score.solvers.length);
  const shared = score.isSolversLast
    ? [words.finished, paragraph([share, rest], lang)]
    : [words.helped, share];
  const [headline = "", detail = ""] = score.solvers.length === 0 ? won : shared;
  const moves = amountOf(score.board, score.moves, lang);
  return { card: result(perfect, headline, moves, detail), text: `${headline} ${moves}. ${detail}` };
}

/** Where a game stands, as a figure says it. `answer` is the one from the start. */
export function gameCaption(
  score: GameScore,
  isAtGoal: boolean,
  answer: Answer | undefined,
  lang: Lang,
): Pick<FigureParts, "sentence" | "outcome"> {
  const { board, moves } = score;
  if (answer?.status === "impossible")
    return { sentence: captionOf(verdictOf(answer, board, lang), lang), outcome: answer.status };
  if (moves.length === 0) return { sentence: paragraph([ruleOf(board, lang), playWords[lang].tryIt], lang) };
  if (isAtGoal) return { sentence: ending(score, lang).text, outcome: "solved" };
  return { sentence: amountOf(board, moves, lang) };
}
