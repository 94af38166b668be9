import { html, type TemplateResult } from "lit";
import type { Description } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { problem } from "../../ui/status";
import { printout } from "../heuristic/editor-parts";
import type { Verdict } from "../heuristic/judge";
import { ownWords } from "../heuristic/words";
import { propertyCard } from "./cards";
import { PROPERTIES } from "./findings";

/** What a judge found: why the code failed, or each property with its counterexample, and the count. It has no buttons. */
export function verdictCards(verdict: Verdict, puzzle: Description, lang: Lang): TemplateResult {
  const board = gridOf(puzzle.board);
  const findings =
    verdict.status === "failed"
      ? problem(verdict.message, lang)
      : html`<div class="verdict-cards">
            ${PROPERTIES.map((property) => propertyCard({ audit: verdict.audit, board }, property, lang))}
          </div>
          <p><strong>${ownWords[lang].expands(verdict.expanded)}</strong></p>`;
  return html`<div class="code-verdict">${findings}${printout(verdict.printed, lang)}</div>`;
}
