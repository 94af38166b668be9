import { html, nothing, type TemplateResult } from "lit";
import { routeBetterThan } from "../../core/answer/better-route";
import { betterRoute } from "../../core/answer/better-route-note";
import type { Route } from "../../core/answer/routes";
import type { Strategy } from "../../engine/catalogue";
import { propertiesOf } from "../../engine/catalogue";
import type { Control } from "../../engine/task";
import type { Lang } from "../../i18n/table";
import { boardRows, MAZE_SIZE } from "../../kinds/board-rows";
import { graphThumbnail } from "../../kinds/graph/picture/picture";
import { board } from "../../kinds/grid/picture/board";
import type { Scene } from "../../kinds/grid/picture/scene";
import { givenTitle } from "../../kinds/heading";
import { hasGrid } from "../../kinds/index";
import type { Puzzle } from "../../kinds/line";
import type { Series, Words } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { fetchDotTree } from "../map/export";
import { strategyName } from "../strategy/name";
import { followSearch } from "./following";
import { graphLegend, graphSearchScene } from "./graph/scene";
import { graphPanel } from "./graph/steps";
import { floodScene } from "./picture/flooded";
import { currentScene } from "./picture/panel";
import { isFlat, searchDetail, searchExtras, searchStage, showsTree, withFrontier } from "./picture/parts";
import { sentence } from "./picture/sentence";
import type { AnyStep, GraphStep, SearchStep } from "./picture/step";
import { byPicture } from "./picture/step";
import { needsPlainBfs, plainBfs } from "./plain-bfs";
import type { Panels } from "./state";
import { stepFacts } from "./step-facts";

/** The longer side of a board that is not a maze, in CSS pixels. */
const BOARD_SIZE = { usual: 320, flat: 440 };
const GRAPH_SIZE = 760;
const WIDTH = { grid: 1120, graph: 1320 };
/** The width over the height of the room that a tree gets. */
const TREE_ASPECT = 1.6;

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

function graphBody(view: GraphStep, panels: Panels, better: Route | undefined): TemplateResult {
  const picture = graphThumbnail(graphSearchScene(view, better), "");
  return html`<div class="picture-row">
    <div class="picture-column">${boardRows([{ picture, size: GRAPH_SIZE }])}<p class="picture-words picture-key">${graphLegend(view.lang, propertiesOf(view.algorithm).deepens)}</p></div>
    <div class="picture-column filling">${graphPanel(view, panels, showsTree(view, panels), better)}</div>
  </div>`;
}

/** One search, followed as far as these stops. Throws a `Fault` if the engine cannot trace it. */
export async function stepsSeries(
  puzzle: Puzzle,
  strategy: Strategy,
  { stops, panels }: { stops: readonly number[]; panels: Panels },
  lang: Lang,
  control: Control,
): Promise<Series> {
  const { furthest, viewAt } = await followSearch(puzzle, strategy, stops, lang, control);
  const plain = needsPlainBfs(puzzle, strategy) ? await plainBfs(puzzle, control) : undefined;
  let dotTree: Promise<(step: number) => TemplateResult> | undefined;
  let best: Promise<Route | undefined> | undefined;

  const detailOf = async (view: SearchStep): Promise<TemplateResult> => {
    const asTree = showsTree(view, panels);
    if (!asTree || view.frame.tree) return searchDetail(view, plain, asTree, TREE_ASPECT);
    dotTree ??= fetchDotTree(puzzle, strategy, lang, control);
    return withFrontier(view, (await dotTree)(view.frame.step));
  };
  const bodyOf = async (view: AnyStep): Promise<TemplateResult> => {
    if (view.frame.answer) best ??= routeBetterThan(view.frame.answer, puzzle, control);
    const better = view.frame.answer ? await best : undefined;
    const beaten = better ? betterRoute(puzzle.board, better, lang) : nothing;
    const onGrid = async (grid: SearchStep): Promise<TemplateResult> =>
      gridBody(grid, html`${beaten}${searchExtras(grid, panels)}${await detailOf(grid)}`, better);
    return byPicture(view, onGrid, async (graph) => graphBody(graph, panels, better));
  };
  return {
    last: furthest.step,
    hasEnded: furthest.answer !== null,
    async pictureAt(step) {
      const view = await viewAt(step);
      const width = hasGrid(puzzle.board) ? WIDTH.grid : WIDTH.graph;
      return { ...stepWords(view), body: await bodyOf(view), width, step: view.frame.step, lang };
    },
  };
}

export function stepWords(view: AnyStep): Words {
  const { board, frame, lang } = view;
  return {
    title: givenTitle(board, lang),
    subtitle: `${strategyName(view, lang)} · ${exportWords[lang].step(frame.step)}`,
    sentence: sentence(view),
  };
}
