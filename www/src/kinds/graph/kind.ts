/** A graph with named nodes and costs on its edges. */

import type { Graph, HeuristicName } from "../../engine/types";
import { exactly, paragraph } from "../../i18n/table";
import type { Kind, Pictures } from "../kind";
import { everyStep } from "../line";
import { GraphControls } from "./controls";
import { GraphEditor, GraphSearchEditor } from "./draw/editor";
import { withNamesShuffled } from "./draw/edits";
import { arcOf, hasEstimates, nameOf, nodeOf } from "./graph";
import { drawingOf } from "./picture/drawing";
import { graphThumbnail } from "./picture/picture";
import { lineScene } from "./picture/scene";
import { graphPicture } from "./picture/stops";
import { graphWords } from "./words";

/** A cost can be read if it is this many pixels high. */
const LEGIBLE_TYPE = 9;

const pictures: Pictures<Graph> = {
  aspectOf: (graph) => drawingOf(graph).frame.width / drawingOf(graph).frame.height,
  legibleWidth: (graph) => (LEGIBLE_TYPE * drawingOf(graph).frame.width) / drawingOf(graph).labelType,
  small: (graph, name) => graphThumbnail({ graph }, name),
  whole: (graph) => graphThumbnail({ graph }, ""),
  side: (graph, _side, name, lang) => graphPicture({ graph, showsH: true }, name, lang),
  goal: () => undefined,
  line: (graph, shown, name, lang) => graphPicture(lineScene(graph, shown), name, lang),
  route: (graph, line, lang) => graphPicture(lineScene(graph, { line, time: line.moves.length }), "", lang),
};

export const graphKind: Kind<Graph> = {
  familyOf: () => "graphs",
  ruleOf({ start, goals, costs }, lang) {
    const words = graphWords[lang];
    return paragraph(
      [start !== undefined && goals.length > 0 && words.rule(start, goals), costs && words.costs],
      lang,
    );
  },
  reasonOf: ({ start = "" }, _answer, lang) => graphWords[lang].noPath(start),
  pictures,
  editorFor: () => GraphEditor,
  searchEditor: GraphSearchEditor,
  controls: GraphControls,
  costOf: (graph, moves) => exactly(moves.reduce((sum, move) => sum + (arcOf(graph, move)?.cost ?? 0), 0)),
  moveBack(graph, { from, to }) {
    const back = { from: to, to: from };
    return arcOf(graph, back) && back;
  },
  placeName: (graph, cell) => nameOf(graph, nodeOf(cell)),
  longestPlaceName: ({ nodes }) => Math.max(...nodes.map(({ name }) => name.length)),
  notationOf: () => "nodes",
  lettersOf: () => undefined,
  landmarksOf: everyStep,
  countingsOf: () => [],
  sidesOf: () => ["start"],
  namesPositions: true,
  nameAt: (_graph, position) => position,
  showsRoutes: true,
  paceOf: ({ nodes }) => ({ moves: 0.8, search: Math.max(nodes.length / 30, 0.6) }),
  tree: "always",
  heuristicNames: (graph) => new Map<string, HeuristicName>(hasEstimates(graph) ? [] : [["given", "zero"]]),
  textbookHeuristics: ["zero", "given"],
  searchesToCompare: (graph) => ({
    usual: [
      { algorithm: "bfs" },
      { algorithm: "dfs" },
      { algorithm: graph.costs ? "ucs" : "iddfs" },
      ...(hasEstimates(graph) ? (["best-first", "astar"] as const) : []).map(
        (algorithm) => ({ algorithm, heuristic: "given" }) as const,
      ),
    ],
    slow: [],
  }),
  heuristicExamples: () => [],
  fitsPaper: (graph) => !drawingOf(graph).isDense,
  versions: { varied: withNamesShuffled, isDealt: false },
};
