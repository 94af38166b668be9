import { solveMethod } from "../../core/answer/method";
import { isProved } from "../../core/answer/routes";
import { isSecret } from "../../core/answer/secrecy";
import { secrecyWords } from "../../core/answer/secrecy-words";
import { isAuto } from "../../core/answer/solving";
import { type Link, writeMoves } from "../../core/link";
import type { Session } from "../../element/session";
import type { Control } from "../../engine/task";
import { mapFilm, mapPicture } from "../../features/map/export";
import type { Lang } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import { titleOf } from "../../kinds/heading";
import { Line } from "../../kinds/line";
import { exportWords } from "../../ui/picture/words";
import { type Extent, linkOf } from "../address/writing";
import { finderOf, solutionOf, withMethod } from "./best-solution";
import { gifOf } from "./gif";
import { pageOf } from "./page";
import { boardPicture, byTiles, picturesNeeded, type Solution, solutionPicture, stepName } from "./pictures";
import { pngOf } from "./raster";
import { searchOnMap, searchPicture } from "./search";
import { isWalk, solutionFilm } from "./solution-film";
import { svgOf } from "./svg/file";

export const FORMATS = {
  board: ["svg", "png"],
  solution: ["svg", "png"],
  search: ["svg", "png"],
  map: ["png", "gif"],
  animation: ["gif"],
  moves: ["txt"],
  page: ["html"],
} as const;

export type Subject = keyof typeof FORMATS;

/** The files that say nothing of the answer. An offline page keeps a challenge hidden, as a link does. */
const SAFE_FOR_CHALLENGES: readonly Subject[] = ["board", "page"];

/** Enough for every 15-puzzle. */
const MOST_PICTURED = 100;

export interface Order {
  readonly session: Session;
  /** For the offline page. The other files are of the board on show. */
  readonly extent: Extent;
  readonly lang: Lang;
  readonly control: Control;
  readonly report: (part: number) => void;
}

/** Letters and digits alone are safe on every system, and in LaTeX. */
export function fileName(title: string, subject: Subject, format: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["puzzle"];
  return `${[...words.join("-")].slice(0, 50).join("")}-${subject}.${format}`;
}

/** The page solves for itself, but may never find again a solution that is not proved. */
function linkWithBest({ answer, puzzle, state }: Session, extent: Extent): Link {
  const link = linkOf(state, extent);
  const best = answer.routes.get(puzzle.text);
  const { board } = puzzle;
  if (
    !hasGrid(board) ||
    link.keys.moves ||
    isSecret(state) ||
    !best ||
    isProved(best) ||
    !isAuto(solveMethod(state))
  )
    return link;
  return { ...link, keys: { ...link.keys, moves: writeMoves(board.start, best.moves) } };
}

function moveList(solution: Solution, title: string, lang: Lang): Blob {
  const { moves, verdict, provisional } = solution;
  // Check moves knows a report by a heading line that ends as a verdict does, as this one must.
  const caveat = provisional ? [exportWords[lang].bestKnown] : [];
  const tiles = byTiles(new Line(solution, moves), lang);
  const lines = [
    title,
    verdict,
    ...caveat,
    "",
    ...moves.map((_, made) => stepName(solution, made + 1, lang)),
    ...(tiles ? ["", tiles] : []),
    "",
  ];
  return new Blob([lines.join("\n")], { type: "text/plain;charset=utf-8" });
}

/** A file, or a sentence that says why it cannot be made. */
export async function fileOf(subject: Subject, format: string, order: Order): Promise<Blob | string> {
  const { session, lang, control, report } = order;
  const { board } = session.puzzle;
  const title = titleOf(board, lang);
  const image = format === "svg" ? svgOf : pngOf;
  if (isSecret(session.state) && !SAFE_FOR_CHALLENGES.includes(subject)) return secrecyWords[lang].noExport;
  if (subject === "board") return image(boardPicture(board, lang));
  if (subject === "search") {
    const picture = await searchPicture(session, lang, control);
    control.signal.throwIfAborted();
    return typeof picture === "string" ? picture : image(picture);
  }
  if (subject === "map") {
    const view = await searchOnMap(session, lang, control);

    return format === "gif" ? gifOf(mapFilm(view), control.signal, report) : pngOf(mapPicture(view));
  }
  if (subject === "page") return pageOf(linkWithBest(session, order.extent), title, lang);

  const solution = await solutionOf(order);
  if (typeof solution === "string") return solution;
  if (subject === "moves")
    return moveList(solution, [title, finderOf(order)].filter(Boolean).join(" · "), lang);
  const { moves } = solution;
  const isBrief = subject === "animation" ? isWalk(board) : picturesNeeded(solution, lang) <= MOST_PICTURED;
  if (moves.length > MOST_PICTURED && !isBrief) return exportWords[lang].tooLong(moves.length, MOST_PICTURED);
  const named = withMethod(solution, order);
  if (subject === "solution") return image(solutionPicture(named, lang));
  return gifOf(solutionFilm(named, lang), control.signal, report);
}
