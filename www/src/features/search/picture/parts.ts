/** The parts of one step of a search that the screen and its picture both put together. */

import { html, nothing, type TemplateResult } from "lit";
import type { Frame } from "../../../engine/types";
import { gridKindOf, kindOf } from "../../../kinds";
import { sizeOf } from "../../../kinds/grid/squares";
import type { Content } from "../../../ui/controls";
import { note } from "../../../ui/status";
import { searchWords } from "../../strategy/words";
import { type Bits, bitsPanel } from "../bits/panel";
import type { Panels } from "../state";
import { cellSum, floodPanel } from "./flooded";
import { frontierOf } from "./frontier";
import { listing } from "./listing";
import { searchPanel } from "./panel";
import { gauge } from "./passes";
import { shareSum } from "./shares";
import type { AnyStep } from "./step";
import { type SearchStep, squaresOf, wasNeedless } from "./step";
import { searchTree } from "./tree";

/** Each iteration of a longer search may fit in a tree, but the search's own chart then says more. */
const TREE_STEPS = 28;

/** A board with more columns than this is too flat to be read in the room of a square one. The limit is lower if it is wider than high. */
const MOST_COLUMNS = { any: 10, wide: 7 };

/** A maze takes most of the width, and leaves a tree a tall, narrow place. */
const ASPECT_BESIDE_MAZE = 0.8;

export function isFlat({ board, frame }: SearchStep): boolean {
  const { rows, columns } = sizeOf(board.start);
  return !frame.flood && columns > MOST_COLUMNS[columns > rows ? "wide" : "any"];
}

/** Whether the search is shown as a tree. Unless the reader has chosen, only a short search of some kinds of puzzle is. */
export function showsTree({ board, furthest }: AnyStep, { tree, code, bits }: Panels): boolean {
  const when = kindOf(board).tree;
  const isSmall = Boolean(furthest.answer && furthest.tree) && furthest.step <= TREE_STEPS;
  return (
    when !== "never" &&
    (tree ?? (!code && (when === "always" || (when === "when-small" && isSmall && !bits))))
  );
}

/** The large board, over the sum that it illustrates, or over what is `told` of a cell. */
export function searchStage(view: SearchStep, board: TemplateResult, told?: string): TemplateResult {
  const { flood, current } = view.frame;
  const sum = flood ? current && cellSum(current, view) : shareSum(view);
  return html`<div>${board}<p class="share-sum">${told ?? sum}</p></div>`;
}

/** The pseudocode and the bits, if the reader has opened them. */
export function searchExtras(
  view: SearchStep,
  panels: Panels,
  pointing: Pick<Bits, "pointed" | "point"> = { point: () => {} },
): TemplateResult | typeof nothing {
  const { board, frame, lang } = view;
  const bits = panels.bits && gridKindOf(board).hasBits(board);
  if (!bits && !panels.code) return nothing;
  const node = frame.meeting ?? frame.current;
  const shown = {
    board,
    squares: node ? squaresOf(board, node) : board.start,
    move: node?.move ?? undefined,
  };
  return html`<div class="extras">
    ${panels.code ? listing(view) : nothing}${bits ? bitsPanel({ ...shown, ...pointing }, lang) : nothing}
  </div>`;
}

/**
 * What stands beside the board: the tree if it is wanted and still fits, or else what suits the algorithm.
 * `plain` is the end of a plain BFS, and `aspect` is the shape of the tree's room.
 */
export function searchDetail(
  view: SearchStep,
  plain: Frame | undefined,
  asTree: boolean,
  aspect?: number,
): TemplateResult {
  if (wasNeedless(view)) return note(searchWords[view.lang].needless);
  const tree = asTree && searchTree(view, view.frame.flood ? ASPECT_BESIDE_MAZE : aspect);
  if (!tree) return view.frame.flood ? floodPanel(view) : searchPanel(view, plain);
  return html`${view.frame.bound === null ? nothing : gauge(view)}${withFrontier(view, tree)}`;
}

/** A tree leaves out the order of what is waiting, so the frontier stands beside it. */
export function withFrontier(view: SearchStep, tree: Content): TemplateResult {
  return html`<div class="with-frontier">${tree}${frontierOf(view)}</div>`;
}
