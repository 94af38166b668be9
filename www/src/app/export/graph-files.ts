import type { SearchAlgorithm, Strategy } from "../../engine/catalogue";
import { shownSearch } from "../../engine/catalogue";
import { THE_END } from "../../engine/steps";
import type { Graph } from "../../engine/types";
import { stepWords } from "../../features/search/export";
import { floodWords } from "../../features/search/flood-words";
import { followSearch } from "../../features/search/following";
import { graphSearchScene } from "../../features/search/graph/scene";
import { graphSearchWords } from "../../features/search/graph/words";
import type { GraphStep } from "../../features/search/picture/step";
import { wasNeedless } from "../../features/search/picture/step";
import { pickedMethod } from "../../features/strategy/state";
import { searchWords } from "../../features/strategy/words";
import { traceHeading } from "../../features/trace/export";
import { tableOf, WHOLE_FRONTIER } from "../../features/trace/rows";
import { traceTexts } from "../../features/trace/table";
import { widthOf } from "../../kinds/graph/picture/shapes";
import { givenTitle } from "../../kinds/heading";
import { hasGrid } from "../../kinds/index";
import { exportWords } from "../../ui/picture/words";
import { latexFile } from "../latex/document";
import { figureDocument, tableDocument, tikzLegend } from "../latex/figure";
import type { Room } from "../latex/graph";
import { graphTikz } from "../latex/graph";
import { decimal, tex } from "../latex/text";
import { treeTikz } from "../latex/tree";
import { graphDot } from "./dot";
import { atStep, stemOf } from "./names";
import type { Order, Outcome, Saved } from "./order";
import { shownWords } from "./parts";
import { boardPicture } from "./pictures";
import { stepOnShow } from "./search";

/** A graph and its search as source, for LaTeX and Graphviz. */

const ROOM: Room = { width: 15, height: 11 };
const MOST_ROWS = 1000;
/** The width of a page's text, the size of its type, the room round a cell's text, and the widest name that does not wrap, in centimetres. */
const TABLE = { width: 17, type: 0.35, padding: 0.45, name: 4 };

function graphIn({ session: { puzzle } }: Order): Graph {
  if (hasGrid(puzzle.board)) throw new Error("Only a graph has this file.");
  return puzzle.board;
}

function searchIn({ session }: Order): Strategy<SearchAlgorithm> {
  return shownSearch(pickedMethod(session.state, "search"));
}

function texFile(source: string, subject: string, order: Order, step?: number): Saved {
  const stem = stemOf(givenTitle(graphIn(order), order.lang), subject);
  return { name: `${atStep(stem, step)}.tex`, blob: latexFile(source) };
}

export async function dotFile(order: Order): Promise<Outcome> {
  const graph = graphIn(order);
  const title = givenTitle(graph, order.lang);
  const source = graphDot(graph, order.parts.title ? title : "");
  return {
    name: `${stemOf(title, "graph")}.dot`,
    blob: new Blob([source], { type: "text/vnd.graphviz;charset=utf-8" }),
  };
}

export async function graphFile(order: Order): Promise<Outcome> {
  const graph = graphIn(order);
  const words = shownWords(boardPicture(graph, order.lang), order.parts);
  return texFile(figureDocument(words, graphTikz({ graph, showsH: true }, ROOM), ROOM.width), "graph", order);
}

/** The picked search, at the step on show. A view of Search that has no steps leaves it at its end. */
async function searchStep(order: Order): Promise<GraphStep> {
  const { session, lang, control } = order;
  const step = session.view.track ? stepOnShow(session.state) : THE_END;
  const { furthest, viewAt } = await followSearch(session.puzzle, searchIn(order), [step], lang, control);
  return { ...(await viewAt(Math.min(step, furthest.step))), board: graphIn(order) };
}

/** A key to those of the marks that a picture has. */
function legendOf(shown: ReadonlySet<string | undefined>, { parts, lang }: Order): string {
  const { current, wasExpanded, news } = graphSearchWords[lang];
  const { kinds } = floodWords[lang];
  const meanings = {
    current,
    explored: wasExpanded,
    frontier: kinds.frontier,
    "cut-off": kinds["cut-off"],
    replaced: news.replaced,
  };
  const entries = Object.entries(meanings).filter(([mark]) => shown.has(mark));
  return parts.legend && entries.length > 0 ? tikzLegend(entries) : "";
}

export async function searchedGraphFile(order: Order): Promise<Outcome> {
  const view = await searchStep(order);
  const scene = graphSearchScene(view);
  const legend = legendOf(new Set([...(scene.marks?.values() ?? [])].map(({ kind }) => kind)), order);
  const source = figureDocument(
    shownWords(stepWords(view), order.parts),
    graphTikz(scene, ROOM),
    ROOM.width,
    legend,
  );
  return texFile(source, `${view.algorithm}-graph`, order, view.frame.step);
}

function whyNoTree(view: GraphStep): string {
  const { algorithm, lang } = view;
  if (algorithm === "bidirectional") return exportWords[lang].twoTrees;
  return wasNeedless(view) ? searchWords[lang].needless : graphSearchWords[lang].tooLarge;
}

export async function treeFile(order: Order): Promise<Outcome> {
  const view = await searchStep(order);
  const tree = treeTikz(view);
  if (!tree) return whyNoTree(view);
  const words = shownWords(stepWords(view), order.parts);
  const source = figureDocument(words, tree.picture, tree.width, legendOf(tree.standings, order));
  return texFile(source, `${view.algorithm}-tree`, order, view.frame.step);
}

/** The step, the node and the figures take the width that they need, and the frontier wraps in the rest. */
function columnsFor(texts: readonly string[][]): string[] {
  const wrapping = (width: number): string => `>{\\raggedright\\arraybackslash}p{${decimal(width)}cm}`;
  const needed = (texts[0] ?? [])
    .slice(0, -1)
    .map((_, column) => Math.max(...texts.map((cells) => widthOf(cells[column] ?? "", TABLE.type))));
  const [, name = 0, ...figures] = needed;
  const taken = needed.reduce(
    (sum, width) => sum + Math.min(width, TABLE.name) + TABLE.padding,
    TABLE.padding,
  );
  return [
    "r",
    name > TABLE.name ? wrapping(TABLE.name) : "l",
    ...figures.map(() => "r"),
    wrapping(Math.max(TABLE.width - taken, 3)),
  ];
}

/** The whole search, whatever step is on show. */
export async function tableFile(order: Order): Promise<Outcome> {
  const { session, parts, lang, control } = order;
  const graph = graphIn(order);
  const strategy = searchIn(order);
  const trace = await tableOf(session.puzzle.text, strategy, MOST_ROWS, control, WHOLE_FRONTIER + 1);
  const texts = traceTexts(graph, trace.rows, strategy, lang);
  const [headings = [], ...rows] = texts.map((cells) => cells.map(tex));
  const columns = columnsFor(texts);
  const words = shownWords(traceHeading(graph, strategy, trace, lang), parts);
  return {
    ...texFile(tableDocument(words, { columns, headings, rows }), `${strategy.algorithm}-trace`, order),
    remark: trace.answer ? undefined : exportWords[lang].unfinished(rows.length),
  };
}
