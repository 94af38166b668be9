/** Searches side by side, each in a pane with its name above and its progress below. */

import { html, type TemplateResult } from "lit";
import { verdictOf } from "../../core/answer/verdict";
import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import { thumbnail } from "../../kinds/grid/picture/board";
import type { Content } from "../../ui/controls";
import { takenNames } from "../search/graph/lists";
import { graphLegend, graphSearchScene } from "../search/graph/scene";
import { floodLegend, floodScene } from "../search/picture/flooded";
import { currentScene } from "../search/picture/panel";
import type { AnyStep, GraphStep, SearchStep } from "../search/picture/step";
import { byPicture } from "../search/picture/step";
import { compareWords } from "./words";

export interface PaneCaption {
  /** How the search has ended, or `searching`. */
  readonly kind: string;
  readonly text: string;
}

/** How far a search has got and, at its end, what it found. */
export function paneCaption({ board, frame, lang }: AnyStep): PaneCaption {
  const words = compareWords[lang];
  const effort = words.taken(frame.expanded);
  if (!frame.answer) return { kind: "searching", text: effort };
  const { kind, headline } = verdictOf(frame.answer, board, lang);
  return { kind, text: [effort, headline, kind === "proved" && words.proved].filter(Boolean).join(" · ") };
}

/** A `small` maze has no numbers. A graph has the order of its search under it. Any other board shows the position just taken. */
export function panePicture(view: AnyStep, name: string, small: boolean): TemplateResult {
  const onGraph = (step: GraphStep): TemplateResult => {
    const names = takenNames(step);
    const comma = names.every((one) => one.length === 1) ? "" : ",";
    const items = names.map((one, index) => (index < names.length - 1 ? one + comma : one));
    // The last box on a line is cut where any other would be left out, so an empty one comes last.
    const order = html`${items.map((item) => html`<span>${item}</span> `)}<span></span>`;
    return html`<div class="side-graph">${graphThumbnail(graphSearchScene(step), name)}<p class="side-order" title=${items.join(" ")}><bdi>${order}</bdi></p></div>`;
  };
  const onGrid = (step: SearchStep): TemplateResult =>
    thumbnail(step.frame.flood ? floodScene(step, { small }) : currentScene(step), name);
  return byPicture(view, onGrid, onGraph);
}

export function sidesLegend(board: AnyBoard, views: readonly AnyStep[], lang: Lang): TemplateResult {
  if (!kindOf(board).showsRoutes) return html`${compareWords[lang].justTaken}`;
  return hasGrid(board) ? floodLegend(views, lang) : graphLegend(lang);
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

/** The number of lines that makes the panes largest. `ratio` is a pane's width over its height, and `room` that of them all. */
export function linesFor(count: number, ratio: number, room = ROOM.width / ROOM.height): number {
  const heightIn = (lines: number): number =>
    Math.min(ROOM.height / lines - ROOM.words, (room * ROOM.height) / Math.ceil(count / lines) / ratio);
  return [1, 2, 3].reduce((best, lines) => (heightIn(lines) > heightIn(best) ? lines : best));
}

/** The panes, shared evenly between this many lines. */
export function paneGrid(panes: readonly TemplateResult[], lines: number, kind = ""): TemplateResult {
  return html`<div class="sides ${kind}" .style=${`--lines:${lines};--across:${Math.ceil(panes.length / lines)}`}>${panes}</div>`;
}
