/** The greedy and the optimal pairing, played side by side. */

import { html, nothing, type TemplateResult } from "lit";
import type { Board, Pairing, Pairings } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import type { Lang } from "../../../i18n/table";
import { board, captionedThumbnail } from "../../../kinds/grid/picture/board";
import { moment, still } from "../../../kinds/grid/picture/scene";
import { moveName } from "../../../kinds/grid/squares";
import type { Line } from "../../../kinds/line";
import { searchWords } from "../../strategy/words";
import { withPairing } from "./pairing";

/** More trips than this would not fit on a line. */
const MOST_TERMS = 8;

/** Both pairings at one moment. */
export interface DuelMoment {
  readonly pairings: Pairings;
  readonly lines: Readonly<Record<keyof Pairings, Line>>;
  /** The moves made so far, which is not a whole number while a piece is moving. */
  readonly time: number;
}

/** "1 + 1 + 6 = ", to stand before the total. */
export function sumOfTrips({ trips }: Pairing): string {
  const isSum = trips.length > 1 && trips.length <= MOST_TERMS;
  return isSum ? `${trips.map(({ length }) => length).join(" + ")} = ` : "";
}

export function isShortest({ moves }: Pairing, { optimal }: Pairings): boolean {
  return moves.length === optimal.moves.length;
}

function colourOf(side: keyof Pairings, pairings: Pairings): string {
  return isShortest(pairings[side], pairings) ? "closer" : "level";
}

export function duelSentence(
  { start }: Board,
  { greedy, optimal }: Pairings,
  step: number,
  lang: Lang,
): string {
  const words = searchWords[lang];
  const move = optimal.moves[step - 1];
  if (step === 0 || step === greedy.moves.length)
    return words.pairings(greedy.moves.length, optimal.moves.length);
  if (!move) return words.arrived(step);
  const name = moveName(start, move);
  return optimal.relays.includes(step - 1) ? words.takesOver(name) : words.travels(name);
}

export function pairingBoard(
  played: Board,
  { pairings, lines, time }: DuelMoment,
  side: keyof Pairings,
  lang: Lang,
): TemplateResult {
  const pairing = pairings[side];
  const scene = moment(played, lines[side], Math.min(time, pairing.moves.length));
  return board(
    withPairing(scene, pairing, time, colourOf(side, pairings), lang),
    searchWords[lang][side],
    lang,
  );
}

/** An impossible puzzle has no pairings, and then only its goal is shown. */
export function duelBoards(played: Board, duel: DuelMoment | undefined, lang: Lang): TemplateResult {
  const half = (now: DuelMoment, side: keyof Pairings): TemplateResult => {
    const pairing = now.pairings[side];
    return html`<div>
      <p class="caption">${searchWords[lang][side]}
        <span class="total ${colourOf(side, now.pairings)}">${sumOfTrips(pairing)}${pairing.moves.length}</span></p>
      ${pairingBoard(played, now, side, lang)}
    </div>`;
  };
  return html`<div class="duel">
    ${duel ? [half(duel, "greedy"), half(duel, "optimal")] : nothing}
    ${captionedThumbnail(still(played, played.goal), commonWords[lang].goal)}
  </div>`;
}
