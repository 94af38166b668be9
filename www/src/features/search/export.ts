import { html, nothing, type TemplateResult } from "lit";
import { betterRoute } from "../../core/answer/better-route-note";
import type { Route } from "../../core/answer/routes";
import type { Strategy } from "../../engine/catalogue";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import type { Frame, Options } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { boardRows, MAZE_SIZE } from "../../kinds/board-rows";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import { board } from "../../kinds/grid/picture/board";
import type { Scene } from "../../kinds/grid/picture/scene";
import { titleOf } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { fetchDotTree } from "../map/export";
import { strategyName } from "../strategy/name";
import { graphLegend, graphSearchScene } from "./graph/scene";
import { graphPanel } from "./graph/steps";
import { floodScene } from "./picture/flooded";
import { currentScene } from "./picture/panel";
import { isFlat, searchDetail, searchExtras, searchStage, showsTree, withFrontier } from "./picture/parts";
import { sentence } from "./picture/sentence";
import type { AnyStep, GraphStep, SearchStep } from "./picture/step";
import { byPicture, stepOfSearch } from "./picture/step";
import { needsPlainBfs, plainBfs } from "./plain-bfs";
import type { Panels } from "./state";
import { stepFacts } from "./step-facts";
import { frameAt, LOOK_AHEAD } from "./tracing";

/** The longer side of a board that is not a maze, in CSS pixels. */
const BOARD_SIZE = { usual: 320, flat: 440 };
const GRAPH_SIZE = 640;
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
): Promise<AnyStep> {
  const frame = await (step === undefined
    ? lastFrame(text, strategy, control)
    : frameAt(text, strategy, step, control));
  const isFurthest = frame.answer !== null || frame.step >= LOOK_AHEAD;
  const furthest = isFurthest ? frame : await frameAt(text, strategy, LOOK_AHEAD, control);
  return stepOfSearch(board, strategy, frame, furthest, lang);
}

/** A maze has its counts beside it, and any other board has them underneath. */
function gridBody(view: SearchStep, panel: TemplateResult, better: Route | undefined): TemplateResult {
  const pictured = (scene: Scene, size: number): TemplateResult =>
    searchStage(view, boardRows([{ picture: board(scene, "", view.lang), size }]));
  if (view.frame.flood) {
    return html`<div class="picture-row">
      ${pictured(floodScene(view, { better }), MAZE_SIZE)}<div class="picture-column filling flooded">${stepFacts(view)}${panel}</div>
    </div>`;
  }
  const size = BOARD_SIZE[isFlat(view) ? "flat" : "usual"];
  return html`<div class="picture-row ${isFlat(view) ? "flat" : ""}">
    <div class="picture-column" .style=${`width:${size}px`}>${pictured(currentScene(view), size)}${stepFacts(view)}</div>
    <div class="picture-column filling">${panel}</div>
  </div>`;
}

function graphBody(view: GraphStep, { panels, better }: Additions): TemplateResult {
  const picture = graphThumbnail(graphSearchScene(view, better), "");
  return html`<div class="picture-row">
    <div class="picture-column">${boardRows([{ picture, size: GRAPH_SIZE }])}<p class="picture-words">${graphLegend(view.lang)}</p></div>
    <div class="picture-column filling">${graphPanel(view, panels, showsTree(view, panels), better)}</div>
  </div>`;
}

/** One search at a step or, with none, as far as it gets. Throws a `Fault` if the engine cannot trace it. */
export async function stepsPicture(
  puzzle: Puzzle,
  strategy: Strategy,
  step: number | undefined,
  lang: Lang,
  control: Control,
  additions: Additions,
): Promise<Picture> {
  const view = await fetchStep(puzzle, strategy, step, lang, control);
  const onGrid = async (grid: SearchStep): Promise<TemplateResult> => {
    const { panels, better } = additions;
    const plain = needsPlainBfs(puzzle, strategy) ? await plainBfs(puzzle, control) : undefined;
    const asTree = showsTree(grid, panels);
    const detail =
      asTree && !grid.frame.tree
        ? withFrontier(grid, await fetchDotTree(puzzle, strategy, grid.frame.step, lang, control))
        : searchDetail(grid, plain, asTree, TREE_ASPECT);
    const beaten = better ? betterRoute(puzzle.board, better, lang) : nothing;
    return gridBody(grid, html`${beaten}${searchExtras(grid, panels)}${detail}`, better);
  };
  return {
    title: titleOf(puzzle.board, lang),
    subtitle: `${strategyName(strategy, lang)} · ${exportWords[lang].step(view.frame.step)}`,
    sentence: sentence(view),
    body: await byPicture(view, onGrid, async (graph) => graphBody(graph, additions)),
    width: WIDTH,
    lang,
  };
}
