/** A search of a maze, whose picture is the maze itself. */

import { html, nothing, type TemplateResult } from "lit";
import type { Route } from "../../../core/answer/routes";
import { propertiesOf } from "../../../engine/catalogue";
import type { Visit } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import { mazeMovement } from "../../../kinds/grid/maze";
import { FLOOD_KINDS, type FloodKind } from "../../../kinds/grid/picture/flood";
import type { Flood } from "../../../kinds/grid/picture/scene";
import { type Scene, still, type Trail, trailOf } from "../../../kinds/grid/picture/scene";
import { type Cell, cellName, cellNumbered } from "../../../kinds/grid/squares";
import { legend } from "../../../ui/legend";
import { floodWords } from "../flood-words";
import { frontierOf } from "./frontier";
import { gauge, passes } from "./passes";
import type { AnyStep } from "./step";
import { type SearchStep, sumOf } from "./step";

export function ranksOf({ algorithm }: SearchStep): Flood["ranks"] {
  if (algorithm === "best-first") return "h";
  return propertiesOf(algorithm).informed ? "f" : "g";
}

interface Extras {
  /** A route that beats the search's own. */
  readonly better?: Route | undefined;
  /** Whether it is drawn too small for numbers and coordinates. */
  readonly small?: boolean;
  /** The cell that the reader is looking at. */
  readonly inspected?: Cell | undefined;
}

export function floodScene(view: SearchStep, { better, small, inspected }: Extras = {}): Scene {
  const { board, frame } = view;
  const { marks = "", path = [] } = frame.flood ?? {};
  const values = small ? [] : (frame.flood?.values ?? []);
  const current = (frame.meeting ?? frame.current)?.cell;
  const sofar: Trail[] =
    mazeMovement(board) === "glide"
      ? []
      : [{ cells: path.map((place) => cellNumbered(board.start, place)), kind: "made" }];
  const trails = frame.answer?.status === "solved" ? trailOf(board, frame.answer.moves, "made") : sofar;
  return {
    ...still(board, board.start),
    flood: { marks, values, ranks: ranksOf(view) },
    trails: [...trails, ...trailOf(board, better?.moves ?? [], "best")],
    marks: [
      ...(current ? [{ cell: current, kind: "current" }] : []),
      ...(inspected ? [{ cell: inspected, kind: "ring" }] : []),
    ],
    coordinates: !small,
  };
}

/** The colours that these searches show at any step that is known, so that a legend holds still. */
export function floodKinds(views: readonly AnyStep[]): FloodKind[] {
  const letters = views.map(({ algorithm, frame, furthest }) => {
    const usual = propertiesOf(algorithm).deepens ? "tceo" : algorithm === "bidirectional" ? "twTW" : "tw";
    return `${usual}${frame.flood?.marks ?? ""}${furthest.flood?.marks ?? ""}`;
  });
  return Object.entries(FLOOD_KINDS).flatMap(([letter, kind]) =>
    letters.some((shown) => shown.includes(letter)) ? [kind] : [],
  );
}

/** What the numbers in the cells are, if the maze has room for any. */
export function numbersKey(view: SearchStep): string | undefined {
  return view.furthest.flood?.values.length ? floodWords[view.lang].numbers[ranksOf(view)] : undefined;
}

export function floodLegend(views: readonly AnyStep[], lang: Lang): TemplateResult {
  const words = floodWords[lang];
  const colours = floodKinds(views).map((kind) => [`flood ${kind}`, words.kinds[kind]] as const);
  return legend(...colours, ["way", words.path]);
}

/** "c4: 3 + 5 = 8". */
export function cellSum(node: Visit, view: SearchStep): string {
  return `${cellName(view.board.start, node.cell ?? [0, 0])}: ${sumOf(node, view)}`;
}

export function floodKey(view: SearchStep): TemplateResult {
  const numbers = numbersKey(view);
  return html`<div>${floodLegend([view], view.lang)}${numbers ? html`<p class="muted">${numbers}</p>` : nothing}</div>`;
}

/** What stands beside the maze. */
export function floodPanel(view: SearchStep): TemplateResult {
  const { deepens } = propertiesOf(view.algorithm);
  return html`${deepens ? gauge(view) : nothing}${frontierOf(view)}${deepens ? passes(view) : nothing}${floodKey(view)}`;
}
