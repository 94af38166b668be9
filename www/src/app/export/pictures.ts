import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { ruleOf, titleOf } from "../../kinds/grid/heading";
import { Line, type Puzzle } from "../../kinds/grid/line";
import { moment, still, trailOf } from "../../kinds/grid/picture/scene";
import { type Move, moveName } from "../../kinds/grid/squares";
import {
  boardDrawing,
  captioned,
  column,
  inRows,
  MAZE_SIZE,
  type Picture,
  row,
  titled,
} from "../../ui/picture/drawing";
import { exportWords } from "../../ui/picture/words";
import { pngOf } from "./svg";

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
    .map((side) =>
      captioned(
        { ...still(board, board[side]), coordinates: true },
        kindOf(board).namesPositions ? MAZE_SIZE : 320,
        commonWords[lang][side],
      ),
    );
  return titled(titleOf(board, lang), ruleOf(board, lang), row(sides, 32), lang);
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

export function solutionPicture(solution: Solution, lang: Lang): Picture {
  if (!isOneRoute(solution)) return stripPicture(solution, lang);
  const { board, moves, verdict } = solution;
  const scene = { ...still(board, board.start), trails: trailOf(board, moves, "made"), coordinates: true };
  return titled(titleOf(board, lang), verdict, boardDrawing(scene, MAZE_SIZE), lang);
}

function stripPicture(solution: Solution, lang: Lang): Picture {
  const { board, moves, verdict } = solution;
  const line = new Line(solution, moves);
  const stills = Array.from({ length: moves.length + 1 }, (_, step) =>
    captioned(moment(board, line, step), 220, stepName(solution, step, lang)),
  );
  const across = Math.max(4, Math.ceil(Math.sqrt(stills.length * 1.3)));
  const rows = inRows(stills, across, 18);
  return titled(titleOf(board, lang), verdict, column(rows, 16), lang);
}
