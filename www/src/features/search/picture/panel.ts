import { html, type TemplateResult } from "lit";
import { propertiesOf } from "../../../engine/catalogue";
import type { Frame } from "../../../engine/types";
import { gridKindOf } from "../../../kinds";
import { evidenceMarks } from "../../../kinds/grid/impossibility";
import type { Arrow } from "../../../kinds/grid/picture/scene";
import { type Scene, still } from "../../../kinds/grid/picture/scene";
import { note } from "../../../ui/status";
import { searchWords } from "../../strategy/words";
import { frontierOf, pathOf } from "./frontier";
import { layerBars, meetingBars } from "./layers";
import { gauge, passes } from "./passes";
import { meetingSum } from "./sentence";
import { shapeIn, shareMarks, tripReveal } from "./shares";
import { type SearchStep, sumOf, wasNeedless } from "./step";
import { sceneOf, strip } from "./strip";

/** The move that led to the position just taken. */
export function moveArrows(view: SearchStep): Arrow[] {
  const move = view.frame.current?.move;
  return move ? [{ ...move, shape: shapeIn(view, move.to), kind: "trail" }] : [];
}

/** The large board: the position just taken, with its h drawn on it. */
export function currentScene(view: SearchStep): Scene {
  const { current, meeting, trips } = view.frame;
  const node = meeting ?? current;
  const scene = node ? sceneOf(view, node) : still(view.board, view.board.start);
  // The outlines of the cells that h counts would be lost among the last move's, which then has an arrow instead.
  const hasOutlines = view.frame.wrong.length + view.frame.groups.length > 0;
  const last = hasOutlines ? [] : (scene.marks ?? []);
  const evidence = wasNeedless(view) ? evidenceMarks(view.frame.answer ?? undefined, view.board).start : [];
  return {
    ...scene,
    marks: [...last, ...evidence, ...shareMarks(view)],
    ...(gridKindOf(view.board).linksShares
      ? { links: trips }
      : {
          arrows: hasOutlines ? moveArrows(view) : [],
          reveals: trips.map((trip) => tripReveal(trip, shapeIn(view, trip.from))),
        }),
    homes: true,
    coordinates: true,
  };
}

function children(view: SearchStep): TemplateResult {
  const words = searchWords[view.lang];
  const stills = view.frame.children.map(({ node, fate }) => ({
    node,
    kind: fate,
    stamp:
      fate !== "seen" && propertiesOf(view.algorithm).family === "best-first"
        ? sumOf(node, view)
        : words.fates[fate],
  }));
  return strip(view, words.children, stills);
}

function bothSides(view: SearchStep, plain: Frame | undefined): TemplateResult {
  const { answer, meeting } = view.frame;
  const length = answer?.status === "solved" ? answer.length : 0;
  const met =
    meeting &&
    html`<p class="met">${searchWords[view.lang].meeting} <strong>${meetingSum(meeting, length)}</strong></p>`;
  return html`${meetingBars(view, plain)}${met ?? frontierOf(view)}`;
}

function ranking(view: SearchStep): TemplateResult {
  return html`<div class="ranking">${frontierOf(view)}${children(view)}</div>`;
}

/** The picture that suits the algorithm. `plain` is the end of a plain BFS, to set a bidirectional one against. */
export function searchPanel(view: SearchStep, plain: Frame | undefined): TemplateResult {
  const { algorithm } = view;
  switch (algorithm) {
    case "bfs":
      return html`${layerBars(view)}${frontierOf(view)}${children(view)}`;
    case "bidirectional":
      return bothSides(view, plain);
    case "dfs":
      return html`${gauge(view)}${frontierOf(view)}${pathOf(view)}`;
    case "iddfs":
    case "idastar":
      return html`${gauge(view)}${frontierOf(view)}${passes(view)}`;
    case "ucs":
    case "astar":
    case "best-first":
      return ranking(view);
  }
}

/** That picture's main part alone. */
export function searchChart(view: SearchStep, plain: Frame | undefined): TemplateResult {
  if (wasNeedless(view)) return note(searchWords[view.lang].needless);
  switch (view.algorithm) {
    case "bfs":
      return layerBars(view);
    case "bidirectional":
      return meetingBars(view, plain);
    case "dfs":
      return pathOf(view);
    case "iddfs":
    case "idastar":
      return html`${gauge(view)}${passes(view)}`;
    case "ucs":
    case "astar":
    case "best-first":
      return ranking(view);
  }
}
