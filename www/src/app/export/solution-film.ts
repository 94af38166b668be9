import type { AnyBoard } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { boardRows } from "../../kinds/board-rows";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { Line } from "../../kinds/line";
import { describeMove } from "../../kinds/moves";
import type { Series } from "../../ui/picture/picture";
import type { Film } from "./film";
import { HOLD_MS } from "./film";
import { type Solution, sizeAlone, underVerdict } from "./pictures";

/** The instants of a move that get a frame; the piece is at rest in the last. */
const PHASES = [0.13, 0.26, 0.39, 0.52, 0.65, 1];
const DELAY_MS = { moving: 50, resting: 500 };

/** A long route through a maze is shown in at most this many frames, with no rests. */
const MOST_HURRIED = 100;

/** Any other solution is too long to watch, if it has more moves than this. */
const MOST_PLAYED = 100;

/** Whether one piece makes every move, so that a long film can hurry and still be followed. */
function isWalk(board: AnyBoard): boolean {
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

/** Its `pictureAt` also takes a time between two steps, when a move is under way. */
export function solutionSeries(solution: Solution, lang: Lang): Series {
  const { board, moves } = solution;
  const line = new Line(solution, moves);
  const goal =
    hasGrid(board) && kindOf(board).sidesOf(board).includes("goal")
      ? [{ picture: thumbnail(still(board, board.goal), ""), size: 140, caption: commonWords[lang].goal }]
      : [];
  const size = sizeAlone(board) ?? 360;
  return {
    last: moves.length,
    hasEnded: true,
    pictureAt(time) {
      const now = { picture: kindOf(board).pictures.line(board, { line, time }, "", lang), size };
      const step = Math.ceil(time);
      const move = moves[step - 1];
      const sentence = move ? describeMove(board, move, step, moves.length, lang) : commonWords[lang].start;
      return { ...underVerdict(solution, boardRows([now, ...goal]), lang), sentence, step };
    },
  };
}

/** The pieces on their way, unless there are too many moves to watch. */
export function solutionFilm(solution: Solution, lang: Lang): Film | undefined {
  const { board, moves } = solution;
  if (moves.length > MOST_PLAYED && !isWalk(board)) return undefined;
  const instants = instantsOf(solution);
  return {
    instants,
    keyInstants: isHurried(solution) ? instants : instants.filter(Number.isInteger),
    // The start lacks the colours that mark a move.
    samples: [0, 0.5, moves.length],
    pictureAt: solutionSeries(solution, lang).pictureAt,
    delayAt(time) {
      if (time % moves.length === 0) return HOLD_MS;
      return DELAY_MS[time % 1 > 0 || isHurried(solution) ? "moving" : "resting"];
    },
  };
}
