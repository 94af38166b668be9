import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import type { Audit } from "../../../../engine/types";
import { assuranceOf, exhibitOf } from "../../../../features/audit/findings";
import { flawsTold } from "../../../../features/audit/graph-finding";
import { auditWords } from "../../../../features/audit/words";
import type { Lang } from "../../../../i18n/table";
import { paragraph } from "../../../../i18n/table";
import { thumbnail } from "../../../../kinds/grid/picture/board";
import { hasGrid } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";
import type { Content } from "../../../../ui/controls";
import type { AuditKey } from "../../questions/key";
import type { ClaimName } from "../format/answer";
import { asAudit, CLAIMS } from "../format/answer";
import { FLAWS, holds } from "../marking/audit";
import { assignmentWords } from "../words";
import { startPicture } from "./pictures";
import type { Reviewed, ReviewParts } from "./review";
import { labelled, withMistake } from "./review";
import { showsEstimates } from "./statement";

/** Why a claim holds, or every flaw that refutes it. A grid has one flaw, with its picture. */
function finding(
  { board }: Puzzle,
  { audit, heuristic }: AuditKey,
  claim: ClaimName,
  lang: Lang,
): TemplateResult {
  const flaw = FLAWS[claim];
  const words = auditWords[lang];
  if (holds(audit, claim)) return labelled(words[flaw].proved, assuranceOf(audit, lang));
  if (!hasGrid(board) && audit.graph) {
    const told = flawsTold({ graph: board, heuristic, flaws: audit.graph }, lang);
    return labelled(words[flaw].refuted, paragraph(told[flaw], lang));
  }
  return counterexampleOf(audit, claim, lang);
}

export function counterexampleOf(audit: Audit, claim: ClaimName, lang: Lang): TemplateResult {
  const example = audit[FLAWS[claim]];
  if (!example) return html``;
  const { scene, text } = exhibitOf(example, lang);
  const words = auditWords[lang];
  return html`<div class="review-example">${thumbnail(scene, words.counterexample)}${labelled(words[FLAWS[claim]].refuted, text)}</div>`;
}

export function auditReview({ posed, puzzle, answer, key, mistake }: Reviewed, lang: Lang): ReviewParts {
  const words = assignmentWords[lang];
  const given = (claim: ClaimName): Content => {
    const { holds: said, counterexample } = asAudit(answer)[claim];
    if (said === undefined) return nothing;
    const text = said ? words.yes : [words.no, counterexample.trim()].filter(Boolean).join(" · ");
    const isMistaken = mistake && "claim" in mistake && mistake.claim === claim;
    return labelled(words.claims[claim], withMistake([text], isMistaken ? 0 : undefined, ""));
  };
  return {
    picture: startPicture(puzzle.board, showsEstimates(posed.ask), lang),
    body: html`${CLAIMS.map(given)}${key?.kind === "audit" && mistake ? CLAIMS.map((claim) => finding(puzzle, key, claim, lang)) : nothing}`,
  };
}
