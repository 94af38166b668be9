import type { TemplateResult } from "lit";
import type { AnyBoard } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { boardRows, MAZE_SIZE } from "../../kinds/board-rows";
import { hasManyCells } from "../../kinds/grid/maze";
import type { Move } from "../../kinds/grid/squares";
import { givenTitle, ruleOf } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import { Line } from "../../kinds/line";
import { nameOfMove } from "../../kinds/moves";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { draw } from "./drawn";
import { ALL_PARTS } from "./parts";
import { pngOf } from "./raster";

export interface Solution extends Puzzle {
  readonly moves: readonly Move[];
  /** Its length, and whether that is proved shortest. */
  readonly verdict: string;
  /** Whether the search stopped, or is still going, short of a proof. */
  readonly provisional: boolean;
}

/** The size of a puzzle that fills a picture by itself, having more cells than a board. */
export function sizeAlone(board: AnyBoard): number | undefined {
  return !hasGrid(board) || hasManyCells(board) ? MAZE_SIZE : undefined;
}

export function boardPicture(board: AnyBoard, lang: Lang): Picture {
  const kind = kindOf(board);
  const sides = kind.sidesOf(board).map((side) => ({
    picture: kind.pictures.side(board, side, "", lang),
    size: sizeAlone(board) ?? 320,
    caption: kind.sidesOf(board).length > 1 ? commonWords[lang][side] : undefined,
  }));
  return {
    title: givenTitle(board, lang),
    subtitle: ruleOf(board, lang),
    body: boardRows(sides),
    width: "content",
    lang,
  };
}

export async function boardPng(board: AnyBoard, lang: Lang): Promise<Blob> {
  return pngOf(await draw(boardPicture(board, lang), ALL_PARTS));
}

/** "3. a3–c2", or the start's name before the first move. */
export function stepName({ board, moves }: Solution, step: number, lang: Lang): string {
  const move = moves[step - 1];
  return move ? `${step}. ${nameOfMove(board, move)}` : commonWords[lang].start;
}

/** A solution by its tiles' numbers, where those are enough to name its moves. */
export function byTiles(line: Line, lang: Lang): string | undefined {
  const tiles = (): string => line.moves.map((_, index) => line.mover(index)).join(" ");
  return line.isNumbered ? exportWords[lang].tiles(tiles()) : undefined;
}

/** How many pictures follow the start. One with a line on it shows a walk of any length. */
export function picturesNeeded(solution: Solution, lang: Lang): number {
  return route(solution, lang)
    ? 1
    : kindOf(solution.board).landmarksOf(new Line(solution, solution.moves)).length - 1;
}

/** A body under the puzzle's title and the solution's verdict. */
export function underVerdict({ board, verdict }: Solution, body: TemplateResult, lang: Lang): Picture {
  return { title: givenTitle(board, lang), subtitle: verdict, body, width: "content", lang };
}

function route(solution: Solution, lang: Lang): TemplateResult | undefined {
  const { board, moves } = solution;
  const picture = kindOf(board).pictures.route(board, new Line(solution, moves), lang);
  return picture && boardRows([{ picture, size: MAZE_SIZE }]);
}

function strip(solution: Solution, lang: Lang): TemplateResult {
  const { board, moves } = solution;
  const line = new Line(solution, moves);
  const steps = kindOf(board)
    .landmarksOf(line)
    .map((time) => ({
      picture: kindOf(board).pictures.line(board, { line, time }, "", lang),
      size: 220,
      caption: stepName(solution, time, lang),
    }));
  return boardRows(steps, Math.max(4, Math.ceil(Math.sqrt(steps.length * 1.3))));
}

export function solutionPicture(solution: Solution, lang: Lang): Picture {
  return underVerdict(solution, route(solution, lang) ?? strip(solution, lang), lang);
}
