import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../../i18n/common";
import { playWords } from "../../i18n/play";
import type { Lang } from "../../i18n/table";
import { isProved, type Route } from "../../model/routes";
import { result } from "../../render/celebration";
import { button } from "../../render/controls";

/** Where a game stands. Whatever is absent is not known yet. */
export interface Score {
  readonly made: number;
  /** Whether the player made all of those moves. */
  readonly byHand: boolean;
  /** Whether a hint or the coach had a part in them. */
  readonly helped: boolean;
  /** The best solution known from the start. */
  readonly target: Route | undefined;
  /** Whether the target is kept back, in a challenge. */
  readonly hidden: boolean;
  readonly coached: boolean;
  readonly remaining: Route | undefined;
  /** The moves that remained before the last one, if that is proved. */
  readonly before: number | undefined;
  /** Whether any moves that were made for the player are proved shortest. */
  readonly finishProved: boolean;
}

/** A game that meets the lower bound is its own proof, even if the search has found nothing as short. */
export function isPerfect({ made, target, byHand, helped }: Score): boolean {
  return byHand && !helped && target !== undefined && made <= target.lowerBound;
}

const isOpen = (route: Route | undefined): boolean => route !== undefined && !isProved(route);

export function tally(
  { made, target, hidden, coached, remaining }: Score,
  lang: Lang,
  reveal: () => void,
): TemplateResult {
  const words = playWords[lang];
  const figure = (name: string, value: unknown): TemplateResult =>
    html`<div><dd>${value ?? html`<span role="img" aria-label=${words.unknown}>…</span>`}</dd><dt>${name}</dt></div>`;
  return html`<dl class="tally">
    ${figure(words.yours, made)}${coached ? figure(isOpen(remaining) ? words.remainKnown : words.remain, remaining?.moves.length) : nothing}
    ${figure(isOpen(target) && !hidden ? words.bestKnown : words.optimum, hidden ? button({ label: words.reveal, action: reveal }) : target?.moves.length)}
  </dl>`;
}

/** What the coach says of the last move and of the way ahead. */
export function coachSays({ made, target, remaining: route, before }: Score, lang: Lang): string {
  const words = playWords[lang];
  if (!route) return words.thinking;
  const remaining = route.moves.length;
  if (!isProved(route)) return words.ungraded(remaining);
  const optimum = target && isProved(target) ? target.moves.length : undefined;
  const change =
    before === undefined ? undefined : (["closer", "level", "further"] as const)[remaining - before + 1];
  const over = made + remaining - (optimum ?? Number.POSITIVE_INFINITY);
  return [change ? words.last[change] : words.key, words.left(remaining), over > 0 && words.behind(over)]
    .filter(Boolean)
    .join(" ");
}

/** How a win that is not known to be perfect compares with the target. */
function comparison({ made, target, hidden }: Score, lang: Lang): string {
  const words = playWords[lang];
  if (!target) return words.undecided;
  if (made <= target.lowerBound) return words.aloneNext;
  const over = made - target.moves.length;
  if (over < 0) return words.beatsKnown(-over);
  if (over === 0) return words.matchesKnown;
  if (hidden) return words.beatable;
  return isProved(target) ? words.over(over) : words.overKnown(over);
}

/** The end of a game: its card, and the same in one line for a screen reader. */
export function ending(score: Score, lang: Lang): { card: TemplateResult; text: string } {
  const words = playWords[lang];
  const perfect = isPerfect(score);
  const rest = score.finishProved ? words.finishedDetail : words.finishedUnproved;
  const solved = score.helped ? words.helped : words.solved;
  const won = perfect ? [words.perfect, words.perfectDetail] : [solved, comparison(score, lang)];
  const [headline = "", detail = ""] = score.byHand ? won : [words.finished, rest];
  const moves = commonWords[lang].moves(score.made);
  return { card: result(perfect, headline, moves, detail), text: `${headline} ${moves}. ${detail}` };
}
