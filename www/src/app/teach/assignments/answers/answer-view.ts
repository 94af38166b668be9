import type { TemplateResult } from "lit";
import { html } from "lit";
import { verdict } from "../../../../core/answer/verdict";
import type { AnyBoard } from "../../../../engine/types";
import type { Lang } from "../../../../i18n/table";
import { note } from "../../../../ui/status";
import { isAnswered } from "../format/answer";
import type { Posed } from "../format/hand-in";
import type { Explained } from "../marking/explanation";
import { assignmentWords } from "../words";
import { auditReview } from "./audit-review";
import { codeReview } from "./code-review";
import { questionLayout } from "./pictures";
import type { Reviewed, ReviewParts, Stepping } from "./review";
import { searchReview } from "./search-review";
import { solveReview } from "./solve-review";
import { nameOfQuestion } from "./statement";
import { verdictOn } from "./verdict";
import { verdictWords } from "./verdict-words";

function partsOf(reviewed: Reviewed, lang: Lang, stepping: Stepping | undefined): ReviewParts {
  const { ask } = reviewed.posed;
  if (ask.kind === "solve") return solveReview(reviewed, lang, stepping);
  if (ask.kind === "audit") return auditReview(reviewed, lang);
  return ask.kind === "heuristic" ? codeReview(reviewed, lang) : searchReview(reviewed, ask, lang);
}

export function questionHeading(posed: Posed, index: number, board: AnyBoard, lang: Lang): TemplateResult {
  const words = assignmentWords[lang];
  return html`<div class="question-heading">
    <h3>${words.question(index + 1)} <span class="muted">${words.marks(posed.marks)}</span></h3>
    <p>${nameOfQuestion(posed, board, lang)}</p>
  </div>`;
}

/** An answer with its mark, at its first mistake. */
export function markedView(marked: Explained, lang: Lang, stepping?: Stepping): TemplateResult {
  const { picture, body } = partsOf(marked, lang, stepping);
  return questionLayout(
    marked.puzzle.board,
    marked.posed.ask,
    picture,
    html`${verdict(verdictOn(marked, true, lang))}${body}`,
    lang,
  );
}

/** An answer as it was given, with nothing said of it. */
export function unmarkedView(reviewed: Reviewed, lang: Lang): TemplateResult {
  const { picture, body } = partsOf(reviewed, lang, undefined);
  const rest = isAnswered(reviewed.answer) ? body : note(verdictWords[lang].blank);
  return questionLayout(reviewed.puzzle.board, reviewed.posed.ask, picture, rest, lang);
}
