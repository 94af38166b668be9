/** Maps as pictures. Their dots are far too many for vectors, so each map is a canvas inside its picture. */

import { html, type TemplateResult } from "lit";
import type { Strategy } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { titleOf } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import { type Film, HOLD_MS, type Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { strategyName } from "../strategy/name";
import { WHOLE_VIEW } from "./camera";
import type { MapLayout } from "./layout";
import { type Chart, chartFor, fetchChart, fetchLog } from "./mapping";
import { dotChart } from "./picture/dot-chart";
import { MapPainter } from "./picture/painter";
import { LIGHT } from "./picture/palette";
import { floodOf, inksOf, type MapStep, mapLegend, mapScene, mapSentence } from "./picture/scene";
import { mapWords } from "./words";

export interface CanvasSize {
  /** In CSS pixels. */
  readonly width: number;
  /** The canvas has this many pixels to each of those. */
  readonly ratio: number;
  /** The height over the width. Without it, the canvas is as tall as suits its chart. */
  readonly aspect?: number;
}

const POSTER: CanvasSize = { width: 1200, ratio: 2 };
const FILMED: CanvasSize = { width: 720, ratio: 1 };
const DOT_TREE: CanvasSize = { width: 750, ratio: 2, aspect: 0.7 };
const MOST_FRAMES = 48;
const FRAME_MS = 120;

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
  const { board, chart, strategy, log, step, lang } = view;
  const words = mapWords[lang];
  const search = floodOf(view)
    ? [strategyName(strategy, lang), exportWords[lang].step(Math.min(step, log?.length ?? 0))]
    : [];
  return {
    title: titleOf(board, lang),
    subtitle: [chart.space.whole ? words.name : words.ownTree, ...search].join(" · "),
    sentence: mapSentence(view),
    body: html`<div class="picture-column">${map}<p class="picture-words">${mapLegend(inksOf([view]), lang)}</p></div>`,
    width: "content",
    lang,
  };
}

export function mapPicture(view: MapStep): Picture {
  return pictureOf(view, painterOf(view.chart, POSTER)(view));
}

/** The search from its first step to its last. */
export function mapFilm(view: MapStep): Film {
  const length = view.log?.length ?? 0;
  const frames = Math.min(length, MOST_FRAMES);
  const paint = painterOf(view.chart, FILMED);
  const pictureAt = (step: number): Picture => ({
    ...pictureOf({ ...view, step }, paint({ ...view, step })),
    sentenceLines: 3,
  });
  const steps = Array.from({ length: frames + 1 }, (_, frame) =>
    Math.round((frame * length) / (frames || 1)),
  );
  const delayAt = (step: number): number =>
    step === 0 || step === length ? HOLD_MS : (FRAME_MS * MOST_FRAMES) / Math.max(frames, 12);
  return { instants: steps, samples: [0, length >> 1, length], pictureAt, delayAt };
}

/** A search's own tree as dots, at a step. Throws a `Fault` if the engine cannot trace it. */
export async function fetchDotTree(
  { board, text }: Puzzle,
  strategy: Strategy,
  step: number,
  lang: Lang,
  control: Control,
): Promise<TemplateResult> {
  const log = await fetchLog(text, strategy, control, true);
  const chart = chartFor(log, undefined);
  if (!chart) throw new Error("The search's tree has no dots.");
  const view = { board: gridOf(board), chart, strategy, log, step, lang };
  return dotChart(view, painterOf(chart, DOT_TREE)(view));
}

/** A search on its map, at a step. Throws a `Fault` if the engine cannot trace it. */
export async function fetchMapView(
  { board, text }: Puzzle,
  strategy: Strategy,
  { layout, step }: { layout: MapLayout | undefined; step: number },
  lang: Lang,
  control: Control,
): Promise<MapStep> {
  const map = await fetchChart(text, layout, control);
  const log = await fetchLog(text, strategy, control);
  const chart = chartFor(log, map);
  if (!chart) throw new Error("A search has no dots of its own, and no map.");
  return { board: gridOf(board), chart, strategy, log, step, lang };
}
