import { html, type TemplateResult } from "lit";
import type { Lang } from "../../../i18n/table";
import { thumbnail } from "../../../kinds/grid/picture/board";
import { still } from "../../../kinds/grid/picture/scene";
import type { Puzzle } from "../../../kinds/line";
import { boardAt, distanceOf, type Space } from "../space";
import { mapWordsOn } from "../words";

/** How far a dot is from each end, as far as that is known. */
export function placeOf(
  { board }: Puzzle,
  { whole, trees, depths }: Space,
  dot: number,
  lang: Lang,
): string[] {
  const words = mapWordsOn(board, lang);
  const isFromStart = trees[dot] === 0;
  if (!whole) return [words.depth(depths[dot] ?? 0, isFromStart)];
  const distance = distanceOf(whole, dot);
  return [
    isFromStart ? words.fromStart(depths[dot] ?? 0) : words.notFromStart,
    distance === undefined ? words.noWay : words.toGoal(distance),
  ];
}

/** A dot, opened into its board. */
export function dotCard(puzzle: Puzzle, space: Space, dot: number, name: string, lang: Lang): TemplateResult {
  const board = boardAt(puzzle.text, space, dot);
  return html`<div class="dot-card">
    ${thumbnail(still(board, board.start), name)}
    <p><strong>${name}</strong>${placeOf(puzzle, space, dot, lang).map((line) => html`<span>${line}</span>`)}</p>
  </div>`;
}
