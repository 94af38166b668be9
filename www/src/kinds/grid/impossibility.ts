/** Why a board has no solution, in words and as marks on its grids. */

import type { Answer, Board } from "../../engine/types";
import { answerWords } from "../../i18n/answer";
import { type Lang, list } from "../../i18n/table";
import { cover, shapeOf } from "./blocks";
import { BOX, DOT } from "./level";
import { levelWords } from "./level-words";
import { squareNames } from "./picture/looks";
import type { Mark } from "./picture/scene";
import { at, type Cell, cellName, cellsOf, countOf, EMPTY } from "./squares";

type Impossible = Extract<Answer, { status: "impossible" }>;

/** Unequal counts come first, since making room would not mend them. */
function isFull({ reason }: Impossible, board: Board): boolean {
  return reason !== "counts" && !board.rules && countOf(board.start, EMPTY) === 0;
}

export function reasonOf(answer: Impossible, board: Board, lang: Lang): string {
  const words = answerWords[lang];
  const { reason, evidence } = answer;
  const nameOf = squareNames(board, lang);
  if (evidence.deadlock) {
    const [cell = [0, 0]] = evidence.cells;
    return levelWords[lang].deadlocks[evidence.deadlock](
      nameOf(board.rules === "dots" ? DOT : BOX),
      cellName(board.start, cell),
    );
  }
  // The solver drops lost positions as it meets them, so its count is not that of all the positions.
  if (board.rules) return levelWords[lang].exhausted;
  if (isFull(answer, board)) return words.full;
  if (reason === "parity") {
    const [one = "", other = ""] = evidence.cells.map((cell) => cellName(board.start, cell));
    return words.parity(one, other);
  }
  if (evidence.label === EMPTY) return words.tooFewEmpty(evidence.start ?? 0, evidence.goal ?? 0);
  if (reason === "counts" || reason === "regions")
    return words[reason](nameOf(evidence.label ?? ""), evidence.start ?? 0, evidence.goal ?? 0);

  const { cells, others, positions = 0, from = "start" } = evidence;
  if (!others) return positions === 1 ? words.stuck[from] : words.exhausted[from](positions);
  const pieces = cells.map((cell) =>
    words.pieceOn(nameOf(at(board.start, cell)), cellName(board.start, cell)),
  );
  return words[others](list(pieces, lang), pieces.length);
}

function marked(cells: readonly Cell[]): Mark[] {
  return cells.map((cell) => ({ cell, kind: "wrong" }));
}

/** A tile hides nearly all of its square, so a piece gets a badge as well. */
function flagged(cells: readonly Cell[]): Mark[] {
  return marked(cells).map((mark) => ({ ...mark, badge: { text: "!", kind: "wrong" } }));
}

/** The cells of each grid that an impossible answer's reason is about. */
export function evidenceMarks(answer: Answer | undefined, board: Board): Record<"start" | "goal", Mark[]> {
  if (answer?.status !== "impossible" || isFull(answer, board)) return { start: [], goal: [] };
  const { cells, others, label = EMPTY } = answer.evidence;
  if (answer.evidence.deadlock) return { start: flagged(cells), goal: [] };
  if (!others) {
    const covered = cells.flatMap((first) => cover(shapeOf(board, label), first));
    const marks = marked([...new Map(covered.map((cell) => [`${cell}`, cell])).values()]);
    return { start: marks, goal: marks };
  }
  // A reason about pieces is about where they stand, and where they would have to end.
  const labels = cells.map((cell) => at(board.start, cell));
  const homes = cellsOf(board.goal).filter((cell) => labels.includes(at(board.goal, cell)));
  return { start: flagged(cells), goal: flagged(homes) };
}
