/** A search on a map at one step: its picture, its legend and its sentence. */

import { html, type TemplateResult } from "lit";
import { summaryOf, verdictOf } from "../../../core/answer/verdict";
import { propertiesOf, type Strategy } from "../../../engine/catalogue";
import type { Board } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import { type Lang, paragraph } from "../../../i18n/table";
import { strategyName } from "../../strategy/name";
import type { Camera } from "../camera";
import type { Chart } from "../mapping";
import type { Flood, SearchLog } from "../search-log";
import { distanceOf, type Whole } from "../space";
import { mapWords, mapWordsOn } from "../words";
import type { MapScene } from "./painter";
import { DARK, type Ink, LIGHT } from "./palette";

export interface MapStep {
  readonly board: Board;
  readonly chart: Chart;
  readonly strategy: Strategy;
  /** There is no log until the engine has sent it. */
  readonly log: SearchLog | undefined;
  readonly step: number;
  readonly lang: Lang;
}

/** Before its first step, a whole space is shown by itself. */
export function floodOf({ chart: { space }, log, step }: MapStep): Flood | undefined {
  return Math.min(step, log?.length ?? 0) > 0 || !space.whole ? log?.at(step, space.count) : undefined;
}

/** Of many goals, the one that the search finds is named, or else the nearest. */
export function endsOf({ space }: Chart, lang: Lang, found?: number): MapScene["ends"] {
  const goal = found ?? space.whole?.goals[0] ?? space.roots[1];
  const { start, goal: name } = commonWords[lang];
  return [{ dot: 0, name: start }, ...(goal ? [{ dot: goal, name }] : [])];
}

export function mapScene(view: MapStep, camera: Camera): MapScene {
  const flood = floodOf(view);
  const ends = endsOf(view.chart, view.lang, view.log?.goal);
  return { chart: view.chart, camera, flood, path: flood?.path, current: flood?.current, ends };
}

/** What a whole space is like. */
export function portraitOf(whole: Whole, board: Board, lang: Lang): string {
  const words = mapWordsOn(board, lang);
  const [near = { positions: 0, whole: true }, far] = whole.islands;
  const distance = distanceOf(whole, 0);
  if (distance !== undefined)
    return paragraph(
      [
        words.space(near.positions, whole.edgeCount),
        words.apart(distance, whole.farthest),
        whole.dead > 0 && words.dead(whole.dead),
      ],
      lang,
    );
  if (!far) return words.noGoal(words.size(near.positions, near.whole));
  return words.islands(words.size(near.positions, near.whole), words.size(far.positions, far.whole));
}

export function hasEnded({ log, step }: MapStep): boolean {
  return log !== undefined && step >= log.length;
}

/** How a search has ended, or that its log has. */
function endingOf({ log, board, lang }: MapStep): string {
  return log?.answer ? summaryOf(verdictOf(log.answer, board, lang)) : mapWords[lang].goesOn;
}

/** The dots that a search has taken, in this pass if it makes passes. */
function takenIn({ counts }: Flood): number {
  return counts.taken + counts.takenBack + counts.cut;
}

/** What the picture shows, in plain words. `name` is what to call the search. */
export function mapSentence(view: MapStep, name = strategyName(view.strategy, view.lang)): string {
  const { chart, strategy, board, lang } = view;
  const words = mapWords[lang];
  const { whole, count } = chart.space;
  const flood = floodOf(view);
  if (!flood) return whole ? portraitOf(whole, board, lang) : "";
  const { deepens, family } = propertiesOf(strategy.algorithm);
  const taken = words.taken(name, takenIn(flood), whole && count, deepens);
  const waiting =
    family === "depth-first" ? [] : [words.waiting(flood.counts.waiting + flood.counts.waitingBack)];
  return paragraph([taken, ...(hasEnded(view) ? [words.ending(endingOf(view))] : waiting)], lang);
}

/** How a search stands, in a few words, to go under one of several maps. */
export function mapCaption(view: MapStep): { kind: string; text: string } {
  const { log, step, board, lang } = view;
  const taken = mapWords[lang].takenSoFar(Math.min(step, log?.length ?? 0));
  if (!hasEnded(view)) return { kind: "searching", text: taken };
  return {
    kind: log?.answer ? verdictOf(log.answer, board, lang).kind : "stopped",
    text: `${taken} · ${endingOf(view)}`,
  };
}

/** The colours that these searches have at any step, so that a legend holds still. */
export function inksOf(views: readonly MapStep[]): Ink[] {
  if (!views.some(floodOf)) {
    const whole = views[0]?.chart.space.whole;
    if (!whole) return [];
    if (whole.goals.length === 0) return ["noWay"];
    return whole.dead > 0 ? ["distance", "noWay"] : ["distance"];
  }
  const inks = views.flatMap(({ strategy: { algorithm } }): Ink[] => {
    if (propertiesOf(algorithm).deepens) return ["cut", "earlier"];
    if (algorithm === "bidirectional") return ["waiting", "takenBack", "waitingBack"];
    return algorithm === "dfs" ? [] : ["waiting"];
  });
  return ["taken", ...new Set(inks), "path", "unseen"];
}

export function mapLegend(inks: readonly Ink[], lang: Lang): TemplateResult {
  const swatch = (ink: Ink): string => {
    const gradient = (stops: readonly string[]): string =>
      `linear-gradient(90deg,${stops.length > 1 ? stops : [stops, stops]})`;
    return `--light:${gradient(LIGHT[ink])};--dark:${gradient(DARK[ink])}`;
  };
  return html`<span class="legend map-legend">${inks.map(
    (ink) => html`<span><i data-ink=${ink} .style=${swatch(ink)}></i>${mapWords[lang].inks[ink]}</span>`,
  )}</span>`;
}
