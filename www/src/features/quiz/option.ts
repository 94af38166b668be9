/** The button that answers with a waiting position. Every picture of a question is made of these. */

import { html, type TemplateResult } from "lit";
import type { AnyBoard, Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { thumbnail } from "../../kinds/grid/picture/board";
import type { SearchStep } from "../search/picture/step";
import { sceneOf } from "../search/picture/strip";
import type { Candidate } from "./choices";
import { type Question, serialOf } from "./question";
import { factsOf } from "./wording";
import { quizWords } from "./words";

/** A question about what is taken next, and what the student has done with it. */
export interface Picking<B = Board> {
  readonly question: Question;
  /** The search as it stands before the step that is asked about. */
  readonly view: SearchStep<B>;
  readonly given: number | undefined;
  pick(answer: number): void;
}

/** `face` is what stands for the position. */
export function option(
  node: Candidate,
  face: TemplateResult,
  { question, view, given, pick }: Picking<AnyBoard>,
): TemplateResult {
  const words = quizWords[view.lang];
  const isMarked = given !== undefined;
  const mark = node.id === question.answer ? "closer" : node.id === given ? "further" : undefined;
  const shown = isMarked ? mark : undefined;
  const said =
    shown && html`<span class="unseen">${shown === "closer" ? words.isTaken : words.isYours}</span>`;
  return html`<button type="button" class=${shown ?? ""} aria-disabled=${isMarked} @click=${() => pick(node.id)}>
    ${face} <b>${factsOf(node, view, isMarked)}</b> <span class="serial">${words.serial(serialOf(node))}</span>${said}
  </button>`;
}

export function boardOption(node: Candidate, picking: Picking): TemplateResult {
  const { view } = picking;
  return option(node, thumbnail(sceneOf(view, node), commonWords[view.lang].board), picking);
}
