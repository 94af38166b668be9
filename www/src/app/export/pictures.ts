import type { TemplateResult } from "lit";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { ruleOf, titleOf } from "../../kinds/grid/heading";
import { Line, type Puzzle } from "../../kinds/grid/line";
import { boardRows, MAZE_SIZE } from "../../kinds/grid/picture/board-rows";
import { moment, still, trailOf } from "../../kinds/grid/picture/scene";
import { type Move, moveName } from "../../kinds/grid/squares";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { pngOf } from "./raster";

export interface Solution extends Puzzle {
  readonly moves: readonly Move[];
  /** Its length, and whether that is proved shortest. */
  readonly verdict: string;
  /** Whether the search stopped, or is still going, short of a proof. */
  readonly provisional: boolean;
}

export function boardPicture(board: Board, lang: Lang): Picture {
  const sides = kindOf(board)
    .sidesOf(board)
    .map((side) => ({
      scene: { ...still(board, board[side]), coordinates: true },
      size: kindOf(board).namesPositions ? MAZE_SIZE : 320,
      caption: commonWords[lang][side],
    }));
  const body = boardRows(sides, lang);
  return { title: titleOf(board, lang), subtitle: ruleOf(board, lang), body, width: "content", lang };
}

export function boardPng(board: Board, lang: Lang): Promise<Blob> {
  return pngOf(boardPicture(board, lang));
}

/** "3. a3–c2", or the start's name before the first move. */
export function stepName({ board, moves }: Solution, step: number, lang: Lang): string {
  const move = moves[step - 1];
  return move ? `${step}. ${moveName(board.start, move)}` : commonWords[lang].start;
}

/** A solution by its tiles' numbers, where those are enough to name its moves. */
export function byTiles(line: Line, lang: Lang): string | undefined {
  const tiles = (): string => line.moves.map((_, index) => line.mover(index)).join(" ");
  return line.isNumbered ? exportWords[lang].tiles(tiles()) : undefined;
}

/** Whether one picture with a line on it shows a solution of any length. */
export function isOneRoute({ board, moves }: Solution): boolean {
  return trailOf(board, moves, "made").length > 0;
}

/** A body under the puzzle's title and the solution's verdict. */
export function underVerdict({ board, verdict }: Solution, body: TemplateResult, lang: Lang): Picture {
  return { title: titleOf(board, lang), subtitle: verdict, body, width: "content", lang };
}

function route({ board, moves }: Solution, lang: Lang): TemplateResult {
  const scene = { ...still(board, board.start), trails: trailOf(board, moves, "made"), coordinates: true };
  return boardRows([{ scene, size: MAZE_SIZE }], lang);
}

function strip(solution: Solution, lang: Lang): TemplateResult {
  const { board, moves } = solution;
  const line = new Line(solution, moves);
  const steps = Array.from({ length: moves.length + 1 }, (_, step) => ({
    scene: moment(board, line, step),
    size: 220,
    caption: stepName(solution, step, lang),
  }));
  return boardRows(steps, lang, Math.max(4, Math.ceil(Math.sqrt(steps.length * 1.3))));
}

export function solutionPicture(solution: Solution, lang: Lang): Picture {
  return underVerdict(solution, isOneRoute(solution) ? route(solution, lang) : strip(solution, lang), lang);
}
