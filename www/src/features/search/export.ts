import { html, nothing, type TemplateResult } from "lit";
import { betterRoute } from "../../core/answer/better-route-note";
import type { Route } from "../../core/answer/routes";
import { type Strategy, shownSearch } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import type { Frame, Options } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import type { Puzzle } from "../../kinds/grid/line";
import { boardRows, MAZE_SIZE } from "../../kinds/grid/picture/board-rows";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { fetchDotTree } from "../map/export";
import { strategyName } from "../strategy/name";
import { floodScene } from "./picture/flooded";
import { currentScene } from "./picture/panel";
import { isFlat, searchDetail, searchExtras, searchStage, showsTree, withFrontier } from "./picture/parts";
import { sentence } from "./picture/sentence";
import type { SearchStep } from "./picture/step";
import { needsPlainBfs, plainBfs } from "./plain-bfs";
import type { Panels } from "./state";
import { stepFacts } from "./step-facts";
import { LOOK_AHEAD } from "./tracing";

/** The longer side of a board that is not a maze, in CSS pixels. */
const BOARD_SIZE = { usual: 320, flat: 440 };
const WIDTH = 1120;
/** The width over the height of the room that a tree gets. */
const TREE_ASPECT = 1.6;
/** A search that has not ended after this long is pictured where it is. */
const PATIENCE_MS = 3000;
const FIRST_STRIDE = 10_000;

/** What the screen adds to the search itself. */
interface Additions {
  readonly panels: Panels;
  /** A route that beats the one which the search has found. */
  readonly better: Route | undefined;
}

async function frameAt(puzzle: string, options: Options, step: number, control: Control): Promise<Frame> {
  const [frame] = (await run("trace", { puzzle, options, step, count: 1, finish: false }, control)).frames;
  if (!frame) throw new Error("The trace is empty.");
  return frame;
}

/** The engine keeps the search between requests, so each stride goes on from the last. */
async function lastFrame(puzzle: string, options: Options, control: Control): Promise<Frame> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let step = FIRST_STRIDE; ; step = Math.min(2 * step, THE_END)) {
    const frame = await frameAt(puzzle, options, step, control);
    if (frame.answer || step === THE_END || performance.now() > deadline) return frame;
  }
}

/** As on the screen, the charts take their scale from a frame further on. */
async function fetchStep(
  { board, text }: Puzzle,
  strategy: Strategy,
  step: number | undefined,
  lang: Lang,
  control: Control,
): Promise<SearchStep> {
  const frame = await (step === undefined
    ? lastFrame(text, strategy, control)
    : frameAt(text, strategy, step, control));
  const isFurthest = frame.answer !== null || frame.step >= LOOK_AHEAD;
  const furthest = isFurthest ? frame : await frameAt(text, strategy, LOOK_AHEAD, control);
  const { algorithm, heuristic, weight = 1 } = shownSearch(strategy);
  return { ...strategy, board, algorithm, heuristic, weight, frame, furthest, lang };
}

/** A maze has its counts beside it, and any other board has them underneath. */
function bodyOf(view: SearchStep, panel: TemplateResult, better: Route | undefined): TemplateResult {
  if (view.frame.flood) {
    const maze = boardRows([{ scene: floodScene(view, { better }), size: MAZE_SIZE }], view.lang);
    return html`<div class="picture-row">
      ${searchStage(view, maze)}<div class="picture-column filling flooded">${stepFacts(view)}${panel}</div>
    </div>`;
  }
  const size = BOARD_SIZE[isFlat(view) ? "flat" : "usual"];
  const board = boardRows([{ scene: currentScene(view), size }], view.lang);
  return html`<div class="picture-row ${isFlat(view) ? "flat" : ""}">
    <div class="picture-column" .style=${`width:${size}px`}>${searchStage(view, board)}${stepFacts(view)}</div>
    <div class="picture-column filling">${panel}</div>
  </div>`;
}

/** One search at a step or, with none, as far as it gets. Throws a `Fault` if the engine cannot trace it. */
export async function stepsPicture(
  puzzle: Puzzle,
  strategy: Strategy,
  step: number | undefined,
  lang: Lang,
  control: Control,
  { panels, better }: Additions,
): Promise<Picture> {
  const view = await fetchStep(puzzle, strategy, step, lang, control);
  const plain = needsPlainBfs(puzzle, strategy) ? await plainBfs(puzzle, control) : undefined;
  const asTree = showsTree(view, panels);
  const detail =
    asTree && !view.frame.tree
      ? withFrontier(view, await fetchDotTree(puzzle, strategy, view.frame.step, lang, control))
      : searchDetail(view, plain, asTree, TREE_ASPECT);
  const beaten = better ? betterRoute(puzzle.board, better, lang) : nothing;
  return {
    title: titleOf(puzzle.board, lang),
    subtitle: `${strategyName(strategy, lang)} · ${exportWords[lang].step(view.frame.step)}`,
    sentence: sentence(view),
    body: bodyOf(view, html`${beaten}${searchExtras(view, panels)}${detail}`, better),
    width: WIDTH,
    lang,
  };
}
