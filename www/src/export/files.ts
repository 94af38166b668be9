import type { Session } from "../elements/session";
import { exportWords } from "../i18n/export";
import type { Lang } from "../i18n/table";
import { solveBriefly } from "../model/brief-solve";
import { costOf } from "../model/costs";
import { Line } from "../model/line";
import { type Link, writeMoves } from "../model/link";
import { isProved, routeOf, withKnown } from "../model/routes";
import { isAuto } from "../model/solving";
import type { Move } from "../model/squares";
import type { Control } from "../model/task";
import { titleOf } from "../render/heading";
import { methodName } from "../render/method-name";
import { standingOf } from "../render/standing";
import { summaryOf, type Verdict, verdictOf } from "../render/verdict";
import { type Extent, linkOf } from "../state/linking";
import { solveChoice, solveMethod } from "../state/methods";
import { gifOf } from "./gif";
import { mapFigure, mapFilm } from "./map";
import { pageOf } from "./page";
import { boardFigure, byTiles, isOneRoute, type Solution, solutionFigure, stepName } from "./pictures";
import { searchOnMap, searchPicture } from "./search";
import { solutionFilm } from "./solution-film";
import { pngOf, svgOf } from "./svg";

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

/** Enough for every 15-puzzle. */
const MOST_PICTURED = 100;
/** How long an export waits for a proof, on a board that has not been solved yet. */
const SECONDS = 3;

export interface Order {
  readonly session: Session;
  /** For the offline page. The other files are of the board on show. */
  readonly extent: Extent;
  readonly lang: Lang;
  readonly control: Control;
  readonly report: (part: number) => void;
}

interface Finding {
  readonly standing: Verdict;
  readonly moves: readonly Move[] | undefined;
  readonly provisional: boolean;
}

/** Letters and digits alone are safe on every system, and in LaTeX. */
export function fileName(title: string, subject: Subject, format: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["puzzle"];
  return `${[...words.join("-")].slice(0, 50).join("")}-${subject}.${format}`;
}

/** What the session has to say of its board, or else what a brief search has. */
async function findingOf({ session, lang, control }: Order): Promise<Finding> {
  const { puzzle, state, view } = session;
  const { solution, moves, routes } = session.answer;
  const options = solveMethod(state);
  const watched = view.moves ?? moves;
  const standing = standingOf(solution, puzzle.board, lang);
  if (standing) {
    const best = costOf(puzzle.board, watched) === costOf(puzzle.board, moves) ? watched : moves;
    return { standing, moves: solution.route && best, provisional: solution.value?.status !== "solved" };
  }
  const found = await solveBriefly(puzzle.text, options, SECONDS, control);
  // Play may have worked on this board for longer.
  const answer = isAuto(options) ? withKnown(found, puzzle.text, routes) : found;
  const provisional = answer.status !== "solved";
  return { standing: verdictOf(answer, puzzle.board, lang), moves: routeOf(answer)?.moves, provisional };
}

/** The best solution known, found first if need be, or why there is none. */
async function solutionOf(order: Order): Promise<Solution | string> {
  const { text, board } = order.session.puzzle;
  const { standing, moves, provisional } = await findingOf(order);
  const verdict = summaryOf(standing);
  const words = exportWords[order.lang];
  if (!moves) return words.none(`${verdict}${order.lang === "zh" ? "。" : ". "}${standing.detail}`);
  return moves.length === 0 ? words.already : { text, board, moves, verdict, provisional };
}

/** An algorithm that a link asked for may give a long solution, so its picture says whose that is. */
function withMethod(solution: Solution, { session, lang }: Order): Solution {
  const method = solveMethod(session.state);
  if (isAuto(method)) return solution;
  const name = methodName(solveChoice(session.state), lang);
  return { ...solution, verdict: `${solution.verdict} · ${name}` };
}

/** The page solves for itself, but may never find again a solution that is not proved. */
function linkWithBest({ answer, puzzle, state }: Session, extent: Extent): Link {
  const link = linkOf(state, extent);
  const best = answer.routes.get(puzzle.text);
  if (link.keys.moves || !best || isProved(best) || !isAuto(solveMethod(state))) return link;
  return { ...link, keys: { ...link.keys, moves: writeMoves(puzzle.board.start, best.moves) } };
}

/** A file, or a sentence that says why it cannot be made. */
export async function fileOf(subject: Subject, format: string, order: Order): Promise<Blob | string> {
  const { session, lang, control, report } = order;
  const { board } = session.puzzle;
  const title = titleOf(board, lang);
  const image = format === "svg" ? svgOf : pngOf;
  if (subject === "board") return image(boardFigure(board, lang));
  if (subject === "search") {
    const picture = await searchPicture(session, lang, control);
    control.signal.throwIfAborted();
    return typeof picture === "string" ? picture : image(picture);
  }
  if (subject === "map") {
    const view = await searchOnMap(session, lang, control);
    if (typeof view === "string") return view;
    return format === "gif" ? gifOf(mapFilm(view), control.signal, report) : pngOf(mapFigure(view));
  }
  if (subject === "page") return pageOf(linkWithBest(session, order.extent), title, lang);

  const solution = await solutionOf(order);
  if (typeof solution === "string") return solution;
  const { moves, verdict, provisional } = solution;
  if (subject === "moves") {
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
  if (moves.length > MOST_PICTURED && !isOneRoute(solution))
    return exportWords[lang].tooLong(moves.length, MOST_PICTURED);
  const named = withMethod(solution, order);
  if (subject === "solution") return image(solutionFigure(named, lang));
  return gifOf(solutionFilm(named, lang), control.signal, report);
}
