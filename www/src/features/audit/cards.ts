import { mdiCheckDecagram, mdiCloseOctagon, mdiHelpCircleOutline, mdiScaleBalance, mdiUndo } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { dealBoard } from "../../core/editing";
import { undo } from "../../core/versions";
import type { Context } from "../../core/view";
import type { Counterexample } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { thumbnail } from "../../kinds/grid/picture/board";
import { sameSquares } from "../../kinds/grid/squares";
import { button, icon } from "../../ui/controls";
import { assuranceOf, dominanceOf, exhibitOf, type Property, statusOf } from "./findings";
import type { Finding, Overlay } from "./job";
import { auditWords, auditWordsOn } from "./words";

const ICONS = { proved: mdiCheckDecagram, unproved: mdiHelpCircleOutline, refuted: mdiCloseOctagon };

function exampleOf(context: Context, finding: Finding, example: Counterexample): TemplateResult {
  const words = auditWords[context.language];
  const { scene, text } = exhibitOf(example, context.language);
  const { board } = scene;
  const isShown = sameSquares(board.start, context.puzzle.board.start);
  const load = (): void => {
    if (isShown) return;
    context.dispatch(dealBoard(board));
    finding.loaded = context.puzzle.text;
    context.announcer.say(words.loaded);
  };
  const undoes = isShown && finding.loaded === context.puzzle.text && context.state.history.past.length > 0;
  return html`<div class="example">
    <div @click=${load}>${thumbnail(scene, words.counterexample)}</div>
    <p class="finding">${text}</p>
    <div class="row">
      ${button({ label: isShown ? words.loaded : words.load, disabled: isShown, action: load })}
      ${undoes ? button({ kind: "bare", icon: mdiUndo, label: commonWords[context.language].undo, action: () => context.dispatch(undo) }) : nothing}
    </div>
  </div>`;
}

export function propertyCard(context: Context, finding: Finding, property: Property): TemplateResult {
  const { audit } = finding;
  const words = auditWordsOn(context.puzzle.board, context.language);
  const kind = statusOf(audit, property);
  const example = audit[property];
  return html`<section class="audit-card ${kind}" aria-label=${words[property].proved}>
    <p class="headline">${icon(ICONS[kind])}<strong>${words[property][kind]}</strong></p>
    <p class="muted">${words[property].meaning}</p>
    ${example ? exampleOf(context, finding, example) : html`<p class="finding">${assuranceOf(audit, context.language)}</p>`}
  </section>`;
}

export function dominanceCard({ language }: Context, overlay: Overlay): TemplateResult {
  const { headline, detail, exhibits } = dominanceOf(overlay, language);
  return html`<section class="audit-card dominance" aria-label=${auditWords[language].dominance}>
    <p class="headline">${icon(mdiScaleBalance)}<strong>${headline}</strong></p>
    <p class="finding">${detail}</p>
    ${exhibits.map(({ scene, text }) => html`<div class="lead-example">${thumbnail(scene, text)}<p>${text}</p></div>`)}
  </section>`;
}
