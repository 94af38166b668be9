import { mdiCancel, mdiCheckDecagram, mdiFlagCheckered, mdiHelpCircleOutline, mdiTimerSand } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Answer, Board } from "../engine/types";
import { answerWords } from "../i18n/answer";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { cellName } from "../model/squares";
import { icon } from "./controls";
import { squareNames } from "./looks";
import type { Mark } from "./scene";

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

type Impossible = Extract<Answer, { status: "impossible" }>;

function reasonOf({ reason, evidence }: Impossible, board: Board, lang: Lang): string {
  const words = answerWords[lang];
  if (reason === "exhausted") return words.exhausted(evidence.positions ?? 0);
  if (reason === "parity") {
    const [one = "", other = ""] = evidence.cells.map((cell) => cellName(board.start, cell));
    return words.parity(one, other);
  }
  return words[reason](
    squareNames(board, lang)(evidence.label ?? ""),
    evidence.start ?? 0,
    evidence.goal ?? 0,
  );
}

export function stopped(lowerBound: number, detail: string, lang: Lang): Verdict {
  const aside = lowerBound > 0 ? commonWords[lang].atLeast(lowerBound) : "";
  return { kind: "stopped", headline: answerWords[lang].stopped, aside, detail };
}

export function verdictOf(answer: Answer, board: Board, lang: Lang): Verdict {
  const words = answerWords[lang];
  if (answer.status === "limit") return stopped(answer.lowerBound, words.limits[answer.reason], lang);
  if (answer.status === "impossible") {
    return { kind: "impossible", headline: words.impossible, detail: reasonOf(answer, board, lang) };
  }
  if (answer.length === 0) return { kind: "already", headline: words.already, detail: words.alreadyDetail };
  const kind = answer.optimal ? "proved" : "unproved";
  const detail = words.effort(answer.stats.expanded, answer.stats.milliseconds);
  return { kind, headline: commonWords[lang].moves(answer.length), aside: words[kind], detail };
}

/** The cells that an impossible answer's reason is about. */
export function evidenceMarks(answer: Answer | undefined): Mark[] {
  return answer?.status === "impossible"
    ? answer.evidence.cells.map((cell) => ({ cell, kind: "wrong" }))
    : [];
}

export function verdict({ kind, headline, aside, detail }: Verdict): TemplateResult {
  return html`<div class="verdict ${kind}">
    ${icon(ICONS[kind])}
    <p class="headline"><strong>${headline}</strong> <span>${aside}</span></p>
    <p class="detail">${detail}</p>
  </div>`;
}
