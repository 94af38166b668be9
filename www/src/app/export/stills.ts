import { innermost } from "../../core/slot";
import { THE_END } from "../../engine/steps";
import { labOf } from "../../features/search/state";
import type { Picture } from "../../ui/picture/picture";
import { isPictured } from "../../ui/picture/pictured";
import { exportWords } from "../../ui/picture/words";
import { solutionOf, withMethod } from "./best-solution";
import { draw } from "./drawn";
import { atStep, stemOf } from "./names";
import type { Order, Outcome, Saved } from "./order";
import { boardPicture, picturesNeeded, solutionPicture } from "./pictures";
import { pngOf } from "./raster";
import type { NamedSeries } from "./search";
import { searchOnMap, searchSeries, showsMap, stepOnShow } from "./search";
import { svgOf } from "./svg/file";

/** The files that hold one picture. */

export type ImageFormat = "svg" | "png";

/** Enough for every 15-puzzle. */
const MOST_PICTURED = 100;

async function saved(
  picture: Picture,
  subject: string,
  format: ImageFormat,
  { parts, control }: Order,
): Promise<Saved> {
  const drawn = await draw(picture, parts, control.signal);
  return {
    name: `${atStep(stemOf(picture.title, subject), picture.step)}.${format}`,
    blob: format === "svg" ? svgOf(drawn) : await pngOf(drawn),
  };
}

async function savedAt(series: NamedSeries, step: number, format: ImageFormat, order: Order): Promise<Saved> {
  return saved(await series.pictureAt(Math.min(step, series.last)), series.name, format, order);
}

export function boardImage(format: ImageFormat, order: Order): Promise<Outcome> {
  return saved(boardPicture(order.session.puzzle.board, order.lang), "board", format, order);
}

export async function solutionImage(format: ImageFormat, order: Order): Promise<Outcome> {
  const { lang } = order;
  const solution = await solutionOf(order);
  if (typeof solution === "string") return solution;
  if (picturesNeeded(solution, lang) > MOST_PICTURED)
    return exportWords[lang].tooLong(solution.moves.length, MOST_PICTURED);
  return saved(solutionPicture(withMethod(solution, order), lang), "solution", format, order);
}

/** What Search has on show or, from another tab, the search that it would show, run as far as it gets. */
export async function searchImage(format: ImageFormat, order: Order): Promise<Outcome> {
  const { session, lang, control } = order;
  const view = innermost(session.view);
  if (isPictured(view))
    return saved(await view.picture(lang, control), labOf(session.state) ?? "search", format, order);
  const step = stepOnShow(session.state);
  const series = await searchSeries(order, [step], "poster");
  return typeof series === "string" ? series : savedAt(series, step, format, order);
}

/** The map at the step on show there, and from anywhere else at the end of the search. */
export async function mapImage(order: Order): Promise<Outcome> {
  const step = showsMap(order.session) ? stepOnShow(order.session.state) : THE_END;
  return savedAt(await searchOnMap(order, "poster"), step, "png", order);
}
