/** A search, painted on its graph. */

import type { TemplateResult } from "lit";
import type { Route } from "../../../core/answer/routes";
import type { Lang } from "../../../i18n/table";
import { movesThrough, nodeOf } from "../../../kinds/graph/graph";
import type { GraphScene, NodeMark } from "../../../kinds/graph/picture/scene";
import { FLOOD_KINDS } from "../../../kinds/grid/picture/flood";
import { legend } from "../../../ui/legend";
import { floodWords } from "../flood-words";
import type { GraphStep } from "../picture/step";
import { graphSearchWords } from "./words";

/** `better` is a route that beats the search's own. */
export function graphSearchScene(
  { board: graph, heuristic, frame, lang }: GraphStep,
  better?: Route,
): GraphScene {
  const { marks: letters = "", path = [] } = frame.graph ?? {};
  const kinds = new Map(Object.entries(FLOOD_KINDS));
  const marks = new Map<number, NodeMark>();
  [...letters].forEach((letter, node) => {
    const kind = kinds.get(letter);
    if (kind && !kind.startsWith("earlier")) marks.set(node, { kind, remark: floodWords[lang].kinds[kind] });
  });
  // A node that has been expanded may wait again.
  for (const { node } of frame.graph?.frontier ?? []) {
    const place = nodeOf(node.cell ?? [0, 0]);
    if (node.side === "start")
      marks.set(place, { kind: "frontier", remark: floodWords[lang].kinds.frontier });
  }
  const current = (frame.meeting ?? frame.current)?.cell;
  if (current && frame.action !== "cut")
    marks.set(nodeOf(current), { kind: "current", remark: graphSearchWords[lang].current });
  const moves = frame.answer?.status === "solved" ? frame.answer.moves : movesThrough(path);
  return {
    graph,
    marks,
    ways: [
      { moves, kind: "made", remark: floodWords[lang].path },
      { moves: better?.moves ?? [], kind: "best" },
    ],
    showsH: heuristic === "given",
  };
}

export function graphLegend(lang: Lang, hasCuts = false): TemplateResult {
  const { kinds, path } = floodWords[lang];
  const { current, wasExpanded } = graphSearchWords[lang];
  return legend(
    ["node-current", current],
    ["node-explored", wasExpanded],
    ["node-frontier", kinds.frontier],
    ...(hasCuts ? [["node-cut", kinds["cut-off"]] as const] : []),
    ["way", path],
  );
}
