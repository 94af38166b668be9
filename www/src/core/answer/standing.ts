/** Where a search stands while its solution is not proved, and the controls for it. */

import { mdiPlay, mdiStop } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { AnyBoard } from "../../engine/types";
import { answerWordsOn } from "../../i18n/answer";
import { commonWords } from "../../i18n/common";
import { type Lang, number } from "../../i18n/table";
import type { Costed } from "../../kinds/grid/costs";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { taskStatus } from "../../ui/status";
import type { Route } from "./routes";
import type { Solving } from "./solving";
import { notYetProved, stopped, type Verdict, verdictOf } from "./verdict";

/** What can be said now, if anything: the answer, or the best solution so far. */
export function standingOf(
  { value, route, paused }: Solving,
  board: AnyBoard,
  lang: Lang,
): Verdict | undefined {
  const words = answerWordsOn(board, lang);
  if (route && value?.status !== "solved") {
    return notYetProved(
      route,
      value?.status === "limit" ? words.rests[value.reason] : words.looking,
      board,
      lang,
    );
  }
  if (paused && value?.status === "limit")
    return { ...stopped(value.lowerBound, words.pausedDetail, board, lang), headline: words.paused };
  return value && verdictOf(value, board, lang);
}

/** The costs that the best solution may still have, on a scale from none to the dearest that was found. */
function gap(
  { cost, lowerBound }: Route,
  longest: number,
  working: boolean,
  board: Costed,
  lang: Lang,
): TemplateResult {
  const share = (part: number): string => `${(100 * part) / Math.max(longest, cost)}%`;
  return html`<div class="gap" role=${working ? "progressbar" : "img"}
    aria-label=${answerWordsOn(board, lang).gap(lowerBound, cost)}
    .style=${`--least:${share(lowerBound)};--best:${share(cost)}`}
  ><i></i><b class="least">${number(lowerBound)}</b><b class="best">${number(cost)}</b></div>`;
}

/**
 * Shows progress and Cancel until there is a solution. It then shows how far that is from the lower bound, with Stop
 * or Keep searching.
 */
export function searchStatus(solving: Solving, board: Costed, lang: Lang, resume?: () => void): Content {
  const { route, value, paused, state, longest } = solving;
  const words = answerWordsOn(board, lang);
  const working = state.is === "working";
  const open = route && value?.status !== "solved";
  if (!open && !(paused && resume)) return taskStatus(solving, lang, undefined, board);
  // One button in one place, so that the keyboard stays on it from Stop to going on.
  const control = working
    ? { icon: mdiStop, label: words.stop, action: () => solving.cancel() }
    : paused && resume && { icon: mdiPlay, label: words.resume, action: resume };
  const expanded = value?.status === "limit" ? value.stats.expanded : 0;
  return html`<div class="standing ${working ? "working" : ""}">
    ${route ? gap(route, longest, working, board, lang) : html`<p class="muted">${commonWords[lang].progress(expanded)}</p>`}
    ${control ? button(control) : nothing}
  </div>`;
}

/** The offer of a better solution. It keeps its place while it is empty, so that the moves below do not shift. */
export function offer(
  shown: number,
  best: number,
  board: Costed,
  lang: Lang,
  take: () => void,
): TemplateResult {
  const words = answerWordsOn(board, lang);
  const better = best < shown;
  return html`<div class="offer">
    <p class=${better ? "" : "muted"}>${better ? words.earlier(shown) : words.current}</p>
    ${better ? button({ label: words.take(best), action: take }) : nothing}
  </div>`;
}
