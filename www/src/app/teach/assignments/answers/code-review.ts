import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { exhibitOf } from "../../../../features/audit/findings";
import { auditWords } from "../../../../features/audit/words";
import type { Lang } from "../../../../i18n/table";
import { thumbnail } from "../../../../kinds/grid/picture/board";
import { isAnswered } from "../format/answer";
import { FLAWS } from "../marking/audit";
import type { Mistake } from "../marking/outcome";
import { startPicture } from "./pictures";
import type { Reviewed, ReviewParts } from "./review";

/** The code with its lines numbered, and the line of an error picked out. */
function listing(source: string, mistake: Mistake | undefined): TemplateResult {
  const wrong = mistake?.is === "failed" ? mistake.message.line : null;
  const lines = source.trimEnd().split(/\r\n?|\n/);
  return html`<ol class="listing">${lines.map((text, index) => html`<li>${index + 1 === wrong ? html`<mark>${text}</mark>` : text}</li>`)}</ol>`;
}

/** A function that is refuted is shown beside its counterexample, in place of the start. */
export function codeReview({ puzzle, answer, mistake, judgement }: Reviewed, lang: Lang): ReviewParts {
  const example =
    mistake?.is === "refuted" && judgement?.status === "judged" && judgement.audit[FLAWS[mistake.claim]];
  const exhibit = example && exhibitOf(example, lang);
  return {
    picture: exhibit
      ? html`<figure>${thumbnail(exhibit.scene, auditWords[lang].counterexample)}<figcaption>${exhibit.text}</figcaption></figure>`
      : startPicture(puzzle.board, false, lang),
    body: answer?.kind === "heuristic" && isAnswered(answer) ? listing(answer.source, mistake) : nothing,
  };
}
