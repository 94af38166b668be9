/** Where a search stands while its solution is not proved, and the controls for it. */

import { mdiPlay, mdiStop } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Board } from "../engine/types";
import { answerWords } from "../i18n/answer";
import { commonWords } from "../i18n/common";
import { type Lang, number } from "../i18n/table";
import type { Route } from "../model/routes";
import type { Solving } from "../model/solving";
import { button } from "./controls";
import { taskStatus } from "./status";
import { notYetProved, stopped, type Verdict, verdictOf } from "./verdict";

type Content = TemplateResult | typeof nothing;

/** What can be said now, if anything: the answer, or the best solution so far. */
export function standingOf({ value, route, paused }: Solving, board: Board, lang: Lang): Verdict | undefined {
  const words = answerWords[lang];
  if (route && value?.status !== "solved") {
    return notYetProved(route, value?.status === "limit" ? words.rests[value.reason] : words.looking, lang);
  }
  if (paused && value?.status === "limit")
    return { ...stopped(value.lowerBound, words.pausedDetail, lang), headline: words.paused };
  return value && verdictOf(value, board, lang);
}

/** The lengths that the shortest solution may still have, on a scale from none to the longest that was found. */
function gap({ moves, lowerBound }: Route, longest: number, working: boolean, lang: Lang): TemplateResult {
  const share = (length: number): string => `${(100 * length) / Math.max(longest, moves.length)}%`;
  return html`<div class="gap" role=${working ? "progressbar" : "img"}
    aria-label=${answerWords[lang].gap(lowerBound, moves.length)}
    .style=${`--least:${share(lowerBound)};--best:${share(moves.length)}`}
  ><i></i><b class="least">${number(lowerBound)}</b><b class="best">${number(moves.length)}</b></div>`;
}

/** Progress and Cancel until there is a solution; then its gap, and the way to stop or go on. */
export function searchStatus(solving: Solving, lang: Lang, resume?: () => void): Content {
  const { route, value, paused, state, longest } = solving;
  const words = answerWords[lang];
  const working = state.is === "working";
  const open = route && value?.status !== "solved";
  if (!open && !(paused && resume)) return taskStatus(solving, lang);
  // One button in one place, so that the keyboard stays on it from Stop to going on.
  const control = working
    ? { icon: mdiStop, label: words.stop, action: () => solving.cancel() }
    : paused && resume && { icon: mdiPlay, label: words.resume, action: resume };
  const expanded = value?.status === "limit" ? value.stats.expanded : 0;
  return html`<div class="standing ${working ? "working" : ""}">
    ${route ? gap(route, longest, working, lang) : html`<p class="muted">${commonWords[lang].progress(expanded)}</p>`}
    ${control ? button(control) : nothing}
  </div>`;
}

/** It keeps its place while there is nothing to offer, so that the moves below do not shift. */
export function offer(shown: number, best: number, lang: Lang, take: () => void): TemplateResult {
  const words = answerWords[lang];
  const better = best < shown;
  return html`<div class="offer">
    <p class=${better ? "" : "muted"}>${better ? words.earlier(shown) : words.current}</p>
    ${better ? button({ label: words.take(best), action: take }) : nothing}
  </div>`;
}
