import type { AnyBoard } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { boardRows } from "../../kinds/board-rows";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { Line } from "../../kinds/line";
import { type Film, HOLD_MS } from "../../ui/picture/picture";
import { type Solution, sizeAlone, stepName, underVerdict } from "./pictures";

/** The instants of a move that get a frame; the piece is at rest in the last. */
const PHASES = [0.13, 0.26, 0.39, 0.52, 0.65, 1];
const DELAY_MS = { moving: 50, resting: 500 };

/** A long route through a maze is shown in at most this many frames, with no rests. */
const MOST_HURRIED = 100;

/** Whether one piece makes every move, so that a long film can hurry and still be followed. */
export function isWalk(board: AnyBoard): boolean {
  return kindOf(board).showsRoutes || kindOf(board).notationOf(board) === "directions";
}

function isHurried({ board, moves }: Solution): boolean {
  return isWalk(board) && moves.length * PHASES.length > MOST_HURRIED;
}

function instantsOf(solution: Solution): number[] {
  const { moves } = solution;
  if (!isHurried(solution)) return [0, ...moves.flatMap((_, made) => PHASES.map((phase) => made + phase))];
  return Array.from({ length: MOST_HURRIED + 1 }, (_, frame) => (frame * moves.length) / MOST_HURRIED);
}

export function solutionFilm(solution: Solution, lang: Lang): Film {
  const { board, moves } = solution;
  const line = new Line(solution, moves);
  const goal =
    hasGrid(board) && kindOf(board).sidesOf(board).includes("goal")
      ? [{ picture: thumbnail(still(board, board.goal), ""), size: 140, caption: commonWords[lang].goal }]
      : [];
  const size = sizeAlone(board) ?? 360;
  return {
    instants: instantsOf(solution),
    // The start lacks the colours that mark a move.
    samples: [0, 0.5, moves.length],
    pictureAt(time) {
      const now = {
        picture: kindOf(board).pictures.line(board, { line, time }, "", lang),
        size,
        caption: stepName(solution, Math.ceil(time), lang),
      };
      return underVerdict(solution, boardRows([now, ...goal]), lang);
    },
    delayAt(time) {
      if (time % moves.length === 0) return HOLD_MS;
      return DELAY_MS[time % 1 > 0 || isHurried(solution) ? "moving" : "resting"];
    },
  };
}
