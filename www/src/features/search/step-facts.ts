/** What is said of a step beside its picture. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { number } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { goalThumbnail } from "../../kinds/heading";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import { sentence } from "./picture/sentence";
import type { AnyStep, SearchStep } from "./picture/step";

/** The goal, the search's name, and how much it has expanded and stored. */
export function stepFacts(step: SearchStep): TemplateResult {
  const { board, frame, lang } = step;
  const words = searchWords[lang];
  return html`<div class="heading">
    ${kindOf(board).namesPositions ? nothing : goalThumbnail(board, lang)}
    <div><p class="method">${strategyName(step, lang)}</p><dl class="facts">
      <dd>${number(frame.expanded)}</dd><dt>${words.expanded}</dt><dd>${number(frame.stored)}</dd><dt>${words.stored}</dt>
    </dl></div>
  </div>`;
}

/** On a maze the sentence leaves it to the picture to show its cell, so a screen reader is told the cell first. */
export function spokenStep(step: AnyStep): string {
  const { board, frame } = step;
  const cell = frame.flood && frame.current?.cell;
  return cell ? `${kindOf(board).placeName(board, cell)}. ${sentence(step)}` : sentence(step);
}
