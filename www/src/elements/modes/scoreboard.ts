import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../../i18n/common";
import { playWords } from "../../i18n/play";
import type { Lang } from "../../i18n/table";
import { result } from "../../render/celebration";
import { button } from "../../render/controls";

/** Where a game stands. A number that is absent is not known yet. */
export interface Score {
  readonly made: number;
  readonly optimum: number | undefined;
  /** Whether the optimum is kept back, in a challenge. */
  readonly hidden: boolean;
  readonly coached: boolean;
  readonly remaining: number | undefined;
  /** The moves that remained before the last one. */
  readonly before: number | undefined;
}

export function tally(
  { made, optimum, hidden, coached, remaining }: Score,
  lang: Lang,
  reveal: () => void,
): TemplateResult {
  const words = playWords[lang];
  const figure = (name: string, value: unknown): TemplateResult =>
    html`<div><dd>${value ?? html`<span role="img" aria-label=${words.unknown}>…</span>`}</dd><dt>${name}</dt></div>`;
  return html`<dl class="tally">
    ${figure(words.yours, made)}${coached ? figure(words.remain, remaining) : nothing}
    ${figure(words.optimum, hidden ? button({ label: words.reveal, action: reveal }) : optimum)}
  </dl>`;
}

/** What the coach says of the last move and of the way ahead. */
export function coachSays({ made, optimum, remaining, before }: Score, lang: Lang): string {
  const words = playWords[lang];
  if (remaining === undefined) return words.thinking;
  const change =
    before === undefined ? undefined : (["closer", "level", "further"] as const)[remaining - before + 1];
  const over = made + remaining - (optimum ?? Number.POSITIVE_INFINITY);
  return [change ? words.last[change] : words.key, words.left(remaining), over > 0 && words.behind(over)]
    .filter(Boolean)
    .join(" ");
}

/** The end of a game: its card, and the same in one line for a screen reader. */
export function ending(
  { made, optimum, hidden }: Score,
  byHand: boolean,
  lang: Lang,
): { card: TemplateResult; text: string } {
  const words = playWords[lang];
  const perfect = byHand && made === optimum;
  const gap = optimum === undefined ? words.thinking : hidden ? words.beatable : words.over(made - optimum);
  const won = perfect ? [words.perfect, words.perfectDetail] : [words.solved, gap];
  const [headline = "", detail = ""] = byHand ? won : [words.finished, words.finishedDetail];
  const moves = commonWords[lang].moves(made);
  return { card: result(perfect, headline, moves, detail), text: `${headline} ${moves}. ${detail}` };
}
