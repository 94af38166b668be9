import type { Board, Movement } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { type Lang, paragraph } from "../../i18n/table";
import { hasBlocks, hasOpenGoal, starOf } from "./blocks";
import { hasFlag } from "./maze";
import { isNumbered } from "./picture/looks";
import { hasRoomForDigits } from "./picture/terrain";
import { headingWords } from "./rule-words";
import { labelsOf, movementOf } from "./squares";

export function gridRule(board: Board, lang: Lang): string {
  const labels = labelsOf(board);
  const movements = new Set(
    labels.length > 0 ? labels.map((label) => movementOf(board, label)) : [board.movement],
  );
  const { rules } = commonWords[lang];
  const words = headingWords[lang];
  const sentence = (way: Movement): string => {
    if (way === "car" || way === "stride") return rules[way];
    if (hasBlocks(board)) return words.blocks[way];
    if (way === "glide") return rules.glide;
    if (way === "step") return rules[isNumbered(labels) ? "tiles" : way];
    // A sentence for each of many movements would push the board off a phone's screen.
    return movements.size > 2 ? words.chess : rules[way];
  };
  const aim = starOf(board) ? words.star : hasOpenGoal(board) && words.open;
  const flag = hasFlag(board) && words.flag;
  const costs = board.costs && words[hasRoomForDigits(board) ? "costs" : "dots"];
  return paragraph([...new Set([...movements].map(sentence)), flag || aim, costs], lang);
}
