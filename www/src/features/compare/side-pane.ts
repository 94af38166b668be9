/** Searches side by side, each in a pane with its name above and its progress below. */

import { html, type TemplateResult } from "lit";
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

export function sidePane(name: string, search: Content, facts: Content): TemplateResult {
  return html`<section class="side" aria-label=${name}>
    <p class="side-name"><strong>${name}</strong></p>${search}${facts}
  </section>`;
}

/** The room that the panes share on a projector, and the height of a pane's name and facts, in pixels. */
const ROOM = { width: 1190, height: 490, words: 52 };

/** The number of lines that makes the panes largest. `ratio` is a pane's width over its height. */
export function linesFor(count: number, ratio: number): number {
  const heightIn = (lines: number): number =>
    Math.min(ROOM.height / lines - ROOM.words, ROOM.width / Math.ceil(count / lines) / ratio);
  return [1, 2, 3].reduce((best, lines) => (heightIn(lines) > heightIn(best) ? lines : best));
}

/** The panes, shared evenly between this many lines. */
export function paneGrid(panes: readonly TemplateResult[], lines: number, kind = ""): TemplateResult {
  return html`<div class="sides ${kind}" .style=${`--lines:${lines};--across:${Math.ceil(panes.length / lines)}`}>${panes}</div>`;
}
