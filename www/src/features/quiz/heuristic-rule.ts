/** The rule for h, as a student is told it. */

import type { AnyBoard, Board, HeuristicName } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasGrid } from "../../kinds";
import { pieceCount, shapeOf } from "../../kinds/grid/blocks";
import { labelsOf } from "../../kinds/grid/squares";
import { boxRuleWords, type ruleWords, ruleWordsOn } from "./rule-words";

/** A sentence that a heuristic's rule needs on some puzzles only. */
export type Proviso = keyof typeof ruleWords.en.provisos;

/** What each heuristic that goes piece by piece makes of a piece with no goal of its own. No other needs a proviso. */
const SPARE_PROVISOS: Partial<Record<HeuristicName, Proviso>> = {
  misplaced: "spareCounts",
  distance: "spareLeaves",
  matching: "spareLeaves",
  manhattan: "spareShifts",
};

export function provisosOf(board: Board, heuristic: HeuristicName): Proviso[] {
  const spare = SPARE_PROVISOS[heuristic];
  if (!spare) return [];
  const labels = labelsOf(board);
  const goalsOf = (label: string): number => pieceCount(board, board.goal, label);
  const inSurplus = labels.filter((label) => pieceCount(board, board.start, label) > goalsOf(label));
  const provisos: Proviso[] = [];
  if (heuristic === "manhattan") {
    if (labels.some((label) => shapeOf(board, label).length > 1)) provisos.push("blockShift");
    if (board.costs) provisos.push("noCosts");
  }
  if (inSurplus.some((label) => goalsOf(label) === 0)) provisos.push(spare);
  if (inSurplus.some((label) => goalsOf(label) > 0))
    provisos.push(heuristic === "matching" ? "surplusLeaves" : "surplusRests");
  return provisos;
}

export function heuristicRule(board: AnyBoard, heuristic: HeuristicName, lang: Lang): string[] {
  const words = ruleWordsOn(board, lang);
  if (hasGrid(board) && board.rules) return [boxRuleWords[lang][heuristic] ?? words.heuristics[heuristic]];
  return [
    words.heuristics[heuristic],
    ...(hasGrid(board) ? provisosOf(board, heuristic) : []).map((name) => words.provisos[name]),
  ];
}
