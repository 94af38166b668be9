import { linkOf } from "../elements/linking";
import type { PuzzleElement } from "../elements/puzzle";
import type { Session } from "../elements/session";
import { run } from "../engine/client";
import { exportWords } from "../i18n/export";
import type { Lang } from "../i18n/table";
import type { Control } from "../model/task";
import { titleOf } from "../render/heading";
import { verdictOf } from "../render/verdict";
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

/** The moves on show, found first if need be, or why there are none. */
async function solutionOf({ session, lang, control }: Order): Promise<Solution | string> {
  const { puzzle, options, solution, moves } = session;
  const shown = solution.value;
  const answer = shown ?? (await run("solve", { puzzle: puzzle.text, options }, control));
  const { headline, aside, detail } = verdictOf(answer, puzzle.board, lang);
  const verdict = [headline, aside].filter(Boolean).join(" · ");
  const words = exportWords[lang];
  if (answer.status !== "solved") return words.none(`${verdict}${lang === "zh" ? "。" : ". "}${detail}`);
  if (answer.length === 0) return words.already;
  return { text: puzzle.text, board: puzzle.board, moves: shown ? moves : answer.moves, verdict };
}

/** A file, or a sentence that says why it cannot be made. */
export async function fileOf(subject: Subject, format: string, order: Order): Promise<Blob | string> {
  const { element, session, lang, control, report } = order;
  const { board } = session.puzzle;
  const title = titleOf(board, lang);
  const image = format === "svg" ? svgOf : pngOf;
  if (subject === "board") return image(boardFigure(board, lang));
  if (subject === "search") return image(await searchPicture(session, lang, control));
  if (subject === "page") return pageOf(linkOf(element), title, lang);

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
