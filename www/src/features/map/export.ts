/** Maps as pictures. Their dots are far too many for vectors, so each map is an image inside its picture. */

import { svg } from "lit";
import { type Film, HOLD_MS } from "../../app/export/gif";
import type { Strategy } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { Board } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import type { Puzzle } from "../../kinds/grid/line";
import {
  column,
  type Drawing,
  inRows,
  label,
  type Picture,
  paragraph,
  pen,
  row,
  titled,
} from "../../ui/picture/drawing";
import { exportWords } from "../../ui/picture/words";
import { compareWords } from "../compare/words";
import { strategyName } from "../strategy/name";
import { WHOLE_VIEW } from "./camera";
import type { MapLayout } from "./layout";
import { type Chart, chartFor, fetchChart, fetchLog } from "./mapping";
import { MapPainter } from "./picture/painter";
import { type Ink, LIGHT } from "./picture/palette";
import { floodOf, inksOf, type MapStep, mapCaption, mapScene, mapSentence } from "./picture/scene";
import { mapWords } from "./words";

/** The width in the picture, and the pixels to each unit of it. */
const POSTER = { width: 1200, ratio: 2 };
const PANE = { width: 440, ratio: 2 };
const FILMED = { width: 720, ratio: 1 };
const ACROSS = 3;
const MOST_FRAMES = 48;
const FRAME_MS = 120;

/** Draws views of one chart, as tall as suits it. */
function drawerOf(
  { places }: Chart,
  { width, ratio }: typeof POSTER,
  aspect = places.halfHeight / places.halfWidth,
): (view: MapStep) => Drawing {
  const height = Math.round(width * Math.min(Math.max(aspect, 0.4), 1));
  const painter = new MapPainter({ width: width * ratio, height: height * ratio }, ratio);
  const context = pen(width * ratio, height * ratio);
  return (view) => {
    painter.paint(context, mapScene(view, WHOLE_VIEW), LIGHT);
    return {
      width,
      height,
      content: svg`<image width=${width} height=${height} href=${context.canvas.toDataURL()} />`,
    };
  };
}

function swatch(ink: Ink): Drawing {
  const stops = LIGHT[ink];
  const pitch = stops.length > 1 ? 10 : 14;
  const tall = ink === "path" ? 4 : 14;
  const content = svg`${stops.map((fill, index) => svg`<rect x=${index * pitch} y=${10 - tall / 2} width=${pitch} height=${tall} fill=${fill} />`)}`;
  return { width: stops.length * pitch, height: 20, content };
}

/** It keeps its line while it is empty. */
function legend(inks: readonly Ink[], lang: Lang): Drawing {
  const entries = inks.map((ink) => row([swatch(ink), label(mapWords[lang].inks[ink], 14, "soft")], 6));
  const lines = [entries.slice(0, 3), entries.slice(3)].map((line) => row([...line, label("", 15)], 16));
  return column(lines, 2);
}

function pictureOf(view: MapStep, drawn: Drawing): Picture {
  const { board, chart, strategy, log, step, lang } = view;
  const words = mapWords[lang];
  const search = floodOf(view)
    ? [strategyName(strategy, lang), exportWords[lang].step(Math.min(step, log?.length ?? 0))]
    : [];
  const facts = [chart.space.whole ? words.name : words.ownTree, ...search].join(" · ");
  // The sentence has room for three lines, so that the frames of a film are all one size.
  const told = paragraph(mapSentence(view), 19, drawn.width);
  const body = column(
    [{ ...told, height: Math.max(told.height, 75) }, drawn, legend(inksOf([view]), lang)],
    8,
  );
  return titled(titleOf(board, lang), facts, body, lang);
}

export function mapPicture(view: MapStep): Picture {
  return pictureOf(view, drawerOf(view.chart, POSTER)(view));
}

/** The search from its first step to its last. */
export function mapFilm(view: MapStep): Film {
  const length = view.log?.length ?? 0;
  const frames = Math.min(length, MOST_FRAMES);
  const draw = drawerOf(view.chart, FILMED);
  const pictureAt = (step: number): Picture => pictureOf({ ...view, step }, draw({ ...view, step }));
  const steps = Array.from({ length: frames + 1 }, (_, frame) =>
    Math.round((frame * length) / (frames || 1)),
  );
  const delayAt = (step: number): number =>
    step === 0 || step === length ? HOLD_MS : (FRAME_MS * MOST_FRAMES) / Math.max(frames, 12);
  return { instants: steps, samples: [0, length >> 1, length], pictureAt, delayAt };
}

export function mapsPicture(board: Board, views: readonly MapStep[], step: number, lang: Lang): Picture {
  const panes = views.map((view) => {
    const name = paragraph(strategyName(view.strategy, lang), 18, PANE.width);
    return column(
      [name, drawerOf(view.chart, PANE, 1)(view), paragraph(mapCaption(view).text, 16, PANE.width, "soft")],
      6,
    );
  });
  const lines = inRows(panes, ACROSS, 24);
  const facts = `${compareWords[lang].maps} · ${exportWords[lang].step(step)}`;
  return titled(titleOf(board, lang), facts, column([...lines, legend(inksOf(views), lang)], 20), lang);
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
  return { board, chart, strategy, log, step, lang };
}
