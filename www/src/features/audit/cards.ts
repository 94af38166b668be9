import { mdiCheckDecagram, mdiCloseOctagon, mdiHelpCircleOutline, mdiScaleBalance, mdiUndo } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { dealBoard } from "../../core/editing";
import { undo } from "../../core/versions";
import type { Context } from "../../core/view";
import type { Audit, Counterexample } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { captionedThumbnail, thumbnail } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { sameSquares } from "../../kinds/grid/squares";
import type { Content } from "../../ui/controls";
import { button, icon } from "../../ui/controls";
import { searchWords } from "../strategy/words";
import { dominanceOf } from "./dominance";
import {
  assuranceOf,
  type Exhibit,
  exhibitOf,
  PROPERTIES,
  type Property,
  scopeOf,
  statusOf,
} from "./findings";
import type { Finding, Overlay } from "./job";
import { auditWords, auditWordsOn } from "./words";

const ICONS = {
  proved: mdiCheckDecagram,
  unproved: mdiHelpCircleOutline,
  refuted: mdiCloseOctagon,
  dominance: mdiScaleBalance,
};

/** Draws a counterexample. The screen adds a way to load it. */
type ExampleTemplate = (example: Counterexample) => TemplateResult;

function exampleOf(
  { scene, text, namesCell }: Exhibit,
  lang: Lang,
  load?: () => void,
  buttons: Content = nothing,
): TemplateResult {
  return html`<div class="example ${namesCell ? "large" : ""}">
    <div @click=${load}>${thumbnail(scene, auditWords[lang].counterexample)}</div>
    <p class="finding">${text}</p>
    <div class="row">${buttons}</div>
  </div>`;
}

/** A counterexample that the reader can put on the board. */
export function loadableExample(context: Context, finding: Finding, example: Counterexample): TemplateResult {
  const words = auditWords[context.language];
  const exhibit = exhibitOf(example, context.language);
  const { board } = exhibit.scene;
  const isShown = sameSquares(board.start, gridOf(context.puzzle.board).start);
  const load = (): void => {
    if (isShown) return;
    context.dispatch(dealBoard(board));
    finding.loaded = context.puzzle.text;
    context.announcer.say(words.loaded);
  };
  const undoes = isShown && finding.loaded === context.puzzle.text && context.state.history.past.length > 0;
  const buttons = html`${button({ label: isShown ? words.loaded : words.load, disabled: isShown, action: load })}
    ${undoes ? button({ kind: "bare", icon: mdiUndo, label: commonWords[context.language].undo, action: () => context.dispatch(undo) }) : nothing}`;
  return exampleOf(exhibit, context.language, load, buttons);
}

/** `name` is for screen readers, and `meaning` is the rule that was checked. */
export function auditCard(
  kind: keyof typeof ICONS,
  name: string,
  headline: string,
  meaning: string,
  findings: unknown,
): TemplateResult {
  return html`<section class="audit-card ${kind}" aria-label=${name}>
    <p class="headline">${icon(ICONS[kind])}<strong>${headline}</strong></p>
    ${meaning ? html`<p class="muted">${meaning}</p>` : nothing}
    ${findings}
  </section>`;
}

function propertyCard(
  { audit, board }: Finding,
  property: Property,
  lang: Lang,
  drawExample: ExampleTemplate,
): TemplateResult {
  const words = auditWordsOn(board, lang)[property];
  const kind = statusOf(audit, property);
  const example = audit[property];
  const findings = example ? drawExample(example) : html`<p class="finding">${assuranceOf(audit, lang)}</p>`;
  return auditCard(kind, words.proved, words[kind], words.meaning, findings);
}

function dominanceCard(audit: Audit, overlay: Overlay, lang: Lang): TemplateResult {
  const words = auditWords[lang];
  const { headline, detail, exhibits } = dominanceOf(audit, overlay, lang);
  const findings = html`<p class="finding">${detail}</p>
    ${exhibits.map(({ scene, text }) => html`<div class="lead-example">${thumbnail(scene, text)}<p>${text}</p></div>`)}`;
  return auditCard("dominance", words.dominance, headline, words.dominanceRule, findings);
}

/** Says which states were checked, and then gives a card for each thing that the audit found. */
export function auditCards(
  finding: Finding,
  lang: Lang,
  drawExample: ExampleTemplate = (example) => exampleOf(exhibitOf(example, lang), lang),
): TemplateResult {
  const { audit, board, overlay } = finding;
  return html`<div class="audit-scope">
      ${captionedThumbnail(still(board, board.goal), commonWords[lang].goal)}
      <p>${scopeOf(audit, board, lang)}</p>
    </div>
    ${overlay && dominanceCard(audit, overlay, lang)}
    ${overlay && html`<p class="audit-subject">${auditWords[lang].alone(searchWords[lang].heuristics[finding.heuristic])}</p>`}
    ${PROPERTIES.map((property) => propertyCard(finding, property, lang, drawExample))}`;
}
