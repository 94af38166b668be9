import { html, type TemplateResult } from "lit";
import { presets } from "../../../presets";
import type { Board, Movement } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { type Lang, paragraph } from "../../i18n/table";
import { hasBlocks, hasOpenGoal, starOf } from "./blocks";
import { hasFlag } from "./maze";
import { captionedThumbnail } from "./picture/board";
import { isNumbered } from "./picture/looks";
import { type Mark, still } from "./picture/scene";
import { hasRoomForDigits } from "./picture/terrain";
import { headingWords } from "./rule-words";
import { labelsOf, movementOf } from "./squares";

/** A preset's title is translated; anybody else's is shown as written. */
export function titleOf({ title }: Board, lang: Lang): string {
  return (
    presets.find((preset) => preset.title.en === title)?.title[lang] ?? (title || commonWords[lang].untitled)
  );
}

export function ruleOf(board: Board, lang: Lang): string {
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

/** The goal beside a board. A maze's is its flag, which is on the board itself. */
export function goalThumbnail(
  board: Board,
  lang: Lang,
  marks: readonly Mark[] = [],
): TemplateResult | undefined {
  if (hasFlag(board)) return undefined;
  return captionedThumbnail({ ...still(board, board.goal), marks }, commonWords[lang].goal);
}

/** The title and the rules, beside the goal, which is always in view. */
export function heading(board: Board, lang: Lang, picture = goalThumbnail(board, lang)): TemplateResult {
  return html`<div class="heading">
    ${picture}
    <div><p class="title">${titleOf(board, lang)}</p><p class="muted">${ruleOf(board, lang)}</p></div>
  </div>`;
}
