import { mdiCancel, mdiCheckDecagram, mdiFlagCheckered, mdiHelpCircleOutline, mdiTimerSand } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Answer, AnyBoard } from "../../engine/types";
import { answerWords, answerWordsOn } from "../../i18n/answer";
import { commonWordsOn } from "../../i18n/common";
import { type Lang, punctuation } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import type { Move } from "../../kinds/grid/squares";
import { costOf } from "../../kinds/moves";
import { icon } from "../../ui/controls";
import { type Route, routeOf } from "./routes";

const ICONS = {
  already: mdiFlagCheckered,
  proved: mdiCheckDecagram,
  unproved: mdiHelpCircleOutline,
  impossible: mdiCancel,
  stopped: mdiTimerSand,
};

/** An outcome in words. Each kind has its own icon and colour, so that no two can be mistaken. */
export interface Verdict {
  readonly kind: keyof typeof ICONS;
  readonly headline: string;
  readonly aside?: string;
  readonly detail: string;
}

/** "9 moves" or, on a board with costs, "cost 14, in 9 moves". A path in a graph is counted in edges. */
export function amountOf(board: AnyBoard, moves: readonly Move[], lang: Lang): string {
  const { amount, pathAmount } = commonWordsOn(board, lang);
  return (hasGrid(board) ? amount : pathAmount)(moves.length, costOf(board, moves));
}

export function stopped(lowerBound: number, detail: string, board: AnyBoard, lang: Lang): Verdict {
  const { atLeast, pathAtLeast } = commonWordsOn(board, lang);
  const aside = lowerBound > 0 ? (hasGrid(board) ? atLeast : pathAtLeast)(lowerBound) : "";
  return { kind: "stopped", headline: answerWords[lang].stopped, aside, detail };
}

/** A solution that the search has not been able to prove, with the bound that it has proved. */
export function notYetProved(
  { moves, lowerBound }: Route,
  detail: string,
  board: AnyBoard,
  lang: Lang,
): Verdict {
  const aside = answerWordsOn(board, lang).notYet(lowerBound);
  return { kind: "unproved", headline: amountOf(board, moves, lang), aside, detail };
}

/** How much searching a solution took or, if it took none, where it came from. */
function effortOf({ algorithm, stats }: Answer, board: AnyBoard, lang: Lang): string {
  const { effort, expanded, unsearched } = answerWords[lang];
  if (stats.expanded > 0)
    return effort(expanded[hasGrid(board) ? "position" : "node"](stats.expanded), stats.milliseconds);
  const isTold = algorithm === "atlas" || algorithm === "matching" || algorithm === "greedy-pairing";
  return unsearched[isTold ? algorithm : "bound"];
}

export function verdictOf(answer: Answer, board: AnyBoard, lang: Lang): Verdict {
  const words = answerWordsOn(board, lang);
  if (answer.status === "limit") {
    const best = routeOf(answer);
    if (best) return notYetProved(best, words.rests[answer.reason], board, lang);
    return stopped(answer.lowerBound, words.limits[answer.reason], board, lang);
  }
  if (answer.status === "impossible") {
    return {
      kind: "impossible",
      headline: words.impossible,
      detail: kindOf(board).reasonOf(board, answer, lang),
    };
  }
  if (answer.length === 0) return { kind: "already", headline: words.already, detail: words.alreadyDetail };
  const kind = answer.optimal ? "proved" : "unproved";
  const pushes = answer.pushes === undefined ? "" : `${words.pushes(answer.pushes)} · `;
  const detail = pushes + effortOf(answer, board, lang);
  return { kind, headline: amountOf(board, answer.moves, lang), aside: words[kind], detail };
}

/** A verdict without its detail, as one line. */
export function summaryOf({ headline, aside }: Verdict): string {
  return [headline, aside].filter(Boolean).join(" · ");
}

/** A verdict as one line, with the reason if the puzzle is impossible. */
export function captionOf(told: Verdict, lang: Lang): string {
  const { stop } = punctuation[lang];
  return told.kind === "impossible" ? `${told.headline}${stop}${told.detail}` : summaryOf(told);
}

/** The whole of a verdict, for a screen reader. */
export function spoken({ headline, aside, detail }: Verdict): string {
  return [headline, aside, detail].filter(Boolean).join(". ");
}

export function verdict({ kind, headline, aside, detail }: Verdict): TemplateResult {
  return html`<div class="verdict ${kind}">
    ${icon(ICONS[kind])}
    <p class="headline"><strong>${headline}</strong> <span>${aside}</span></p>
    <p class="detail">${detail}</p>
  </div>`;
}
