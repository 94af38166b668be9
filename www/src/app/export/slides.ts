import { THE_END } from "../../engine/steps";
import type { MapUse } from "../../features/map/export";
import { givenTitle } from "../../kinds/heading";
import type { Series, Words } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { extraFile, loadExtra } from "../extras";
import { beamerDocument } from "../latex/beamer";
import { latexFile } from "../latex/document";
import type { Arrangement } from "./arrangement";
import { solutionOf, withMethod } from "./best-solution";
import { filmSteps, MOST_SLIDES, slideSteps } from "./chosen-steps";
import type { Drawn } from "./drawn";
import { measureSeries } from "./drawn";
import type { Film } from "./film";
import { filmOf } from "./film";
import { gifOf } from "./gif";
import { atStep, overSteps, stemOf } from "./names";
import type { Order, Outcome, Saved } from "./order";
import type { Parts } from "./parts";
import { shownWords } from "./parts";
import { newPen, pngOf } from "./raster";
import type { NamedSeries } from "./search";
import { compareSeries, searchOnMap, searchSeries } from "./search";
import { solutionFilm, solutionSeries } from "./solution-film";
import { svgOf } from "./svg/file";
import type { Work } from "./work";
import { eachInTurn, stageOf } from "./work";
import { zipOf } from "./zip";

/** The files that go through a solution or a search, step by step. */

/** A slide's picture is this many pixels wide, unless that would be more than `LARGEST_SCALE` times its size. */
const SLIDE_WIDTH = 1920;
const LARGEST_SCALE = 3;

interface Subject extends NamedSeries {
  /** A film in which the pieces move, if there is one. */
  readonly played?: Film | undefined;
}

interface Slide<Kept> extends Words {
  readonly step: number;
  readonly png: Blob;
  readonly kept: Kept;
}

async function subjectOf(order: Order, use: MapUse): Promise<Subject | string> {
  const { slides, lang } = order;
  const stops = slides.stops ?? [THE_END];
  if (stops.length > MOST_SLIDES) return exportWords[lang].tooManyStops(MOST_SLIDES);
  if (slides.of === "search") return searchSeries(order, stops, use);
  if (slides.of === "compare") return compareSeries(order, stops);
  const found = await solutionOf(order);
  if (typeof found === "string") return found;
  const solution = withMethod(found, order);
  return { ...solutionSeries(solution, lang), name: "solution", played: solutionFilm(solution, lang) };
}

function stemFor({ name }: NamedSeries, { session, lang }: Order): string {
  return stemOf(givenTitle(session.puzzle.board, lang), name);
}

/** Says so if the steps fall short of what was asked for. */
function remarkOn(
  { last, hasEnded }: Series,
  steps: readonly number[],
  { slides, lang }: Order,
): string | undefined {
  const words = exportWords[lang];
  const reached = steps.at(-1) ?? 0;
  if (!hasEnded) return reached < (slides.stops?.at(-1) ?? THE_END) ? words.unfinished(reached) : undefined;
  return !slides.stops && steps.length === MOST_SLIDES && last >= MOST_SLIDES
    ? words.skipped(MOST_SLIDES - 2, last)
    : undefined;
}

/** Pictures of one size. `keep` takes whatever else is needed of each, before the next is drawn. */
async function drawSlides<Kept>(
  series: Series,
  steps: readonly number[],
  parts: Parts,
  work: Work,
  keep: (drawn: Drawn) => Kept,
): Promise<{ arrangement: Arrangement; scale: number; slides: Slide<Kept>[] }> {
  const { arrangement, drawAt } = await measureSeries(series, steps, parts, stageOf(work, 0, 0.5));
  const pen = newPen(arrangement, Math.min(SLIDE_WIDTH / arrangement.width, LARGEST_SCALE));
  const slides = await eachInTurn(steps, stageOf(work, 0.5, 0.97), async (step) => {
    const drawn = await drawAt(step);
    return { ...drawn.words, step, kept: keep(drawn), png: await pngOf(drawn, pen) };
  });
  return { arrangement, scale: pen.canvas.height / arrangement.height, slides };
}

/** The words are text on the slides, and so are left out of the pictures. */
export async function powerPointFile(order: Order): Promise<Outcome> {
  const { parts, lang, control } = order;
  const writer = await loadExtra("powerpoint");
  if (!writer) return exportWords[lang].noWriter(extraFile("powerpoint"));
  const series = await subjectOf(order, "slide");
  if (typeof series === "string") return series;
  const steps = slideSteps(series, order.slides.stops);
  const wordless = { ...parts, title: false, caption: false };
  const { arrangement, slides } = await drawSlides(series, steps, wordless, order, () => undefined);
  const deck = {
    lang,
    aspect: arrangement.width / arrangement.height,
    slides: slides.map((slide) => ({
      ...shownWords(slide, parts),
      png: slide.png,
      description: slide.sentence ?? slide.subtitle,
    })),
  };
  return {
    name: `${overSteps(stemFor(series, order), steps)}.pptx`,
    blob: await writer.write(deck, control.signal),
    remark: remarkOn(series, steps, order),
  };
}

/** Each picture as a PNG and as an SVG, with a Beamer frame that shows the PNGs. */
export async function beamerZip(order: Order): Promise<Outcome> {
  const { parts, control } = order;
  const series = await subjectOf(order, "slide");
  if (typeof series === "string") return series;
  const steps = slideSteps(series, order.slides.stops);
  const { arrangement, scale, slides } = await drawSlides(series, steps, parts, order, svgOf);
  const stem = stemFor(series, order);
  const pathOf = (step: number, format: string): string =>
    `${format}/${atStep(stem, step, steps.at(-1))}.${format}`;
  const overlays = slides.map((slide) => ({ ...shownWords(slide, parts), path: pathOf(slide.step, "png") }));
  const frame = beamerDocument(overlays, Math.round(arrangement.wordsHeight * scale));
  const entries = [
    { path: `${stem}.tex`, read: () => latexFile(frame) },
    ...slides.map(({ step, png }) => ({ path: pathOf(step, "png"), read: () => png })),
    ...slides.map(({ step, kept }) => ({ path: pathOf(step, "svg"), read: () => kept })),
  ];
  return {
    name: `${overSteps(stem, steps)}.zip`,
    blob: await zipOf(entries, "application/zip", control.signal),
    remark: remarkOn(series, steps, order),
  };
}

async function gifFile(series: Subject, order: Order): Promise<Saved> {
  const { stops } = order.slides;
  const steps = filmSteps(series, stops);
  const film = (stops ? undefined : series.played) ?? filmOf(series, steps);
  return {
    name: `${overSteps(stemFor(series, order), steps)}.gif`,
    blob: await gifOf(film, order.parts, order),
    remark: remarkOn(series, steps, order),
  };
}

export async function stepsGif(order: Order): Promise<Outcome> {
  const series = await subjectOf(order, "film");
  return typeof series === "string" ? series : gifFile(series, order);
}

/** The whole search on the map, whatever is on show. */
export async function mapGif(order: Order): Promise<Outcome> {
  return gifFile(await searchOnMap(order, "film"), { ...order, slides: { of: "search", stops: undefined } });
}
