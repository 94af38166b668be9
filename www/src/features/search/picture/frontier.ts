/** The frontier, written out in the order in which it will be taken. */

import { html, nothing, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { SearchNode } from "../../../engine/types";
import { cellName, moveName } from "../../../kinds/grid/squares";
import { searchWords } from "../../strategy/words";
import { type SearchStep, sumOf } from "./step";
import { type Still, strip } from "./strip";

function waiting(view: SearchStep): Still[] {
  const { frontier, current } = view.frame;
  const isNew = ({ parent }: SearchNode): boolean => parent === current?.id;
  return frontier.map((node) => ({ node, stamp: sumOf(node, view), kind: isNew(node) ? "joined" : "waits" }));
}

function stacked(view: SearchStep): Still[] {
  const { path, action, flood } = view.frame;
  const stampOf = (node: SearchNode): string =>
    flood ? sumOf(node, view) : `${node.g}${node.move ? `. ${moveName(view.board.start, node.move)}` : ""}`;
  return path.map((node) => ({
    node,
    stamp: stampOf(node),
    kind: node === path.at(-1) ? (action === "cut" ? "cut" : "new") : "",
  }));
}

/** In a maze a node is the name of its cell. */
function namedList({ board, lang }: SearchStep, title: string, stills: readonly Still[]): TemplateResult {
  const row = ({ node, stamp, kind }: Still): TemplateResult =>
    html`<li class=${kind ?? ""}><b>${cellName(board.start, node.cell ?? [0, 0])}</b>
      ${kind === "joined" ? html`<small>${searchWords[lang].fates.new}</small>` : nothing}<span>${stamp}</span></li>`;
  return html`<div class="named-nodes"><p class="caption">${title}</p><ol aria-label=${title}>${stills.map(row)}</ol></div>`;
}

export function frontierOf(view: SearchStep): TemplateResult {
  const { algorithm, frame, lang } = view;
  const words = searchWords[lang];
  // A depth-first search does not know how many wait.
  const isStack = propertiesOf(algorithm).family === "depth-first";
  const title = isStack ? words.stack : words.frontier(frame.frontierSize);
  return (frame.flood ? namedList : strip)(view, title, waiting(view));
}

/** The end of the path that a depth-first search keeps. */
export function pathOf(view: SearchStep): TemplateResult {
  return (view.frame.flood ? namedList : strip)(view, searchWords[view.lang].path, stacked(view));
}
