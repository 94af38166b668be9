import { linkOf } from "../elements/linking";
import type { PuzzleElement } from "../elements/puzzle";
import type { Session } from "../elements/session";
import { exportWords } from "../i18n/export";
import type { Lang } from "../i18n/table";
import { solveBriefly } from "../model/brief-solve";
import { type Link, writeMoves } from "../model/link";
import { isProved, routeOf, withKnown } from "../model/routes";
import { isAuto } from "../model/solving";
import type { Control } from "../model/task";
import { titleOf } from "../render/heading";
import { standingOf } from "../render/standing";
import { summaryOf, verdictOf } from "../render/verdict";
import { gifOf } from "./gif";
import { pageOf } from "./page";
import { boardFigure, type Solution, stepName, stripFigure } from "./pictures";
import { searchPicture } from "./search";
import { pngOf, svgOf } from "./svg";

export const FORMATS = {
  board: ["svg", "png"],
  solution: ["svg", "png"],
  search: ["svg", "png"],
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
  readonly element: PuzzleElement;
  readonly session: Session;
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

/** The best solution known, found first if need be, or why there is none. */
async function solutionOf({ session, lang, control }: Order): Promise<Solution | string> {
  const { puzzle, options, solution, watched } = session;
  const { text, board } = puzzle;
  let standing = standingOf(solution, board, lang);
  let moves = watched.length === session.moves.length ? watched : session.moves;
  let solved = solution.route !== undefined;
  if (!standing) {
    const found = await solveBriefly(text, options, SECONDS, control);
    // Play may have worked on this board for longer.
    const answer = isAuto(options) ? withKnown(found, text, session.routes) : found;
    standing = verdictOf(answer, board, lang);
    moves = routeOf(answer)?.moves ?? [];
    solved = routeOf(answer) !== undefined;
  }
  const verdict = summaryOf(standing);
  const words = exportWords[lang];
  if (!solved) return words.none(`${verdict}${lang === "zh" ? "。" : ". "}${standing.detail}`);
  return moves.length === 0 ? words.already : { text, board, moves, verdict };
}

/** The page solves for itself, but may never find again a solution that is not proved. */
function linkWithBest(element: PuzzleElement, { routes, puzzle, options }: Session): Link {
  const link = linkOf(element);
  const best = routes.get(puzzle.text);
  if (link.keys.moves || !best || isProved(best) || !isAuto(options)) return link;
  return { ...link, keys: { ...link.keys, moves: writeMoves(puzzle.board.start, best.moves) } };
}

/** A file, or a sentence that says why it cannot be made. */
export async function fileOf(subject: Subject, format: string, order: Order): Promise<Blob | string> {
  const { element, session, lang, control, report } = order;
  const { board } = session.puzzle;
  const title = titleOf(board, lang);
  const image = format === "svg" ? svgOf : pngOf;
  if (subject === "board") return image(boardFigure(board, lang));
  if (subject === "search") return image(await searchPicture(session, lang, control));
  if (subject === "page") return pageOf(linkWithBest(element, session), title, lang);

  const solution = await solutionOf(order);
  if (typeof solution === "string") return solution;
  const { moves, verdict } = solution;
  if (subject === "moves") {
    const lines = [title, verdict, "", ...moves.map((_, made) => stepName(solution, made + 1, lang)), ""];
    return new Blob([lines.join("\n")], { type: "text/plain;charset=utf-8" });
  }
  if (moves.length > MOST_PICTURED) return exportWords[lang].tooLong(moves.length, MOST_PICTURED);
  if (subject === "solution") return image(stripFigure(solution, lang));
  return gifOf(solution, lang, control.signal, report);
}
