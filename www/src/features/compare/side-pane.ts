/** Searches side by side, each in a pane with its name above and its progress below. */

import { html, nothing, type TemplateResult } from "lit";
import { verdictOf } from "../../core/answer/verdict";
import type { Content } from "../../ui/controls";
import type { SearchStep } from "../search/picture/step";
import { compareWords } from "./words";

export interface PaneCaption {
  /** How the search has ended, or `searching`. */
  readonly kind: string;
  readonly text: string;
}

/** How far a search of a maze has got and, at its end, what it found. */
export function paneCaption({ board, frame, lang }: SearchStep): PaneCaption {
  const words = compareWords[lang];
  const effort = words.taken(frame.expanded);
  if (!frame.answer) return { kind: "searching", text: effort };
  const { kind, headline } = verdictOf(frame.answer, board, lang);
  return { kind, text: [effort, headline, kind === "proved" && words.proved].filter(Boolean).join(" · ") };
}

export function paneFacts(caption: PaneCaption | undefined): TemplateResult {
  return html`<p class="side-facts" data-result=${caption?.kind ?? ""}>${caption?.text}</p>`;
}

/** On the screen, `remover` is the button that takes the search out. */
export function sidePane(
  name: string,
  search: Content,
  facts: Content,
  remover: Content = nothing,
): TemplateResult {
  return html`<section class="side" aria-label=${name}>
    <p class="side-name"><strong>${name}</strong>${remover}</p>${search}${facts}
  </section>`;
}

/** The panes, shared evenly between this many lines. */
export function paneGrid(panes: readonly TemplateResult[], lines: number, kind = ""): TemplateResult {
  return html`<div class="sides ${kind}" .style=${`--lines:${lines};--across:${Math.ceil(panes.length / lines)}`}>${panes}</div>`;
}
