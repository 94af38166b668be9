/** Maps as pictures. Their dots are far too many for vectors, so each map is a canvas inside its picture. */

import { html, type TemplateResult } from "lit";
import type { Strategy } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { givenTitle } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import type { Picture, Series } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { strategyName } from "../strategy/name";
import { WHOLE_VIEW } from "./camera";
import type { MapLayout } from "./layout";
import { type Chart, chartFor, fetchChart, fetchLog } from "./mapping";
import { dotChart } from "./picture/dot-chart";
import { MapPainter } from "./picture/painter";
import { LIGHT } from "./picture/palette";
import { floodOf, inksOf, type MapStep, mapLegend, mapScene, mapSentence } from "./picture/scene";
import type { SearchLog } from "./search-log";
import { mapWords } from "./words";

export interface CanvasSize {
  /** In CSS pixels. */
  readonly width: number;
  /** The canvas has this many pixels to each of those. */
  readonly ratio: number;
  /** The height over the width. Without it, the canvas is as tall as suits its chart. */
  readonly aspect?: number;
}

const SIZES = {
  poster: { width: 1200, ratio: 2 },
  slide: { width: 720, ratio: 2 },
  film: { width: 720, ratio: 1 },
} satisfies Record<string, CanvasSize>;
export type MapUse = keyof typeof SIZES;

const DOT_TREE: CanvasSize = { width: 560, ratio: 2, aspect: 0.9 };

/** Gives a function that paints any step on this chart, always on the same canvas. */
export function painterOf(
  { places }: Chart,
  { width, ratio, aspect }: CanvasSize,
): (view: MapStep) => TemplateResult {
  const height = Math.round(
    width * (aspect ?? Math.min(Math.max(places.halfHeight / places.halfWidth, 0.4), 1)),
  );
  const pixels = { width: width * ratio, height: height * ratio };
  const painter = new MapPainter(pixels, ratio);
  const canvas = Object.assign(document.createElement("canvas"), pixels);
  canvas.style.width = `${width}px`;
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  return (view) => {
    painter.paint(pen, mapScene(view, WHOLE_VIEW), LIGHT);
    return html`<div class="map">${canvas}</div>`;
  };
}

function pictureOf(view: MapStep, map: TemplateResult): Picture {
  const { board, chart, strategy, step, lang } = view;
  const words = mapWords[lang];
  const search = floodOf(view) ? [strategyName(strategy, lang), exportWords[lang].step(step)] : [];
  return {
    title: givenTitle(board, lang),
    subtitle: [chart.space.whole ? words.name : words.ownTree, ...search].join(" · "),
    sentence: mapSentence(view),
    body: html`<div class="picture-column">${map}<p class="picture-words picture-key">${mapLegend(inksOf([view]), lang)}</p></div>`,
    width: "content",
    step,
    lang,
  };
}

/** A search that has been run over its map, and can be pictured at any step. */
export interface MappedSearch extends Omit<MapStep, "step"> {
  readonly log: SearchLog;
}

export function mapSeries(search: MappedSearch, use: MapUse): Series {
  const paint = painterOf(search.chart, SIZES[use]);
  return {
    last: search.log.length,
    hasEnded: Boolean(search.log.answer),
    pictureAt: (step) => pictureOf({ ...search, step }, paint({ ...search, step })),
  };
}

/** `map` is the whole space. Without one, the search is drawn on its own tree. */
function mapped(
  puzzle: Puzzle,
  strategy: Strategy,
  log: SearchLog,
  map: Chart | null,
  lang: Lang,
): MappedSearch {
  const chart = chartFor(log, map);
  if (!chart) throw new Error("A search has no dots of its own, and no map.");
  return { board: gridOf(puzzle.board), chart, strategy, log, lang };
}

/** Gives a function that draws a search's own tree as dots, at any step. Throws a `Fault` if the engine cannot trace it. */
export async function fetchDotTree(
  puzzle: Puzzle,
  strategy: Strategy,
  lang: Lang,
  control: Control,
): Promise<(step: number) => TemplateResult> {
  const search = mapped(puzzle, strategy, await fetchLog(puzzle.text, strategy, control, true), null, lang);
  const paint = painterOf(search.chart, DOT_TREE);
  return (step) => dotChart({ ...search, step }, paint({ ...search, step }));
}

/** Throws a `Fault` if the engine cannot trace one of them. */
export async function fetchMappedSearches(
  puzzle: Puzzle,
  strategies: readonly Strategy[],
  layout: MapLayout | undefined,
  lang: Lang,
  control: Control,
): Promise<MappedSearch[]> {
  const map = await fetchChart(puzzle.text, layout, control);
  return Promise.all(
    strategies.map(async (one) => mapped(puzzle, one, await fetchLog(puzzle.text, one, control), map, lang)),
  );
}
